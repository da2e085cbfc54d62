import type { Baseline } from '../generated/baseline.ts'
import { catalogue } from '../metrics/catalogue.ts'
import { replyChanges, setupChanges, sizeMetricsOf } from './comparability.ts'
import { allowance, groupOf, heldValue, type MetricHold, resolveHolds, type Tolerances } from './holds.ts'
import { checkFailures, checkMetric, type Risks } from './rule.ts'
import type { Check, Outcome, Reason, Status, Verdict } from './verdict.ts'

/** The chance of a red build for unchanged traffic, over all comparisons together. */
const FALSE_ALARM_RATE = 0.01
/** The chance that a metric's large loss passes. */
const MISS_RATE = 0.025

/** The gate: whether `after` is worse than `before`. Make each side with `toBaseline`. */
export function judge(before: Baseline, after: Baseline, tolerances?: Tolerances): Verdict {
  const allHolds = resolveHolds(after, tolerances)
  const obstacle = obstacleTo(before, after, allHolds)
  if (obstacle) return { ...obstacle, before, after, checks: [] }

  const holds = allHolds.filter((hold) => has(before, hold))
  const risks = risksOf(before, after, holds)
  const reasons = groupOf(after) === 'traffic' ? replyChanges(before, after, risks.falseAlarm) : []
  if (reasons.length > 0) return { outcome: 'not_comparable', before, after, checks: [], reasons }

  const checks = holds.map((hold) => checkMetric(before, after, hold, risks))
  const failures = checkFailures(before, after, risks)
  const verdict = { before, after, checks, failures, reasons }
  if (
    after.kind === 'measured' &&
    JSON.stringify(before.metrics) === JSON.stringify(after.metrics) &&
    failures.status === 'ok'
  ) {
    return {
      ...verdict,
      outcome: 'pass',
      checks: checks.map((check) => ({ ...check, status: 'ok' })),
      isIdentical: true,
    }
  }
  const outcome = outcomeOf([failures, ...checks].map(({ status }) => status))
  return { ...verdict, outcome, ...(outcome === 'regressed' && isTradeOff(checks) && { isTradeOff: true }) }
}

function has(side: Baseline, hold: MetricHold): boolean {
  return Number.isFinite(heldValue(side, hold))
}

/** What keeps the metrics from being compared at all. */
function obstacleTo(
  before: Baseline,
  after: Baseline,
  holds: readonly MetricHold[],
): { outcome: Outcome; reasons: Reason[] } | undefined {
  const { requests, failed } = after
  const metricsOf = (found: MetricHold[]): MetricHold['metric'][] => [...new Set(found.map(({ metric }) => metric))]
  const lost = metricsOf(holds.filter((hold) => has(before, hold) && !has(after, hold)))
  const absent = metricsOf(holds.filter((hold) => hold.isExplicit && !has(before, hold)))
  const inOrder: [Outcome, Reason[]][] = [
    ['not_comparable', setupChanges(before, after)],
    ['regressed', requests === 0 ? [{ code: 'no_requests' }] : []],
    ['regressed', failed === requests ? [{ code: 'requests_failed', failed, requests, canBeAccepted: false }] : []],
    [
      'inconclusive',
      [before, after].flatMap(({ untrusted: why }) => (why === undefined ? [] : [{ code: 'untrusted', why }])),
    ],
    ['regressed', lost.map((metric) => ({ code: 'metric_lost', metric }))],
    ['not_comparable', absent.map((metric) => ({ code: 'metric_not_in_baseline', metric }))],
    ['not_comparable', holds.some((hold) => has(before, hold)) ? [] : [{ code: 'nothing_held' }]],
  ]
  const found = inOrder.find(([, reasons]) => reasons.length > 0)
  return found && { outcome: found[0], reasons: found[1] }
}

/** The false alarms are shared evenly among the comparisons (Bonferroni): the holds, the sizes, failures, and the share with text. */
function risksOf(before: Baseline, after: Baseline, holds: readonly MetricHold[]): Risks {
  const comparisons =
    holds.filter(({ metric }) => !catalogue[metric].isCertain).length + sizeMetricsOf(before, after).length + 2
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
