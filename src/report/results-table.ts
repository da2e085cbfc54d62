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

type Columns = readonly [string, MetricId][]

const SIMULATED: Columns = [
  ['SPIS', 'spis'],
  ['TTI', 'tti_ms'],
  ['TTRC', 'ttrc_ms'],
  ['wait', 'wait_ms'],
  ['lag', 'lag_ms'],
  ['flushes', 'flushes'],
  ['CPU µs', 'cpu_us_per_token'],
]

/** A record's lag is only the wait for a frame, so the server's figures take its place. */
const MEASURED: Columns = [
  ['TTFT', 'ttft_ms'],
  ['TTRC', 'ttrc_ms'],
  ['wait', 'wait_ms'],
  ['added lag', 'added_lag_ms'],
  ['gap max', 'gap_max_ms'],
  ['TPOT', 'tpot_ms'],
]

function columnsFor(results: readonly Result[]): Columns {
  const columns = results.every(({ kind }) => kind === 'measured') ? MEASURED : SIMULATED
  return columns.filter(([, id]) => results.some(({ metrics }) => metrics[id]))
}

/** One row of means for each result, with the change of the score where there is a baseline. */
export function resultsTable(rows: readonly Row[]): Table {
  const columns = columnsFor(rows.map(({ result }) => result))
  const isGated = rows.some(({ status }) => status)
  const head = [
    'name',
    'SPIS-R',
    ...(isGated ? ['change'] : []),
    ...columns.map(([title]) => title),
    isGated ? 'gate' : 'failed',
  ]
  const cellsOf = (row: Row): string[] => {
    const { metrics, failed, requests } = row.result
    return [
      row.title,
      formatValue('spis_r', metrics.spis_r?.mean),
      ...(isGated ? [scoreChangeOf(row)] : []),
      ...columns.map(([, id]) => formatValue(id, metrics[id]?.mean)),
      row.status ?? `${failed} of ${requests}`,
    ]
  }
  return { head, rows: rows.map(cellsOf), textColumns: [0, head.length - 1] }
}

function scoreChangeOf({ before, result }: Row): string {
  const was = before?.metrics.spis_r
  const now = result.metrics.spis_r
  return was && now ? formatChange(was.mean, now.mean) : ''
}

/** A result in one line, for annotations. */
export function resultLine(result: Result): string {
  const { name, metrics, requests, failed } = result
  const figures = ['spis_r' as const, ...columnsFor([result]).map(([, id]) => id)].filter((id) => metrics[id])
  const parts = figures.map((id) => `${id} ${formatValue(id, metrics[id]?.mean)}`)
  return `${name}: ${[...parts, `${failed} of ${requests} failed`].join(', ')}`
}
