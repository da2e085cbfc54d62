// When a live subject has taken enough requests.
import type { Baseline } from '../generated/baseline.ts'
import type { Result } from '../generated/results.ts'
import { toBaseline } from './baseline.ts'
import type { GateState } from './decide.ts'
import { canFailByChance, hasValue, gatedMetricsOf, type Tolerances } from './tolerances.ts'
import { judge } from './judge.ts'
import { checkMetric, isBestUnsettled } from './rule.ts'

/** A first baseline must be precise enough to pass at this risk, which leaves room for a later run's own noise. */
const BASELINE_RISKS = { falseAlarm: 0, miss: 0.00025 }

/**
 * Each time that the gate looks at a growing run, it has another chance to be wrong. So the first look may use half of
 * the error rates, the second a quarter, and so on, and the last takes what is left.
 */
export function errorShareOf(earlierLooks: number, isLast: boolean): number {
  return 0.5 ** (isLast ? earlierLooks : earlierLooks + 1)
}

/** Whether more requests could be of use. With `isCountFixed`, a first baseline takes what there is. */
export function wantsMore(result: Result, { stored, mode, tolerances }: GateState, isCountFixed: boolean): boolean {
  const after = toBaseline(result)
  if (stored && mode !== 'update') {
    const { outcome, checks } = judge(stored, after, tolerances)
    // More requests cure neither untrusted timings, which leave no checks, nor a baseline of one request.
    return outcome === 'inconclusive' && checks.length > 0 && stored.requests - stored.failed > 1
  }
  return mode !== 'ci' && !isCountFixed && isTooNoisy(after, tolerances)
}

/** Whether, as a baseline, this would leave later runs of the same traffic inconclusive. */
function isTooNoisy(baseline: Baseline, tolerances?: Tolerances): boolean {
  if (baseline.untrusted !== undefined || (baseline.failed > 0 && !canFailByChance(baseline))) return false
  // A run pairs perfectly with itself, which a later one will not.
  const unpaired = { ...baseline, sample: baseline.sample && { metrics: baseline.sample.metrics } }
  return gatedMetricsOf(baseline, tolerances)
    .filter((gated) => hasValue(baseline, gated))
    .some(
      (gated) =>
        isBestUnsettled(baseline, gated) || checkMetric(unpaired, unpaired, gated, BASELINE_RISKS).status === 'unsure',
    )
}
