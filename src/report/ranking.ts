import type { Result } from '../generated/results.ts'
import type { MetricId } from '../metrics/catalogue.ts'
import { meanOver } from '../metrics/frontier.ts'
import { presetNames } from '../policy/presets.ts'
import { plain } from './escape.ts'
import { formatValue, plural } from './format.ts'
import { textTable } from './table.ts'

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
  const cells = [...Map.groupBy(results, (result) => JSON.stringify(result.scenario)).values()]
  const scoreOf = (result: Result): number => meanOver([result], 'spis_r')
  const winners = new Set(
    cells.flatMap((cell) => cell.filter((result) => cell.every((other) => scoreOf(other) <= scoreOf(result)))),
  )
  const ranked = [...Map.groupBy(results, (result) => result.subject.policy ?? '')].toSorted(
    ([, a], [, b]) => meanOver(b, 'spis_r') - meanOver(a, 'spis_r'),
  )
  const wins = <T>(cell: T): T[] => (cells.length > 1 ? [cell] : [])
  const rows = ranked.map(([policy, own], i) => [
    String(i + 1),
    policy,
    ...COLUMNS.map(([, id]) => formatValue(id, meanOver(own, id))),
    ...wins(String(own.filter((result) => winners.has(result)).length)),
  ])
  const axes = Object.keys(results[0].labels).filter((label) => label !== 'policy')
  return [
    ...axes.map(
      (axis) => `${axis.padEnd(8)}  ${plain([...new Set(results.map(({ labels }) => labels[axis]))].join(', '))}`,
    ),
    '',
    textTable({ head: ['#', 'policy', ...COLUMNS.map(([title]) => title), ...wins('wins')], rows, textColumns: [1] }),
    '',
    `Means over ${cells.length > 1 ? `${cells.length} scenarios of ` : ''}${plural(results[0].requests, 'request')}. Times are in ms; scores run from 0 to 100.`,
    ...(ranked.length === presetNames.length ? ['streamfeel tune searches beyond these presets, paced included.'] : []),
    ...new Set(results.flatMap((result) => result.notes ?? []).map(plain)),
  ].join('\n')
}
