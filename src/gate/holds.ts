import { StreamfeelError } from '../common/error.ts'
import type { Baseline } from '../generated/baseline.ts'
import { catalogue, type Hold, type MetricId, metricIds } from '../metrics/catalogue.ts'
import { isObject } from '../record/check-schema.ts'
import { assertKnown, assertKnownKeys } from '../common/unknown-name.ts'

/** Changes to the default gate, by metric: other limits, one more metric to hold, or `false` to let one go. */
export type Tolerances = Partial<Record<MetricId, Partial<Hold> | false>>

export interface MetricHold extends Hold {
  metric: MetricId
  /** The user named it, so it may not be passed over for want of data. */
  isExplicit: boolean
}

/** For a metric that the default gate does not hold. */
const ADDED: Hold = { stat: 'mean', tolerancePercent: 10, floor: 0 }

export function resolveHolds(kind: Baseline['kind'], tolerances: Tolerances = {}): MetricHold[] {
  if (!isObject(tolerances)) throw refuse('tolerances must be an object, such as { spis_r: { tolerancePercent: 2 } }')
  assertKnownKeys('metric', tolerances, metricIds)
  const holds = metricIds.flatMap((metric) => {
    const given = tolerances[metric]
    const standard = catalogue[metric][kind]
    if (given === false) return []
    if (given === undefined) return standard ? [{ metric, ...standard, isExplicit: false }] : []
    if (catalogue[metric].isLocal)
      throw refuse(`${metric} depends on the machine, so no baseline holds it. Give it a threshold`)
    if (!isObject(given)) throw refuse(`${metric} must be false or an object, such as { tolerancePercent: 2 }`)
    assertKnownKeys(`tolerance option of ${metric}`, given, Object.keys(ADDED))
    const hold = { metric, ...(standard ?? ADDED), ...given, isExplicit: true }
    assertKnown(`stat of ${metric}`, hold.stat, kind === 'exact' ? ['mean', 'p95', 'worst'] : ['mean'])
    for (const key of ['tolerancePercent', 'floor'] as const) {
      if (!Number.isFinite(hold[key]) || hold[key] < 0)
        throw refuse(`${metric}.${key} must be a number of 0 or more, not ${hold[key]}`)
    }
    return [hold]
  })
  if (holds.length === 0) throw refuse('every metric is switched off, so the gate could never fail')
  // The score leads every table.
  return holds.toSorted((a, b) => Number(b.metric === 'spis_r') - Number(a.metric === 'spis_r'))
}

/** How far the metric moved the wrong way, in its own unit. Negative when it improved. */
export function loss(metric: MetricId, before: number, after: number): number {
  return catalogue[metric].better === 'lower' ? after - before : before - after
}

/** The most that a metric may move without counting. */
export function allowance({ tolerancePercent, floor }: Hold, before: number): number {
  return Math.max((Math.abs(before) * tolerancePercent) / 100, floor)
}

function refuse(cause: string): StreamfeelError {
  return new StreamfeelError('bad_option', cause)
}
