// The gate's one rule. A metric is worse when it moved by more than is allowed and, in measured data, significantly.
// It is ok when a large loss is ruled out. Otherwise it is unsure.
import type { Baseline } from '../generated/baseline.ts'
import { catalogue } from '../metrics/catalogue.ts'
import { type Estimate, fisher, largestRise, margin } from '../metrics/statistics.ts'
import { chanceOfMoving, changeOf, farOutliersOf, requestsToSee, spreadOfBest } from './change.ts'
import { allowance, canFailByChance, groupOf, gatedValue, lossOf, type GatedMetric } from './tolerances.ts'
import type { Check, FailureCheck, Status } from './verdict.ts'

/** A pass must rule out a loss of this share. */
export const LARGE_LOSS = 0.25
/** And a rise of this much in the share of failed requests. */
export const LARGE_FAILURE_RISE = 0.05

/** The chances of being wrong that one comparison may take. */
export interface Risks {
  /** Of calling unchanged traffic worse. */
  falseAlarm: number
  /** Of passing a large loss. */
  miss: number
}

export function checkMetric(before: Baseline, after: Baseline, gated: GatedMetric, risks: Risks): Check {
  const { isExplicit: _, ...heading } = gated
  const row = { ...heading, before: gatedValue(before, gated), after: gatedValue(after, gated) }
  const allowed = allowance(gated, row.before)
  const loss = lossOf(gated.metric, row.after - row.before)
  if (after.kind === 'exact' || catalogue[gated.metric].isCertain) {
    return { ...row, status: certainStatus(loss, allowed) }
  }

  if (gated.stat === 'best') {
    // More requests can only make the best one better, so only a loss can be in doubt.
    const isInDoubt = loss > allowed && loss - spreadOfBest(after, gated.metric) <= allowed
    return { ...row, status: isInDoubt ? 'unsure' : certainStatus(loss, allowed) }
  }

  const change = changeOf(before, after, gated)
  if (!change) return { ...row, status: 'unsure', requestsNeeded: requestsToSee(gated.stat) }
  const estimate = { ...change, value: lossOf(gated.metric, change.value) }
  const chanceOfOutliers = fisher(...farOutliersOf(before, after, gated))
  const p = Math.min(chanceOfMoving(estimate.value, change), chanceOfOutliers)
  const halfWidth = margin(change, 0.025)
  const measured = {
    ...row,
    p,
    ci95: [change.value - halfWidth, change.value + halfWidth],
    isPaired: change.isPaired,
  } satisfies Partial<Check>
  if (estimate.value > allowed && p < risks.falseAlarm) return { ...measured, status: 'worse' }

  const largeLoss = Math.max(allowed, LARGE_LOSS * Math.abs(row.before))
  const isLargeLossRuledOut = estimate.value + margin(estimate, risks.miss) <= largeLoss
  if (!isLargeLossRuledOut || change.newRequests < requestsToSee(gated.stat)) {
    const needed = requestsToSettle(estimate, largeLoss, change.requests)
    return { ...measured, status: 'unsure', requestsNeeded: Math.max(needed, requestsToSee(gated.stat)) }
  }
  const isBetter = -estimate.value > allowed && chanceOfMoving(-estimate.value, change) < risks.falseAlarm
  return { ...measured, status: isBetter ? 'better' : 'ok' }
}

/** Whether a baseline's best request may be far from the subject's own time, which would hide a loss later. */
export function isBestUnsettled(baseline: Baseline, gated: GatedMetric): boolean {
  const value = gatedValue(baseline, gated)
  const half = allowance(gated, value) / 2
  return gated.stat === 'best' && value > half && spreadOfBest(baseline, gated.metric) > half
}

function certainStatus(loss: number, allowed: number): Status {
  if (loss > allowed) return 'worse'
  return -loss > allowed ? 'better' : 'ok'
}

/**
 * About how many requests would give a verdict. A pass needs the loss to be 3 standard errors below `largeLoss`, and a
 * regression needs it to be 4 above zero. Whichever takes fewer requests counts.
 */
function requestsToSettle(loss: Estimate, largeLoss: number, requests: number): number {
  const wantedSe = Math.max((largeLoss - loss.value) / 3, loss.value / 4)
  return Math.ceil(requests * Math.max(2, wantedSe > 0 ? (loss.se / wantedSe) ** 2 : 0))
}

/** Failed requests are left out of the metrics, so more of them would flatter those. */
export function checkFailures(beforeSide: Baseline, afterSide: Baseline, risks: Risks): FailureCheck {
  const [before, after] = [beforeSide, afterSide].map(({ failed, requests }) => ({ hits: failed, count: requests }))
  const statusOf = (): FailureCheck['status'] => {
    // A search for capacity has counted its failures against the SLO already.
    if (groupOf(afterSide) === 'capacity') return 'ok'
    if (after.hits / after.count <= before.hits / before.count) return 'ok'
    if (!canFailByChance(afterSide) || fisher(before, after) < risks.falseAlarm) return 'worse'
    return largestRise(before, after, risks.miss) < LARGE_FAILURE_RISE ? 'ok' : 'unsure'
  }
  return { before, after, status: statusOf() }
}
