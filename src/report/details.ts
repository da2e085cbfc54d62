import { describeFailure, describeUntrusted } from './reasons.ts'
import type { Result } from '../generated/results.ts'
import { isInRecords, metricIds } from '../metrics/catalogue.ts'
import { plain, plainLines } from './escape.ts'
import { situationsOf } from '../gate/faults.ts'
import { summaryOfChecks } from './findings.ts'
import { formatValue, NO_VALUE, plural } from './format.ts'
import { describeThroughput, sweepTable } from './load.ts'
import { type Table, textTable } from './table.ts'

const INDENT = '  '

/** Each result in full, and then a table where they are the levels of a sweep. Windows of time get only the table. */
export function resultsText(results: readonly Result[]): string {
  const isOverTime = results.every(({ window }) => window)
  const isSweep = results.length > 1 && results.every(({ load }) => load)
  return [
    ...(isOverTime ? [] : results.map(detailsText)),
    ...(isOverTime || isSweep ? [textTable(sweepTable(results))] : []),
  ].join('\n\n')
}

/** Everything about one measured result, for a terminal. */
export function detailsText(result: Result): string {
  const tables = [metricsTable(result), worstTable(result)].filter(({ rows }) => rows.length > 0)
  const remarks = remarksOn(result)
  return [
    plain(heading(result)),
    ...tables.map((table) => textTable(table, INDENT)),
    ...(remarks.length > 0 ? [plainLines(remarks.join('\n'), INDENT)] : []),
  ].join('\n\n')
}

function heading({ name, requests, failed, cancelled, load }: Result): string {
  const facts = [plural(requests, 'request'), `${failed} failed`]
  if (cancelled) facts.push(`and ${cancelled} more cancelled`)
  if (load?.protocol) facts.push(`over HTTP/${load.protocol}`)
  return `${name}: ${facts.join(', ')}`
}

function remarksOn(result: Result): string[] {
  const { errors = [], notes = [], diagnosis, untrusted } = result
  return [
    ...missingMetrics(result),
    describeThroughput(result),
    ...errors.map(describeFailure),
    ...notes,
    summaryOfChecks(result, result.checks && situationsOf(result.checks)),
    untrusted === undefined ? undefined : describeUntrusted(untrusted),
    diagnosis,
  ].filter((remark) => remark !== undefined)
}

/** One sentence for each reason why metrics that a record can give are null. */
function missingMetrics({ null_reasons: reasons = {}, failed, requests }: Result): string[] {
  const missing = metricIds.filter((id) => isInRecords(id) && reasons[id] !== undefined)
  return Array.from(
    Map.groupBy(missing, (id) => reasons[id]),
    ([reason, ids]) => {
      const what = failed === requests ? 'metrics' : ids.join(', ')
      return `No ${what}: ${reason}.`
    },
  )
}

function metricsTable({ metrics }: Result): Table {
  const rows = metricIds.flatMap((id) => {
    const summary = metrics[id]
    // Most replies have no reasoning, tool calls or stalls, and a row of zeros says nothing.
    if (!summary || (summary.max === 0 && id !== 'slo_attainment')) return []
    const { mean, ci95, p50, p95, p99, min, max } = summary
    const cellOf = (value: number): string => formatValue(id, value)
    const interval = ci95?.map(cellOf).join(' to ') ?? NO_VALUE
    return [[id, cellOf(mean), interval, ...[p50, p95, p99, min, max].map(cellOf)]]
  })
  return { head: ['metric', 'mean', '95% interval', 'p50', 'p95', 'p99', 'min', 'max'], rows, textColumns: [0] }
}

function worstTable({ worst_requests: worst = [] }: Result): Table {
  const rows = worst.map(({ request, id, spis_r, first_paint_ms, stall_ms, stall_at_ms, stall_after_tokens }) => [
    id ? `#${request} ${id}` : `#${request}`,
    formatValue('spis_r', spis_r),
    `${first_paint_ms.toFixed(0)} ms`,
    `${stall_ms.toFixed(0)} ms`,
    `${stall_at_ms.toFixed(0)} ms`,
    String(stall_after_tokens),
  ])
  const head = ['worst requests', 'SPIS-R', 'first paint', 'longest stall', 'from', 'after token']
  return { head, rows, textColumns: [0] }
}
