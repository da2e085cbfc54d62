import { checkNumber } from '../common/check-number.ts'
import { spread } from '../common/even-sample.ts'
import { type MetricId } from '../metrics/catalogue.ts'
import { UNNOTICED_STUCK_TOKENS } from '../metrics/definitions/lag.ts'
import { frontierOf, meanOver } from '../metrics/frontier.ts'
import type { Result } from '../generated/results.ts'
import type { Policy } from '../policy/policy.ts'
import { resolvePolicy } from '../policy/presets.ts'
import { simulateGrid } from '../simulate/grid.ts'
import { type PlacedScenario, resolvePlacement } from '../simulate/placement.ts'
import { type Conditions, resolveScenario, type Scenario } from '../simulate/scenario.ts'
import { type Candidate, firstCandidates, neighboursOf, specOf } from './candidates.ts'
import { splitRequests } from './requests.ts'

/** The scenario to search in, and the limits that a policy must keep. */
export interface TuneOptions extends PlacedScenario {
  /** The most lag, on average. */
  maxLagMs?: number
  /** The most flushes in a reply, on average. */
  maxFlushes?: number
  /** The most bytes sent for a reply, on average. */
  maxWireBytes?: number
  /** Called now and then with the share that is done. */
  onProgress?: (fraction: number) => void
}

/** Results are named for their policy, and come from requests that the search did not see. */
export interface Tuning {
  /** The best SPIS-R within the limits. Undefined when no policy meets them. */
  winner: Result | undefined
  /**
   * The trade-off between SPIS-R, lag and flushes, whatever the limits. Best score first, and the winner among them.
   */
  frontier: Result[]
  policiesTried: number
  /** What to know before trusting the result, in sentences. */
  notes: string[]
}

/** A candidate, and how it did. */
interface Scored {
  candidate: Candidate
  result: Result
}

/** The best policies of this many families are searched more closely. */
const REFINED_FAMILIES = 3
const FINALISTS = 8
const MAX_FRONTIER = 12
const LOW_SCORE = 30
/** No policy at all, which every table shows. */
const PASS_THROUGH: Candidate = { family: 'tokenCount', options: { tokens: 1 } }

/** Searches the policy families for the best SPIS-R within limits, and confirms it on other requests. */
export function tune({ maxLagMs, maxFlushes, maxWireBytes, onProgress, ...placed }: TuneOptions = {}): Tuning {
  const meetsLimits = limitCheck({ maxLagMs, maxFlushes, maxWireBytes })
  const { upstream, scenario } = resolvePlacement(placed)
  const { search, confirm, notes } = splitRequests(scenario)
  const progress = (from: number, to: number) => (fraction: number) => onProgress?.(from + (to - from) * fraction)

  // A wide search, and then a close one around its best.
  const wide = scoreAll(firstCandidates(), upstream, search, progress(0, 0.6))
  const leaders = bestOfEachFamily(wide.filter(isSafe).filter(meetsLimits))
  const triedSpecs = new Set(wide.map(({ candidate }) => specOf(candidate)))
  const neighbours = leaders.slice(0, REFINED_FAMILIES).flatMap(({ candidate }) => neighboursOf(candidate))
  const untried = neighbours.filter((candidate) => !triedSpecs.has(specOf(candidate)))
  const tried = [...wide, ...scoreAll(untried, upstream, search, progress(0.6, 0.8))]

  const safe = tried.filter(isSafe).toSorted(bestFirst)
  const finalists = [...safe.filter(meetsLimits).slice(0, FINALISTS), ...leaders, ...tradeOff(safe)]
  const candidates = [PASS_THROUGH, ...finalists.map(({ candidate }) => candidate)]
  const confirmed = scoreAll(candidates, upstream, confirm, progress(0.8, 1)).filter(isSafe)

  const winner = confirmed.find(meetsLimits)
  if (winner) winner.result.is_winner = true
  const alwaysShown = confirmed.filter((one) => one === winner || one.candidate === PASS_THROUGH)
  const frontier = [...new Set([...alwaysShown, ...tradeOff(confirmed)])].toSorted(bestFirst)
  const [{ result: bestSearched }] = wide
  const isHopeless = confirmed.length > 0 && meanFigure(confirmed[0], 'spis_r') < LOW_SCORE
  return {
    winner: winner?.result,
    frontier: frontier.map(({ result }) => result),
    policiesTried: tried.length,
    notes: [...notes, ...(isHopeless ? [lookUpstream(bestSearched)] : []), ...(bestSearched.notes ?? [])],
  }
}

function limitCheck(
  limits: Pick<TuneOptions, 'maxLagMs' | 'maxFlushes' | 'maxWireBytes'>,
): (scored: Scored) => boolean {
  for (const [name, limit] of Object.entries(limits)) checkNumber(name, limit, { min: 0, max: 1e12 })
  const { maxLagMs = Infinity, maxFlushes = Infinity, maxWireBytes = Infinity } = limits
  return (scored) =>
    meanFigure(scored, 'lag_ms') <= maxLagMs &&
    meanFigure(scored, 'flushes') <= maxFlushes &&
    meanFigure(scored, 'wire_bytes') <= maxWireBytes
}

/**
 * Simulates each distinct candidate, and gives the best first. With the server's policy in `upstream`, they run on the
 * client.
 */
function scoreAll(
  candidates: readonly Candidate[],
  upstream: Policy | undefined,
  scenario: Scenario,
  onProgress: (fraction: number) => void,
): Scored[] {
  const distinct = [...Map.groupBy(candidates, specOf).values()].map(([first]) => first)
  if (distinct.length === 0) return []
  const policies = distinct.map((candidate) => resolvePolicy(specOf(candidate)))
  const withClient = (clientPolicy: Policy): Conditions => resolveScenario({ ...scenario, clientPolicy })
  const results = upstream
    ? simulateGrid([upstream], policies.map(withClient), onProgress)
    : simulateGrid(policies, [resolveScenario(scenario)], onProgress)
  return distinct
    .map((candidate, i) => ({ candidate, result: { ...results[i], name: specOf(candidate) } }))
    .toSorted(bestFirst)
}

function meanFigure({ result }: Scored, id: MetricId): number {
  return meanOver([result], id)
}

/** A policy without a timeout can score well on a steady model, and then hold text through every stall. */
function isSafe(scored: Scored): boolean {
  return meanFigure(scored, 'stuck_tokens') <= UNNOTICED_STUCK_TOKENS
}

/** Of two equal scores, the cheaper comes first, and then the one that is shorter to write. */
function bestFirst(a: Scored, b: Scored): number {
  return (
    meanFigure(b, 'spis_r') - meanFigure(a, 'spis_r') ||
    meanFigure(a, 'flushes') - meanFigure(b, 'flushes') ||
    specOf(a.candidate).length - specOf(b.candidate).length
  )
}

function bestOfEachFamily(ranked: readonly Scored[]): Scored[] {
  return [...Map.groupBy(ranked, ({ candidate }) => candidate.family).values()].map(([best]) => best)
}

/** A spread of the policies that nothing beats on score, lag and flushes together. */
function tradeOff(ranked: readonly Scored[]): Scored[] {
  // Policies that differ only in a timeout which never fires have one score, and count once.
  const distinct = ranked.filter(
    (one, i) => i === 0 || meanFigure(ranked[i - 1], 'spis_r') !== meanFigure(one, 'spis_r'),
  )
  return spread(frontierOf(distinct, ['spis_r', 'lag_ms', 'flushes'], meanFigure), MAX_FRONTIER)
}

function lookUpstream({ metrics }: Result): string {
  const ttftMs = Math.round(metrics.ttft_ms?.mean ?? 0)
  const gapMs = Math.round(metrics.itl_ms?.p99 ?? 0)
  return `No policy makes this stream feel good. Look upstream: the model's mean TTFT is ${ttftMs} ms, and its p99 gap ${gapMs} ms.`
}
