import type { Baseline } from '../generated/baseline.ts'
import { catalogue, type MetricId } from '../metrics/catalogue.ts'
import { chanceAboveZero, difference, type Estimate, fisher, margin } from '../metrics/statistics.ts'
import { allowance, loss, type MetricHold, resolveHolds } from './holds.ts'
import type { Check, Outcome, Verdict } from './verdict.ts'
import { waiveForEarlierStart, waiveForRecount, waiveForSpeed } from './waivers.ts'

const FALSE_ALARM_RATE = 0.01
/** A pass must rule out this loss, at this confidence. */
const LARGE_LOSS = 0.25
const MISS_RATE = 0.025
/** A fault that ruins every fourth request is that loss too. Fewer requests would often all escape it, and look steady. */
const MIN_REQUESTS = 10
const MAX_LENGTH_CHANGE = 0.25
/** The first of these that is held decides whether there were enough requests. */
const DECIDING: readonly MetricId[] = ['spis_r', 'reader_wait_ms', 'ttft_ms']

/** The gate for recorded requests, which are noisy: a move counts when it is both large and significant. */
export function judgeMeasured(
  before: Baseline,
  after: Baseline,
  holds: readonly MetricHold[],
  unheld: readonly MetricHold[],
): Verdict {
  const alpha = ((after.error_share ?? 1) * FALSE_ALARM_RATE) / (holds.length + 1)
  const checks = holds.map((hold) => checkOf(before, after, hold, alpha))
  const notes =
    unheld.length > 0
      ? [`The baseline has no ${names(unheld)}, so the gate held only ${names(holds)} and failures.`]
      : []
  const verdict = (outcome: Outcome, ...reasons: string[]): Verdict => ({
    outcome,
    before,
    after,
    checks,
    reasons,
    notes,
  })

  const [wasTokens = 0, nowTokens = 0] = [before, after].map((side) => side.metrics.reply_tokens?.p50)
  // Without usage, a token count depends on how the text was flushed.
  const [wasLength = wasTokens, nowLength = nowTokens] =
    before.metrics.reply_characters && after.metrics.reply_characters
      ? [before, after].map((side) => side.metrics.reply_characters?.p50)
      : []
  if (Math.abs(nowLength - wasLength) > MAX_LENGTH_CHANGE * wasLength) {
    const reason = `The median reply went from ${wasLength} to ${nowLength} ${wasLength === wasTokens ? 'tokens' : 'characters'}. Use the same prompts and length limit.`
    return { ...verdict('not_comparable', reason), checks: [] }
  }
  // A waiver looks at a metric even when the user has let it go.
  const evidence = [...checks, ...resolveHolds('measured').map((hold) => checkOf(before, after, hold, alpha))]
  notes.push(
    ...waiveForSpeed(evidence),
    ...waiveForEarlierStart(evidence, nowTokens),
    ...waiveForRecount(evidence, nowTokens / nowLength / (wasTokens / wasLength)),
  )
  const shares = lostShares(before, after)
  const risen = shares.filter(({ p }) => p < alpha).map(({ sentence }) => sentence)
  if (risen.length > 0 || checks.some(({ status }) => status === 'worse')) return verdict('regressed', ...risen)
  if (JSON.stringify([before.failed, before.metrics]) === JSON.stringify([after.failed, after.metrics])) {
    notes.push('The data is identical.')
    return verdict('pass')
  }

  const candidates = holds.filter((_, i) => checks[i].status !== 'waived')
  const deciding = decidingHold(candidates.length > 0 ? candidates : holds)
  const doubt = doubtOf(before, after, deciding)
  const suspects = shares
    .filter(({ isSuspect }) => isSuspect)
    .map(({ sentence }) => `${sentence} It takes about ${4 * after.requests} requests to tell that from chance.`)
  for (const check of checks.filter((one) => !doubt && isProbablyWorse(before, after, one))) {
    suspects.push(
      `${check.metric} looks worse than is allowed, with a median of ${after.metrics[check.metric]?.p50} against ${before.metrics[check.metric]?.p50}, but the run is too uneven to be sure. Warm up, or take about ${2 * after.requests} requests.`,
    )
  }
  if (doubt || suspects.length > 0) return verdict('inconclusive', ...(doubt ? [doubt] : []), ...suspects)
  notes.push(
    ...shares.map(({ sentence }) => `${sentence} That is within chance.`),
    sensitivityOf(before, after, deciding, alpha),
  )
  return verdict(checks.some(({ status }) => status === 'better') ? 'improved' : 'pass')
}

export function decidingHold(holds: readonly MetricHold[]): MetricHold {
  return DECIDING.map((id) => holds.find(({ metric }) => metric === id)).find(Boolean) ?? holds[0]
}

function names(holds: readonly MetricHold[]): string {
  return holds.map(({ metric }) => metric).join(', ')
}

function estimateOf({ metrics }: Baseline, metric: MetricId): Estimate & { n: number } {
  const { mean = Number.NaN, se = 0, df = 0, n = 1 } = metrics[metric] ?? {}
  return { mean, se, df, n }
}

function checkOf(before: Baseline, after: Baseline, { isExplicit: _, ...hold }: MetricHold, alpha: number): Check {
  const [was, now] = [before, after].map((side) => estimateOf(side, hold.metric))
  const check: Check = { ...hold, before: was.mean, after: now.mean, status: 'same' }
  if (was.n < 2 || now.n < 2) return check
  const change = difference(now, was)
  const moved = loss(hold.metric, was.mean, now.mean)
  const p = chanceAboveZero({ ...change, mean: moved })
  const isReal =
    Math.abs(moved) > allowance(hold, was.mean) && chanceAboveZero({ ...change, mean: Math.abs(moved) }) < alpha
  const half = margin(change, 0.025)
  return {
    ...check,
    status: isReal ? (moved > 0 ? 'worse' : 'better') : moved > allowance(hold, was.mean) ? 'noise' : 'same',
    p,
    ci95: [change.mean - half, change.mean + half],
  }
}

/** An outlier or a drift widens the interval of a mean until no loss is significant. The median is not fooled. */
function isProbablyWorse(before: Baseline, after: Baseline, check: Check): boolean {
  const { metric, status, ci95 = [0] } = check
  const [was, now] = [before, after].map(({ metrics }) => metrics[metric])
  if (status === 'waived' || was?.p50 === undefined || now?.p50 === undefined) return false
  const allowed = allowance(check, was.p50)
  if (catalogue[metric].better === 'lower' && now.p50 - was.p95 > allowed) return true
  if (status !== 'noise') return false
  const isLarge = (from: number, to: number): boolean => loss(metric, from, to) > Math.max(allowed, LARGE_LOSS * from)
  return (
    (isLarge(was.p50, now.p50) && isLarge(was.mean, now.mean)) ||
    ci95.every((change) => loss(metric, 0, change) > allowance(check, check.before))
  )
}

/** Requests that the means leave out, where their share rose. A rise would flatter the means. */
function lostShares(before: Baseline, after: Baseline): { sentence: string; p: number; isSuspect: boolean }[] {
  const blank = ({ requests, failed, metrics }: Baseline): number => requests - failed - (metrics.tti_ms?.n ?? 0)
  const kinds: [string, number, number][] = [
    ['failed', before.failed, after.failed],
    ['showed no text', blank(before), blank(after)],
  ]
  return kinds.flatMap(([what, was, now]) => {
    const keptFall = 1 - (1 - now / after.requests) / (1 - was / before.requests)
    if (!(keptFall > 0)) return []
    const p = fisher(was, before.requests, now, after.requests)
    const sentence = `${now} of ${after.requests} requests ${what}, against ${was} of ${before.requests}.`
    return [{ sentence, p, isSuspect: keptFall >= LARGE_LOSS || (keptFall >= 0.1 && p < 0.05) }]
  })
}

/** Why a large loss cannot be ruled out, and how many requests that would take. Undefined when it can. */
export function doubtOf(
  before: Baseline,
  after: Baseline,
  { metric, floor, tolerancePercent }: MetricHold,
): string | undefined {
  const [was, now] = [before, after].map((side) => estimateOf(side, metric))
  if (was.n < 2 || now.n < MIN_REQUESTS)
    return `So few requests cannot show that nothing got worse. Steady traffic takes ${MIN_REQUESTS} on each side; there are ${was.n} and ${now.n} with ${metric}.`
  const sign = catalogue[metric].better === 'lower' ? 1 : -1
  const share = Math.max(LARGE_LOSS, tolerancePercent / 100)
  const isFloor = floor > share * was.mean
  const change = difference(now, was, isFloor ? 1 : 1 + sign * share)
  const room = (isFloor ? floor : 0) - sign * change.mean
  if (room > margin(change, (after.error_share ?? 1) * MISS_RATE)) return undefined
  // Enough for either verdict, whichever is nearer: a pass takes about 3 standard errors, a regression 4.
  const resolvable = Math.max(room / 3, loss(metric, was.mean, now.mean) / 4)
  const needed = Math.ceil((was.se ** 2 * was.n + now.se ** 2 * now.n) / resolvable ** 2)
  const count = Math.max(needed || 0, 2 * Math.min(before.requests, after.requests))
  return `The requests vary too much to rule out a ${Math.round(100 * share)}% loss of ${metric}. That takes about ${count} on each side; there are ${before.requests} and ${after.requests}.`
}

function sensitivityOf(before: Baseline, after: Baseline, hold: MetricHold, alpha: number): string {
  const [was, now] = [before, after].map((side) => estimateOf(side, hold.metric))
  const smallest = Math.max(allowance(hold, was.mean), margin(difference(now, was), alpha))
  const size = was.mean > 0 ? `${Math.ceil((100 * smallest) / was.mean - 1e-9)}%` : smallest.toPrecision(2)
  // The rule of three: n clean requests rule out a rate of 3 in n.
  const rarest = Math.min(100, Math.ceil(300 / after.requests))
  return `The smallest loss that this run could have seen is ${size} of ${hold.metric}. It can miss a fault that hits under ${rarest}% of requests.`
}
