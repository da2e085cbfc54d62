// The gate's one rule. A metric is worse when it moved by more than is allowed and, in measured data, significantly.
// It is ok when a large loss is ruled out. Otherwise it is unsure.
import type { Baseline } from '../generated/baseline.ts'
import { catalogue } from '../metrics/catalogue.ts'
import { type Estimate, fisher, largestRise, margin } from '../metrics/statistics.ts'
import { chanceOfMoving, changeOf, farOutliersOf, requestsToSee } from './change.ts'
import { allowance, canFailByChance, groupOf, heldValue, lossOf, type HeldMetric } from './tolerances.ts'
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

export function checkMetric(before: Baseline, after: Baseline, held: HeldMetric, risks: Risks): Check {
  const { isExplicit: _, ...heading } = held
  const row = { ...heading, before: heldValue(before, held), after: heldValue(after, held) }
  const allowed = allowance(held, row.before)
  const loss = lossOf(held.metric, row.after - row.before)
  if (after.kind === 'exact' || catalogue[held.metric].isCertain) {
    return { ...row, status: certainStatus(loss, allowed) }
  }

  const change = changeOf(before, after, held)
  if (!change) return { ...row, status: 'unsure', requestsNeeded: requestsToSee(held.stat) }
  const estimate = { ...change, value: lossOf(held.metric, change.value) }
  const chanceOfOutliers = fisher(...farOutliersOf(before, after, held))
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
  if (!isLargeLossRuledOut || change.newRequests < requestsToSee(held.stat)) {
    const needed = requestsToSettle(estimate, largeLoss, change.requests)
    return { ...measured, status: 'unsure', requestsNeeded: Math.max(needed, requestsToSee(held.stat)) }
  }
  const isBetter = -estimate.value > allowed && chanceOfMoving(-estimate.value, change) < risks.falseAlarm
  return { ...measured, status: isBetter ? 'better' : 'ok' }
}

function certainStatus(loss: number, allowed: number): Status {
  if (loss > allowed) return 'worse'
  return -loss > allowed ? 'better' : 'ok'
}

/** A pass takes about 3 standard errors of room, and a regression about 4 of loss. The nearer one settles it. */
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
