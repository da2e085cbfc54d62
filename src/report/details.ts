import { describeUntrusted } from '../gate/admit.ts'
import type { Result } from '../generated/results.ts'
import { metricIds, NOT_IN_A_RECORD } from '../metrics/catalogue.ts'
import { plain, plainLines } from './escape.ts'
import { describeFailure } from './explain.ts'
import { formatValue, NO_VALUE, plural } from './format.ts'
import { textTable } from './table.ts'

/** Everything about one measured result, for a terminal. */
export function detailsText(result: Result): string {
  const { name, requests, failed, errors = [], notes = [], diagnosis, untrusted } = result
  const nulls = Map.groupBy(
    Object.entries(result.null_reasons ?? {}).filter(([id]) => !NOT_IN_A_RECORD.has(id)),
    ([, reason]) => reason,
  )
  const remarks = [
    ...[...nulls].map(
      ([reason, entries]) => `No ${failed === requests ? 'metrics' : entries.map(([id]) => id).join(', ')}: ${reason}.`,
    ),
    ...errors.map(describeFailure),
    ...notes,
    ...(untrusted === undefined ? [] : [describeUntrusted(untrusted)]),
    ...(diagnosis === undefined ? [] : [diagnosis]),
  ]
  return [
    `${plain(name)}: ${plural(requests, 'request')}, ${failed} failed`,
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
    if (!summary) return []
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
