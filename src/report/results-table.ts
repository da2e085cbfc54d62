import type { Baseline } from '../generated/baseline.ts'
import type { Result } from '../generated/results.ts'
import type { MetricId } from '../metrics/catalogue.ts'
import { formatChange, formatValue } from './format.ts'
import type { Table } from './table.ts'

export interface Row {
  title: string
  result: Result
  before?: Baseline
  status?: string
}

const COLUMNS: [string, MetricId][] = [
  ['SPIS', 'spis'],
  ['TTI', 'tti_ms'],
  ['TTRC', 'ttrc_ms'],
  ['gap p95', 'gap_p95_ms'],
  ['lag', 'lag_ms'],
  ['flushes', 'flushes'],
]

/** One row of means for each result, with the change of the score where there is a baseline. */
export function resultsTable(rows: readonly Row[]): Table {
  const head = ['name', 'SPIS-R', 'change', ...COLUMNS.map(([title]) => title), 'gate']
  return {
    head,
    rows: rows.map(({ title, result: { metrics }, before, status = '' }) => [
      title,
      formatValue('spis_r', metrics.spis_r?.mean),
      before?.metrics.spis_r && metrics.spis_r ? formatChange(before.metrics.spis_r.mean, metrics.spis_r.mean) : '',
      ...COLUMNS.map(([, id]) => formatValue(id, metrics[id]?.mean)),
      status,
    ]),
    textColumns: [0, head.length - 1],
  }
}

/** A result in one line, for annotations. */
export function resultLine({ name, metrics, requests, failed }: Result): string {
  const figures = ['spis_r' as const, ...COLUMNS.map(([, id]) => id)].filter((id) => metrics[id])
  const parts = figures.map((id) => `${id} ${formatValue(id, metrics[id]?.mean)}`)
  return `${name}: ${[...parts, `${failed} of ${requests} failed`].join(', ')}`
}
