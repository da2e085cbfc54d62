import { describeFailure, describeUntrusted } from './reasons.ts'
import type { Result } from '../generated/results.ts'
import { isInRecords, isMetricId, metricIds } from '../metrics/catalogue.ts'
import { plain, plainLines } from './escape.ts'
import { formatValue, NO_VALUE, plural } from './format.ts'
import { describeThroughput, sweepTable } from './load.ts'
import { textTable } from './table.ts'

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
  const { name, requests, failed, errors = [], notes = [], diagnosis, untrusted, cancelled, load } = result
  const nulls = Map.groupBy(
    Object.entries(result.null_reasons ?? {}).filter(([id]) => isMetricId(id) && isInRecords(id)),
    ([, reason]) => reason,
  )
  const remarks = [
    ...[...nulls].map(
      ([reason, entries]) => `No ${failed === requests ? 'metrics' : entries.map(([id]) => id).join(', ')}: ${reason}.`,
    ),
    ...[describeThroughput(result)].filter((line) => line !== undefined),
    ...errors.map(describeFailure),
    ...notes,
    ...(untrusted === undefined ? [] : [describeUntrusted(untrusted)]),
    ...(diagnosis === undefined ? [] : [diagnosis]),
  ]
  return [
    `${plain(name)}: ${plural(requests, 'request')}, ${failed} failed${cancelled ? `, and ${cancelled} more cancelled` : ''}${load?.protocol ? plain(`, over HTTP/${load.protocol}`) : ''}`,
    metricsText(result),
    worstText(result),
    remarks.length > 0 && plainLines(remarks.join('\n'), '  '),
  ]
    .filter(Boolean)
    .join('\n\n')
}

function metricsText({ metrics }: Result): string {
  const rows = metricIds.flatMap((id) => {
    const summary = metrics[id]
    // Most replies have no reasoning, tool calls or stalls, and a row of zeros says nothing.
    if (!summary || (summary.max === 0 && id !== 'slo_attainment')) return []
    const interval = summary.ci95?.map((bound) => formatValue(id, bound)).join(' to ') ?? NO_VALUE
    return [
      [
        id,
        formatValue(id, summary.mean),
        interval,
        ...[summary.p50, summary.p95, summary.p99, summary.min, summary.max].map((value) => formatValue(id, value)),
      ],
    ]
  })
  return rows.length === 0
    ? ''
    : textTable(
        { head: ['metric', 'mean', '95% interval', 'p50', 'p95', 'p99', 'min', 'max'], rows, textColumns: [0] },
        '  ',
      )
}

function worstText({ worst_requests: worst = [] }: Result): string {
  const rows = worst.map(({ request, id, spis_r, first_paint_ms, stall_ms, stall_at_ms, stall_after_tokens }) => [
    `#${request}${id ? ` ${id}` : ''}`,
    formatValue('spis_r', spis_r),
    `${first_paint_ms.toFixed(0)} ms`,
    `${stall_ms.toFixed(0)} ms`,
    `${stall_at_ms.toFixed(0)} ms`,
    String(stall_after_tokens),
  ])
  return rows.length === 0
    ? ''
    : textTable(
        {
          head: ['worst requests', 'SPIS-R', 'first paint', 'longest stall', 'from', 'after token'],
          rows,
          textColumns: [0],
        },
        '  ',
      )
}
