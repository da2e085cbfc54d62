import { badOption } from '../common/error.ts'
import { isObject } from '../common/objects.ts'
import type { Result } from '../generated/results.ts'
import { isInRecords, isMetricId, type MetricId, metricIds } from '../metrics/catalogue.ts'
import { assertKnown } from '../common/unknown-name.ts'
import { SUMMARY_STATISTICS, type SummaryStatistic } from '../metrics/definition.ts'
import type { Bounds, Reason } from './verdict.ts'

/** A bare bound is on the mean. Given an object, `min` and `max` are the statistics: `{ max: { max: 500 } }`. */
export type Threshold = {
  [Stat in SummaryStatistic]?: Stat extends keyof Bounds ? number | Bounds : Bounds
}

/**
 * Fixed limits, by metric. No request may fail unless `failed` allows it.
 *
 * @example { spis_r: { min: 60 }, ttrc_ms: { p95: { max: 600 } }, failed: { max: 2 } }
 */
export type Thresholds = Partial<Record<MetricId, Threshold>> & { failed?: { max: number } }

const BOUNDS: readonly (keyof Bounds)[] = ['min', 'max']

function isBound(key: string): boolean {
  return BOUNDS.some((bound) => bound === key)
}

interface Limit {
  metric: string
  stat: SummaryStatistic
  bound: keyof Bounds
  value: number
}

/** Why a result misses its thresholds. Empty when it meets them. */
export function missedThresholds(result: Result, thresholds: Thresholds): Reason[] {
  const limits = readLimits(thresholds)
  const { requests, failed, untrusted } = result
  if (requests === 0) return [{ code: 'no_requests' }]
  if (untrusted !== undefined) return [{ code: 'untrusted', why: untrusted }]
  const misses = limits.flatMap((limit) => missOf(result, limit) ?? [])
  // Failed requests are left out of the statistics, so without this they would flatter them.
  const allowed = thresholds.failed?.max ?? 0
  return failed > allowed ? [{ code: 'too_many_failed', failed, requests, allowed }, ...misses] : misses
}

/** Thresholds that could never fail are an error. */
export function assertValidThresholds(thresholds: Thresholds): void {
  readLimits(thresholds)
}

function missOf(result: Result, { metric, stat, bound, value: limit }: Limit): Reason | undefined {
  if (!isMetricId(metric)) return undefined
  const summary = result.metrics[metric]
  if (!summary || Number.isNaN(summary[stat])) {
    return { code: 'metric_null', metric, why: result.null_reasons?.[metric] }
  }
  // A few tool calls among the replies are normal, but a handful of replies must not speak for the run.
  if (result.kind === 'measured' && isInRecords(metric) && 2 * summary.n < result.requests - result.failed) {
    return { code: 'metric_rare', metric, count: summary.n, requests: result.requests }
  }
  const value = summary[stat]
  const isMet = bound === 'min' ? value >= limit : value <= limit
  return isMet ? undefined : { code: 'threshold_missed', metric, stat, bound, limit, value }
}

function readLimits(thresholds: unknown): Limit[] {
  return entriesOf('thresholds', thresholds, '{ spis_r: { min: 60 } }').flatMap(([metric, threshold]) => {
    assertKnown('metric', metric, [...metricIds, 'failed'])
    return entriesOf(metric, threshold, '{ max: 600 }').flatMap(([key, value]) => {
      assertKnown(`bound of ${metric}`, key, metric === 'failed' ? ['max'] : SUMMARY_STATISTICS)
      const isBare = isBound(key) && (metric === 'failed' || !isObject(value))
      if (isBare) return [limitOf(metric, 'mean', key, value)]
      return entriesOf(`${metric}.${key}`, value, '{ max: 600 }').map(([bound, number]) =>
        limitOf(metric, key, bound, number),
      )
    })
  })
}

function limitOf(metric: string, stat: Limit['stat'], bound: string, value: unknown): Limit {
  assertKnown(`bound of ${metric}.${stat}`, bound, BOUNDS)
  if (typeof value === 'number' && Number.isFinite(value)) return { metric, stat, bound, value }
  throw badOption(`the ${bound} of ${metric} must be a finite number, not ${JSON.stringify(String(value))}`)
}

function entriesOf(what: string, value: unknown, example: string): [string, unknown][] {
  if (!isObject(value)) throw badOption(`${what} must be an object, such as ${example}`)
  if (Object.keys(value).length === 0) {
    throw badOption(`${what} is empty, so it could never fail. Give a bound, such as ${example}`)
  }
  return Object.entries(value)
}
