import { StreamfeelError } from '../common/error.ts'
import type { Result } from '../generated/results.ts'
import { type MetricId, metricIds } from '../metrics/catalogue.ts'
import { isObject } from '../record/check-schema.ts'
import { assertKnown } from '../common/unknown-name.ts'
import { describeNull, describeUntrusted } from './admit.ts'

export interface Bounds {
  min?: number
  max?: number
}

/** A bare bound is on the mean. Given an object, `min` and `max` are the statistics: `{ max: { max: 500 } }`. */
export type Threshold = Partial<
  Record<'min' | 'max', number | Bounds> & Record<'mean' | 'sd' | 'p50' | 'p95' | 'p99', Bounds>
>

/** No request may fail unless `failed` allows it. */
export type Thresholds = Partial<Record<MetricId, Threshold>> & { failed?: { max: number } }

const STATISTICS = ['mean', 'sd', 'p50', 'p95', 'p99', 'min', 'max'] as const

interface Limit {
  metric: string
  stat: (typeof STATISTICS)[number]
  bound: 'min' | 'max'
  value: number
}

/** The thresholds that a result misses, a sentence each. Thresholds that could never fail are an error. */
export function checkThresholds(result: Result, thresholds: Thresholds): string[] {
  const limits = readLimits(thresholds)
  if (result.requests === 0) return ['There were no requests.']
  if (result.untrusted !== undefined) return [describeUntrusted(result.untrusted)]
  const misses = limits.flatMap(({ metric, stat, bound, value }) => {
    if (metric === 'failed') return []
    const actual = result.metrics[metric]?.[stat] ?? Number.NaN
    if (Number.isNaN(actual)) return [describeNull(result, metric)]
    const count = result.metrics[metric]?.n ?? 0
    // A few tool calls among the replies are normal, but a handful of replies must not speak for the run.
    if (result.kind === 'measured' && 2 * count < result.requests - result.failed) {
      return [
        `Only ${count} of ${result.requests} requests have a ${metric}. The others may hold only reasoning or tool calls.`,
      ]
    }
    if (bound === 'min' ? actual >= value : actual <= value) return []
    return [
      `${metric} ${stat} is ${Number(actual.toPrecision(6))}, ${bound === 'min' ? 'below' : 'above'} the ${bound} of ${value}.`,
    ]
  })
  // Failed requests are left out of the statistics, so without this they would flatter them.
  const allowed = thresholds.failed?.max ?? 0
  if (result.failed > allowed)
    misses.unshift(`${result.failed} of ${result.requests} requests failed, and failed.max allows ${allowed}.`)
  return [...new Set(misses)]
}

function readLimits(thresholds: unknown): Limit[] {
  return entriesOf('thresholds', thresholds, '{ spis_r: { min: 60 } }').flatMap(([metric, threshold]) => {
    assertKnown('metric', metric, [...metricIds, 'failed'])
    return entriesOf(metric, threshold, '{ max: 600 }').flatMap(([key, value]) => {
      assertKnown(`bound of ${metric}`, key, metric === 'failed' ? ['max'] : STATISTICS)
      const isBare = (key === 'min' || key === 'max') && (metric === 'failed' || !isObject(value))
      if (isBare) return [limitOf(metric, 'mean', key, value)]
      return entriesOf(`${metric}.${key}`, value, '{ max: 600 }').map(([bound, number]) =>
        limitOf(metric, key, bound, number),
      )
    })
  })
}

function limitOf(metric: string, stat: Limit['stat'], bound: string, value: unknown): Limit {
  assertKnown(`bound of ${metric}.${stat}`, bound, ['min', 'max'])
  if (typeof value === 'number' && Number.isFinite(value)) return { metric, stat, bound, value }
  throw new StreamfeelError(
    'bad_option',
    `the ${bound} of ${metric} must be a finite number, not ${JSON.stringify(String(value))}`,
  )
}

function entriesOf(what: string, value: unknown, example: string): [string, unknown][] {
  if (!isObject(value)) throw new StreamfeelError('bad_option', `${what} must be an object, such as ${example}`)
  if (Object.keys(value).length === 0)
    throw new StreamfeelError(
      'bad_option',
      `${what} is empty, so it could never fail. Give a bound, such as ${example}`,
    )
  return Object.entries(value)
}
