import { StreamfeelError } from '../common/error.ts'
import { assertKnown, assertKnownKeys } from '../common/unknown-name.ts'
import type { Baseline } from '../generated/baseline.ts'
import type { SubjectInfo } from '../generated/results.ts'
import { catalogue, type MetricId, metricIds } from '../metrics/catalogue.ts'
import type { Hold, Statistic, SubjectGroup } from '../metrics/definition.ts'
import { isObject } from '../record/check-schema.ts'

/**
 * Changes to the default gate, by metric: other limits, one more metric to hold, or `false` to let one go.
 *
 * @example { spis_r: { tolerancePercent: 2 }, ttft_ms: { stat: 'p95' }, lag_ms: false }
 */
export type Tolerances = Partial<Record<MetricId, Partial<Hold> | false>>

export interface MetricHold extends Hold {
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

const STATISTICS: Record<Baseline['kind'], readonly Statistic[]> = {
  exact: ['mean', 'p50', 'p95', 'p99', 'worst'],
  measured: ['mean', 'p50', 'p95', 'p99'],
}

/** For a metric that the default gate does not hold. */
const ADDED: Hold = { stat: 'mean', tolerancePercent: 10, floor: 0 }

export function groupOf({ subject }: Pick<Baseline, 'subject'>): SubjectGroup {
  return GROUPS[subject]
}

/** Only real traffic fails by chance. The stand-in model never does, so in front of it a failure is the subject's own. */
export function canFailByChance(side: Pick<Baseline, 'subject'>): boolean {
  return groupOf(side) === 'traffic' || groupOf(side) === 'capacity'
}

/** What the gate holds for this subject: its defaults, changed by the user's tolerances. The score comes first. */
export function resolveHolds(side: Pick<Baseline, 'kind' | 'subject'>, tolerances: Tolerances = {}): MetricHold[] {
  if (!isObject(tolerances)) throw refuse('tolerances must be an object, such as { spis_r: { tolerancePercent: 2 } }')
  assertKnownKeys('metric', tolerances, metricIds)
  const holds = metricIds.flatMap((metric) => {
    const given = tolerances[metric]
    const defaults = catalogue[metric].holds?.[groupOf(side)] ?? []
    if (given === false) return []
    if (given === undefined) return defaults.map((hold) => ({ metric, ...hold, isExplicit: false }))
    return changedHolds(metric, defaults, given).map((hold) => checked(hold, STATISTICS[side.kind]))
  })
  if (holds.length === 0) throw refuse('every metric is switched off, so the gate could never fail')
  return holds.toSorted((a, b) => Number(b.metric === 'spis_r') - Number(a.metric === 'spis_r'))
}

function changedHolds(metric: MetricId, defaults: readonly Hold[], given: Partial<Hold>): MetricHold[] {
  if (catalogue[metric].isLocal)
    throw refuse(`${metric} depends on the machine, so no baseline holds it. Give it a threshold`)
  if (!isObject(given)) throw refuse(`${metric} must be false or an object, such as { tolerancePercent: 2 }`)
  assertKnownKeys(`tolerance option of ${metric}`, given, Object.keys(ADDED))
  // A metric can be held by both its mean and its worst. Naming a statistic leaves only that one.
  const bases = given.stat === undefined && defaults.length > 0 ? defaults : [defaults[0] ?? ADDED]
  return bases.map((base) => ({ metric, ...base, ...given, isExplicit: true }))
}

function checked(hold: MetricHold, statistics: readonly Statistic[]): MetricHold {
  assertKnown(`stat of ${hold.metric}`, hold.stat, statistics)
  for (const key of ['tolerancePercent', 'floor'] as const) {
    if (!Number.isFinite(hold[key]) || hold[key] < 0) {
      throw refuse(`${hold.metric}.${key} must be a number of 0 or more, not ${hold[key]}`)
    }
  }
  return hold
}

/** The figure that a hold looks at, or NaN. */
export function heldValue({ metrics }: Baseline, { metric, stat }: Pick<MetricHold, 'metric' | 'stat'>): number {
  return metrics[metric]?.[stat] ?? Number.NaN
}

/** A change of the metric as a loss: positive when it went the wrong way. */
export function lossOf(metric: MetricId, change: number): number {
  return catalogue[metric].better === 'lower' ? change : -change
}

/** The most that a metric may move without counting. */
export function allowance({ tolerancePercent, floor }: Hold, before: number): number {
  return Math.max((Math.abs(before) * tolerancePercent) / 100, floor)
}

function refuse(cause: string): StreamfeelError {
  return new StreamfeelError('bad_option', cause)
}
