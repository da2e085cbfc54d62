import { sortedJson } from '../common/objects.ts'
import type { Baseline } from '../generated/baseline.ts'
import { catalogue, type MetricId } from '../metrics/catalogue.ts'
import { replyChanges, setupChanges, sizeMetricsOf } from './comparability.ts'
import { allowance, groupOf, hasValue, type GatedMetric, gatedMetricsOf, type Tolerances } from './tolerances.ts'
import { lostSituations, newFaults } from './faults.ts'
import { checkFailures, checkMetric, type Risks } from './rule.ts'
import type { Check, Outcome, Reason, Status, Verdict } from './verdict.ts'

/** The chance that unchanged traffic is called regressed or not comparable, over all comparisons together. */
const FALSE_ALARM_RATE = 0.01
/** The chance that a metric's large loss passes. */
const MISS_RATE = 0.025
/** Two shares of the requests are compared too: those that failed, and those that show text. */
const COMPARED_SHARES = 2

/** The gate: whether `after` is worse than `before`. Make each side with `toBaseline`. */
export function judge(before: Baseline, after: Baseline, tolerances?: Tolerances): Verdict {
  const verdict = judgeMetrics(before, after, tolerances)
  const faults = [...newFaults(before, after), ...lostSituations(before, after)]
  if (faults.length === 0) return verdict
  const outcome = verdict.outcome === 'not_comparable' ? verdict.outcome : 'regressed'
  return { ...verdict, outcome, reasons: [...faults, ...verdict.reasons] }
}

function judgeMetrics(before: Baseline, after: Baseline, tolerances?: Tolerances): Verdict {
  const isComparable = (gated: GatedMetric): boolean => {
    const { isOfSituation, needsLikeMachine } = catalogue[gated.metric]
    if (needsLikeMachine && before.machine !== after.machine) return false
    return !isOfSituation || hasValue(after, gated) || gated.isExplicit
  }
  const wanted = gatedMetricsOf(after, tolerances).filter(isComparable)
  const obstacle = obstacleTo(before, after, wanted)
  if (obstacle) return { ...obstacle, before, after, checks: [] }

  const gatedMetrics = wanted.filter((gated) => hasValue(before, gated))
  const risks = risksOf(before, after, gatedMetrics)
  const reasons = groupOf(after) === 'traffic' ? replyChanges(before, after, risks.falseAlarm) : []
  if (reasons.length > 0) return { outcome: 'not_comparable', before, after, checks: [], reasons }

  const checks = gatedMetrics.map((gated) => checkMetric(before, after, gated, risks))
  const failures = checkFailures(before, after, risks)
  const verdict = { before, after, checks, failures, reasons }
  const isIdentical = after.kind === 'measured' && sortedJson(before.metrics) === sortedJson(after.metrics)
  // A file that is compared with itself passes, however few or noisy its requests are.
  if (isIdentical && failures.status === 'ok') {
    return { ...verdict, outcome: 'pass', checks: checks.map((check) => ({ ...check, status: 'ok' })), isIdentical }
  }
  const outcome = outcomeOf([failures, ...checks].map(({ status }) => status))
  return { ...verdict, outcome, ...(outcome === 'regressed' && isTradeOff(checks) && { isTradeOff: true }) }
}

/** The first thing that keeps the metrics from being compared at all. */
function obstacleTo(
  before: Baseline,
  after: Baseline,
  gatedMetrics: readonly GatedMetric[],
): { outcome: Outcome; reasons: Reason[] } | undefined {
  const { requests, failed } = after
  const metricsWhere = (isWanted: (gated: GatedMetric) => boolean): MetricId[] => [
    ...new Set(gatedMetrics.filter(isWanted).map(({ metric }) => metric)),
  ]

  const changes = setupChanges(before, after)
  if (changes.length > 0) return { outcome: 'not_comparable', reasons: changes }
  if (requests === 0) return { outcome: 'regressed', reasons: [{ code: 'no_requests' }] }
  if (failed === requests) {
    return { outcome: 'regressed', reasons: [{ code: 'requests_failed', failed, requests, canBeAccepted: false }] }
  }
  const doubts = [before.untrusted, after.untrusted].filter((why) => why !== undefined)
  if (doubts.length > 0) return { outcome: 'inconclusive', reasons: doubts.map((why) => ({ code: 'untrusted', why })) }

  const otherCall = otherCallShown(before, after)
  if (otherCall) return { outcome: 'regressed', reasons: [otherCall] }
  const lost = metricsWhere((gated) => hasValue(before, gated) && !hasValue(after, gated))
  if (lost.length > 0) return { outcome: 'regressed', reasons: lost.map((metric) => ({ code: 'metric_lost', metric })) }
  const absent = metricsWhere((gated) => gated.isExplicit && !hasValue(before, gated))
  if (absent.length > 0) {
    return { outcome: 'not_comparable', reasons: absent.map((metric) => ({ code: 'metric_not_in_baseline', metric })) }
  }
  const canCompare = gatedMetrics.some((gated) => hasValue(before, gated))
  return canCompare ? undefined : { outcome: 'not_comparable', reasons: [{ code: 'nothing_gated' }] }
}

/** With as many calls as before, one whose text reached the user no longer does. */
function otherCallShown({ model_calls: was }: Baseline, { model_calls: now }: Baseline): Reason | undefined {
  if (!was || was.shown.length !== now?.shown.length) return undefined
  const hidden = was.shown.findIndex((isShown, i) => isShown && !now.shown[i])
  return hidden < 0 ? undefined : { code: 'call_hidden', call: hidden + 1, calls: was.shown.length }
}

/** Each comparison can raise a false alarm, so each gets an equal share of the rate (Bonferroni's correction). */
function risksOf(before: Baseline, after: Baseline, gatedMetrics: readonly GatedMetric[]): Risks {
  const noisyMetrics = gatedMetrics.filter(({ metric, stat }) => !catalogue[metric].isCertain && stat !== 'best')
  const comparisons = noisyMetrics.length + sizeMetricsOf(before, after).length + COMPARED_SHARES
  const share = after.error_share ?? 1
  return { falseAlarm: (share * FALSE_ALARM_RATE) / comparisons, miss: share * MISS_RATE }
}

function outcomeOf(statuses: readonly Status[]): Outcome {
  if (statuses.includes('worse')) return 'regressed'
  if (statuses.includes('unsure')) return 'inconclusive'
  return statuses.includes('better') ? 'improved' : 'pass'
}

/** Smoothing buys score with lag, and taking it away does the reverse. */
function isTradeOff(checks: readonly Check[]): boolean {
  const [score, lag] = (['spis_r', 'lag_ms'] as const).map((id) => checks.find(({ metric }) => metric === id))
  if (!score || !lag) return false
  const hasMoved = (check: Check): boolean => Math.abs(check.after - check.before) > allowance(check, check.before)
  return hasMoved(score) && hasMoved(lag) && score.status !== lag.status
}
