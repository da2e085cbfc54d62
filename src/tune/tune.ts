import { checkNumber } from '../common/check-number.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { catalogue, type MetricId } from '../metrics/catalogue.ts'
import { frontierOf, meanOver } from '../metrics/frontier.ts'
import type { Result } from '../generated/results.ts'
import { resolvePolicy } from '../policy/presets.ts'
import { isReplayable } from '../simulate/trace.ts'
import { simulateGrid } from '../simulate/grid.ts'
import { type PlacedScenario, resolvePlacement } from '../simulate/placement.ts'
import { resolveScenario, type Scenario } from '../simulate/scenario.ts'
import { parseSpec } from '../text/spec.ts'
import { firstCandidates, neighboursOf } from './candidates.ts'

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
  /** The trade-off between SPIS-R, lag and flushes, whatever the limits. Best score first, and the winner among them. */
  frontier: Result[]
  policiesTried: number
  notes: string[]
}

const SEARCH_REQUESTS = 200
const CONFIRM_FACTOR = 3
const FINALISTS = 8
const MAX_FRONTIER = 12
const LOW_SCORE = 30
/** No policy at all, which every table shows. */
const PLAIN = 'tokenCount:tokens=1'

/** Searches the policy families for the best SPIS-R within limits, and confirms it on other requests. */
export function tune({ maxLagMs, maxFlushes, maxWireBytes, onProgress, ...placed }: TuneOptions = {}): Tuning {
  for (const [name, limit] of Object.entries({ maxLagMs, maxFlushes, maxWireBytes }))
    checkNumber(name, limit, { min: 0, max: 1e12 })
  const { upstream, scenario } = resolvePlacement(placed)
  const { seed } = resolveScenario(scenario)
  const { search, confirm, notes } = splitRequests(scenario, seed)
  const limits: [MetricId, number | undefined][] = [
    ['lag_ms', maxLagMs],
    ['flushes', maxFlushes],
    ['wire_bytes', maxWireBytes],
  ]
  const fits = (result: Result): boolean => limits.every(([id, limit = Infinity]) => meanOf(result, id) <= limit)

  const run = (specs: Iterable<string>, requests: Scenario, from: number, to: number): Result[] => {
    const names = [...new Set(specs)]
    if (names.length === 0) return []
    const policies = names.map(resolvePolicy)
    const group = upstream
      ? policies.map((clientPolicy) => resolveScenario({ ...requests, clientPolicy }))
      : [resolveScenario(requests)]
    return simulateGrid(upstream ? [upstream] : policies, group, (fraction) =>
      onProgress?.(from + (to - from) * fraction),
    )
      .map((result, i) => ({ ...result, name: names[i] }))
      .toSorted(byScore)
  }
  // A policy without a timeout can score well on a steady model, and then hold text through every stall.
  const isSafe = (result: Result): boolean =>
    meanOf(result, 'stuck_tokens') <= (catalogue.stuck_tokens.holds?.policy?.[0].floor ?? 0)

  const first = run(firstCandidates(), search, 0, 0.6)
  const leaders = Map.groupBy(first.filter(isSafe).filter(fits), ({ name }) => parseSpec(name).name)
  const near = [...leaders.values()].slice(0, 3).flatMap(([{ name }]) => neighboursOf(name))
  const tried = [
    ...first,
    ...run(
      near.filter((name) => !first.some((result) => result.name === name)),
      search,
      0.6,
      0.8,
    ),
  ]
  const safe = tried.filter(isSafe).toSorted(byScore)
  const finalists = [
    { name: PLAIN },
    ...safe.filter(fits).slice(0, FINALISTS),
    ...[...leaders.values()].map(([best]) => best),
    ...spread(tradeOff(safe), MAX_FRONTIER),
  ]
  const confirmed = run(
    finalists.map(({ name }) => name),
    confirm,
    0.8,
    1,
  ).filter(isSafe)
  const winner = confirmed.find(fits)
  if (winner) winner.is_winner = true
  if (confirmed.length > 0 && meanOf(confirmed[0], 'spis_r') < LOW_SCORE) {
    const [ttftMs, stallMs] = [meanOf(first[0], 'ttft_ms'), first[0].metrics.itl_ms?.p99 ?? 0].map(Math.round)
    notes.push(
      `No policy makes this stream feel good. Look upstream: the model's mean TTFT is ${ttftMs} ms, and its p99 gap ${stallMs} ms.`,
    )
  }
  const frontier = [
    ...new Set([
      ...confirmed.filter((result) => result === winner || result.name === PLAIN),
      ...spread(tradeOff(confirmed), MAX_FRONTIER),
    ]),
  ].toSorted(byScore)
  return { winner, frontier, policiesTried: tried.length, notes: [...notes, ...(first[0].notes ?? [])] }
}

/** How many of a trace's requests a search can use. */
export function traceRequestsNeeded(requests = SEARCH_REQUESTS): number {
  return 2 * CONFIRM_FACTOR * requests
}

function splitRequests(scenario: Scenario, seed: number): { search: Scenario; confirm: Scenario; notes: string[] } {
  const { requests = SEARCH_REQUESTS, trace } = scenario
  const search = { ...scenario, requests }
  const confirm = { ...scenario, requests: Math.min(1e6, CONFIRM_FACTOR * requests), seed: seed + 1 }
  if (typeof trace !== 'object') return { search, confirm, notes: [] }
  const usable = trace.filter(isReplayable)
  const half = (parity: number, count: number): readonly TimingRecord[] =>
    Object.freeze(spread(usable.length > 1 ? usable.filter((_, i) => i % 2 === parity) : usable, count))
  return {
    search: { ...search, trace: half(0, search.requests) },
    confirm: { ...confirm, trace: half(1, confirm.requests) },
    notes:
      usable.length > 1
        ? []
        : ['The trace has one request, so only the network and frames differed in the confirmation.'],
  }
}

function meanOf(result: Result, id: MetricId): number {
  return meanOver([result], id)
}

/** Of two equal scores, the cheaper comes first, and then the simpler. */
function byScore(a: Result, b: Result): number {
  return (
    meanOf(b, 'spis_r') - meanOf(a, 'spis_r') ||
    meanOf(a, 'flushes') - meanOf(b, 'flushes') ||
    a.name.length - b.name.length
  )
}

/** Policies that differ only in a timeout which never fires count once. */
function tradeOff(results: readonly Result[]): Result[] {
  const distinct = results.filter(
    (result, i) => i === 0 || meanOf(results[i - 1], 'spis_r') !== meanOf(result, 'spis_r'),
  )
  return frontierOf(distinct, ['spis_r', 'lag_ms', 'flushes'], meanOf)
}

/** At most `count` items, evenly from the first to the last. */
function spread<T>(items: readonly T[], count: number): T[] {
  if (items.length <= count) return [...items]
  return Array.from({ length: count }, (_, i) => items[Math.round((i * (items.length - 1)) / Math.max(1, count - 1))])
}
