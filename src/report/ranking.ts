import type { Result } from '../generated/results.ts'
import type { MetricId } from '../metrics/catalogue.ts'
import { meanOver } from '../metrics/frontier.ts'
import { plain } from './escape.ts'
import { formatValue, plural } from './format.ts'
import { type Table, textTable } from './table.ts'

const COLUMNS: [string, MetricId][] = [
  ['SPIS-R', 'spis_r'],
  ['SPIS', 'spis'],
  ['TTI', 'tti_ms'],
  ['TTRC', 'ttrc_ms'],
  ['gap p95', 'gap_p95_ms'],
  ['mid-word', 'midword_fraction'],
  ['lag', 'lag_ms'],
  ['stuck', 'stuck_tokens'],
  ['flushes', 'flushes'],
]

/** The policies of a simulated matrix, best mean SPIS-R first. */
export function rankingText(results: readonly Result[]): string {
  const scenarios = [...Map.groupBy(results, ({ scenario }) => JSON.stringify(scenario)).values()]
  const requests = plural(results[0].requests, 'request')
  const basis = scenarios.length > 1 ? `${scenarios.length} scenarios of ${requests}` : requests
  return [
    ...conditionLines(results),
    '',
    textTable(rankingTable(results, scenarios)),
    '',
    `Means over ${basis}. Times are in ms; scores run from 0 to 100.`,
    ...new Set(results.flatMap(({ notes = [] }) => notes).map(plain)),
  ].join('\n')
}

/** One line for each axis, with the values that were run. */
function conditionLines(results: readonly Result[]): string[] {
  const { policy: _, ...axes } = results[0].labels
  return Object.keys(axes).map((axis) => {
    const values = new Set(results.map(({ labels }) => labels[axis]))
    return `${axis.padEnd(8)}  ${plain([...values].join(', '))}`
  })
}

function rankingTable(results: readonly Result[], scenarios: readonly Result[][]): Table {
  const scoreOf = (result: Result): number => meanOver([result], 'spis_r')
  const winners = new Set(
    scenarios.flatMap((rivals) =>
      rivals.filter((result) => rivals.every((other) => scoreOf(other) <= scoreOf(result))),
    ),
  )
  const byPolicy = [...Map.groupBy(results, ({ subject }) => subject.policy ?? '')]
  const ranked = byPolicy.toSorted(([, a], [, b]) => meanOver(b, 'spis_r') - meanOver(a, 'spis_r'))
  const showsWins = scenarios.length > 1
  const rows = ranked.map(([policy, own], i) => [
    String(i + 1),
    policy,
    ...COLUMNS.map(([, id]) => formatValue(id, meanOver(own, id))),
    ...(showsWins ? [String(own.filter((result) => winners.has(result)).length)] : []),
  ])
  const head = ['#', 'policy', ...COLUMNS.map(([title]) => title), ...(showsWins ? ['wins'] : [])]
  return { head, rows, textColumns: [1] }
}
