import type { Baseline } from '../generated/baseline.ts'
import type { Result } from '../generated/results.ts'
import { repliesWithText } from '../metrics/catalogue.ts'
import { toBaseline } from './baseline.ts'
import { canFailByChance, hasValue, gatedMetricsOf, type Tolerances } from './tolerances.ts'
import { newFaults } from './faults.ts'
import { isBestUnsettled } from './rule.ts'
import { judge } from './judge.ts'
import { isGreen, type Reason, type Verdict } from './verdict.ts'

/** As for a snapshot: `local` writes a baseline that is missing, `update` replaces one, and `ci` writes nothing. */
export type Mode = 'local' | 'update' | 'ci'

/** What the gate knows before it sees a result. */
export interface GateState {
  stored: Baseline | undefined
  mode: Mode
  tolerances?: Tolerances
}

/** What to do with a result. */
export interface Decision {
  /** `write` stores it as the baseline. `refuse` is red without a comparison, for the `reasons`. */
  action: 'compare' | 'write' | 'refuse'
  isGreen: boolean
  /** Against what is stored, even when that is about to be replaced. */
  verdict?: Verdict
  reasons: Reason[]
  updateWouldStore: boolean
}

/** Whether a result is compared, stored as the baseline, or refused. */
export function decide(result: Result, { stored, mode, tolerances }: GateState): Decision {
  const verdict = stored && judge(stored, toBaseline(result), tolerances)
  const updateWouldStore = objectionsTo(result, 'update', tolerances).length === 0
  if (verdict && mode !== 'update') {
    return { action: 'compare', isGreen: isGreen(verdict), verdict, reasons: [], updateWouldStore }
  }

  const reasons = objectionsTo(result, mode, tolerances)
  if (reasons.length === 0 && mode === 'ci') reasons.push({ code: 'baseline_missing' })
  const isStorable = reasons.length === 0
  return { action: isStorable ? 'write' : 'refuse', isGreen: isStorable, verdict, reasons, updateWouldStore }
}

/** Why a result may not become a baseline. */
function objectionsTo(result: Result, mode: Mode, tolerances?: Tolerances): Reason[] {
  const { requests, failed, untrusted, metrics } = result
  const baseline = toBaseline(result)
  const gatedMetrics = gatedMetricsOf(baseline, tolerances)
  if (requests === 0) return [{ code: 'no_requests' }]
  if (untrusted !== undefined) return [{ code: 'untrusted', why: untrusted }]
  // Real traffic has some failures, but only the user can say that they are normal, by an update.
  const canBeAccepted = canFailByChance(baseline) && failed < requests
  if (failed > 0 && !(canBeAccepted && mode === 'update')) {
    return [{ code: 'requests_failed', failed, requests, canBeAccepted }]
  }
  // Only an update accepts a fault.
  const faults = mode === 'update' ? [] : newFaults(undefined, baseline)
  if (faults.length > 0) return faults
  const unsettled = gatedMetrics.find((gated) => isBestUnsettled(baseline, gated))
  if (unsettled) return [{ code: 'too_noisy', metric: unsettled.metric }]
  const callsTools = Boolean(metrics.tool_characters?.max)
  if (repliesWithText(metrics) === 0 && !callsTools) return [{ code: 'nothing_shown' }]
  return gatedMetrics
    .filter((gated) => gated.isExplicit && !hasValue(baseline, gated))
    .map(({ metric }) => ({ code: 'metric_null', metric, why: result.null_reasons?.[metric] }))
}
