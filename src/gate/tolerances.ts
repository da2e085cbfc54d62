import { badOption } from '../common/error.ts'
import { isObject } from '../common/objects.ts'
import { assertKnown, assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import type { Baseline } from '../generated/baseline.ts'
import type { SubjectInfo } from '../generated/results.ts'
import { catalogue, type MetricId, metricIds } from '../metrics/catalogue.ts'
import { type Statistic, STATISTICS, type SubjectGroup, type Tolerance } from '../metrics/definition.ts'

/**
 * Changes to the default gate, by metric: other limits, one more metric to check, or `false` to leave one unchecked.
 *
 * @example { spis_r: { tolerancePercent: 2 }, ttft_ms: { stat: 'p95' }, lag_ms: false }
 */
export type Tolerances = Partial<Record<MetricId, Partial<Tolerance> | false>>

/** A metric that the gate keeps from getting worse, and how far it may move. */
export interface GatedMetric extends Tolerance {
  metric: MetricId
  /** The user named it, so it may not be passed over for want of data. */
  isExplicit: boolean
}

const GROUPS: Record<SubjectInfo['type'], SubjectGroup> = {
  policy: 'policy',
  transform: 'code',
  route: 'code',
  component: 'code',
  endpoint: 'traffic',
  recording: 'traffic',
  capacity: 'capacity',
  gateway: 'gateway',
  page: 'page',
}

const STATISTICS_BY_KIND: Record<Baseline['kind'], readonly Statistic[]> = {
  exact: STATISTICS.filter((stat) => stat !== 'best'),
  measured: STATISTICS.filter((stat) => stat !== 'worst'),
}

/** For a metric that the default gate does not check. */
const TOLERANCE_OF_ADDED_METRIC: Tolerance = { stat: 'mean', tolerancePercent: 10, floor: 0 }

const TOLERANCE_KEYS = keysOf<Tolerance>({ stat: true, tolerancePercent: true, floor: true })

export function groupOf({ subject }: Pick<Baseline, 'subject'>): SubjectGroup {
  return GROUPS[subject]
}

/**
 * Only real traffic fails by chance. The stand-in model never does, so in front of it a failure is the subject's own.
 */
export function canFailByChance(side: Pick<Baseline, 'subject'>): boolean {
  return groupOf(side) === 'traffic' || groupOf(side) === 'capacity'
}

/** What the gate checks for this subject: its defaults, changed by the user's tolerances. The score comes first. */
export function gatedMetricsOf(side: Pick<Baseline, 'kind' | 'subject'>, tolerances: Tolerances = {}): GatedMetric[] {
  if (!isObject(tolerances)) {
    throw badOption('tolerances must be an object, such as { spis_r: { tolerancePercent: 2 } }')
  }
  assertKnownKeys('metric', tolerances, metricIds)
  const gatedMetrics = metricIds.flatMap((metric) => {
    const given = tolerances[metric]
    const defaults = catalogue[metric].tolerances?.[groupOf(side)] ?? []
    if (given === false) return []
    if (given === undefined) return defaults.map((gated) => ({ metric, ...gated, isExplicit: false }))
    return changedBy(metric, defaults, given).map((gated) => validated(gated, STATISTICS_BY_KIND[side.kind]))
  })
  if (gatedMetrics.length === 0) throw badOption('every metric is switched off, so the gate could never fail')
  return gatedMetrics.toSorted((a, b) => Number(b.metric === 'spis_r') - Number(a.metric === 'spis_r'))
}

function changedBy(metric: MetricId, defaults: readonly Tolerance[], given: Partial<Tolerance>): GatedMetric[] {
  if (catalogue[metric].isLocal) {
    throw badOption(`${metric} depends on the machine, so no baseline stores it. Give it a threshold`)
  }
  if (!isObject(given)) throw badOption(`${metric} must be false or an object, such as { tolerancePercent: 2 }`)
  assertKnownKeys(`tolerance option of ${metric}`, given, TOLERANCE_KEYS)
  // The gate may check both a metric's mean and its worst. Naming a statistic leaves only that one.
  const bases = given.stat === undefined && defaults.length > 0 ? defaults : [defaults[0] ?? TOLERANCE_OF_ADDED_METRIC]
  return bases.map((base) => ({ metric, ...base, ...given, isExplicit: true }))
}

function validated(gated: GatedMetric, statistics: readonly Statistic[]): GatedMetric {
  const { metric, stat, isExplicit: _, ...limits } = gated
  assertKnown(`stat of ${metric}`, stat, statistics)
  for (const [key, limit] of Object.entries(limits)) {
    if (!Number.isFinite(limit) || limit < 0) {
      throw badOption(`${metric}.${key} must be a number of 0 or more, not ${limit}`)
    }
  }
  return gated
}

/** The figure that the gate compares, or NaN. */
export function gatedValue({ metrics }: Baseline, { metric, stat }: Pick<GatedMetric, 'metric' | 'stat'>): number {
  return metrics[metric]?.[stat] ?? Number.NaN
}

export function hasValue(side: Baseline, gated: GatedMetric): boolean {
  return Number.isFinite(gatedValue(side, gated))
}

/** A change of the metric as a loss: positive when it went the wrong way. */
export function lossOf(metric: MetricId, change: number): number {
  return catalogue[metric].better === 'lower' ? change : -change
}

/** The most that a metric may move without counting. */
export function allowance({ tolerancePercent, floor }: Tolerance, before: number): number {
  return Math.max((Math.abs(before) * tolerancePercent) / 100, floor)
}
