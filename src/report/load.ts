// What a run under load achieved.
import type { Capacity, Result } from '../generated/results.ts'
import type { MetricId } from '../metrics/catalogue.ts'
import { formatValue, NO_VALUE, plural } from './format.ts'
import type { Table } from './table.ts'

export function percent(share: number | undefined): string {
  return share === undefined ? NO_VALUE : `${Number((100 * share).toFixed(1))}%`
}

export function describeCapacity({ concurrency, attainment, is_capped, is_sure }: Capacity): string {
  const goal = `${percent(attainment)} of requests meet the SLO`
  const inFlight = `${plural(concurrency, 'request')} in flight`
  const sentences: string[] = []
  if (concurrency === 0) {
    sentences.push(`Capacity: none. Even with one request in flight, fewer than ${goal}.`)
  } else if (is_capped) {
    sentences.push(`Capacity: at least ${inFlight}, where the search stops (--max-concurrency). There, ${goal}.`)
  } else {
    sentences.push(`Capacity: ${inFlight}. There ${goal}, and with one more they do not.`)
    if (is_sure) sentences.push('Each of the two is 95% sure.')
  }
  if (!is_sure) {
    sentences.push(
      'That is a best guess: the share at or next to that load is too near the goal to be sure. Allow more requests.',
    )
  }
  return sentences.join(' ')
}

export function describeThroughput({ throughput }: Result): string | undefined {
  if (!throughput) return undefined
  const { requests_per_second: requests, output_tokens_per_second: tokens, goodput_per_second: good } = throughput
  const goodput = good === undefined ? '' : `, ${good.toFixed(2)} of them within the SLO`
  return `Throughput: ${requests.toFixed(2)} requests a second${goodput}, and ${tokens.toFixed(0)} output tokens a second.`
}

const SWEEP_METRICS: readonly [string, MetricId][] = [
  ['SPIS-R', 'spis_r'],
  ['TTFT', 'ttft_ms'],
  ['wait', 'wait_ms'],
  ['TPOT', 'tpot_ms'],
]

/** One row for each load, or each window of time. */
export function sweepTable(results: readonly Result[]): Table {
  const columns: [string, (result: Result) => string | undefined][] = [
    ['failed', ({ failed, requests }) => `${failed} of ${requests}`],
    ['within SLO', ({ metrics }) => (metrics.slo_attainment ? percent(metrics.slo_attainment.mean) : undefined)],
    ...SWEEP_METRICS.map(([title, id]): (typeof columns)[number] => [
      title,
      ({ metrics }) => (metrics[id] ? formatValue(id, metrics[id].mean) : undefined),
    ]),
    ['requests/s', ({ throughput }) => throughput?.requests_per_second.toFixed(2)],
    ['goodput/s', ({ throughput }) => throughput?.goodput_per_second?.toFixed(2)],
    ['tokens/s', ({ throughput }) => throughput?.output_tokens_per_second.toFixed(0)],
  ]
  const shown = columns.filter(([, cellOf]) => results.some((result) => cellOf(result) !== undefined))
  return {
    head: ['', ...shown.map(([title]) => title)],
    rows: results.map((result) => [result.name, ...shown.map(([, cellOf]) => cellOf(result) ?? NO_VALUE)]),
    textColumns: [0],
  }
}
