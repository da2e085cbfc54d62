import type { Result } from '../generated/results.ts'
import { parseSpec } from '../text/spec.ts'
import { plain } from './escape.ts'
import { formatValue, plural } from './format.ts'
import { textTable } from './table.ts'

interface Tuning {
  winner: Result | undefined
  frontier: Result[]
  policiesTried: number
  notes: string[]
}

const COLUMNS = ['spis_r', 'ttrc_ms', 'lag_ms', 'flushes', 'wire_bytes'] as const

/** Production code for a built-in policy, from its name. */
export function snippetFor(spec: string): string {
  const { name, options } = parseSpec(spec)
  const fields = Object.entries(options).map(([key, value]) => `${key}: ${value}`)
  const policy = `policies.${name}({ ${fields.join(', ')} })`
  return `import { flushStream, policies } from 'streamfeel/stream'\n\ntokens.pipeThrough(flushStream(${policy}))`
}

export function tuningText({ winner, frontier, policiesTried, notes }: Tuning): string {
  const rows = frontier.map((result) => [
    result.name,
    ...COLUMNS.map((id) => formatValue(id, result.metrics[id]?.mean)),
    result === winner ? 'winner' : '',
  ])
  return [
    `Tried ${policiesTried} policies. These are the trade-off, as means over ${plural(frontier[0]?.requests ?? 0, 'request')} that the search did not see.`,
    textTable({
      head: ['policy', 'SPIS-R', 'TTRC', 'lag', 'flushes', 'bytes', ''],
      rows,
      textColumns: [0, COLUMNS.length + 1],
    }),
    ['Policies that hold text for over a second when the model stalls are left out.', ...notes.map(plain)].join('\n'),
    winner
      ? `The best within the limits is ${winner.name}:\n\n${snippetFor(winner.name)}`
      : 'No policy meets the limits. The table shows what can be had.',
  ].join('\n\n')
}
