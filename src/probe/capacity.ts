import { checkNumber } from '../common/check-number.ts'
import { badOption } from '../common/error.ts'
import { sumOf } from '../common/averages.ts'
import type { Capacity, Result } from '../generated/results.ts'
import { shareInterval } from '../metrics/statistics.ts'
import { planLoad } from './load.ts'
import { type ProbeOptions, type ProbeSession, type Series, withSession } from './session.ts'

/** The goal of a search for capacity, beside the `slo` itself. */
export interface CapacityGoal {
  /** The share of requests that must meet the SLO, from 0.5 to 0.999. Default 0.95. */
  attainment?: number
  /** The search stops at this many requests in flight. Default 256. */
  maxConcurrency?: number
}

/** A probe that looks for the largest load. `requests` is the most at each load. */
export interface CapacityOptions extends ProbeOptions, CapacityGoal {}

/** The capacity, and the result at each load that was tried, from the lowest. */
export interface CapacitySearch {
  capacity: Capacity
  results: Result[]
}

interface Level {
  series: Series
  isMet: boolean
  /** The interval of its attainment lies wholly on one side of the goal. */
  isSure: boolean
}

/** Each side of an interval may be wrong this often. */
const RISK = 0.05
/** A level that is still in doubt may take this many times the requests that a flawless one needs. */
const MAX_GROWTH = 4
const MIN_REQUESTS = 10

/**
 * Finds the most requests in flight at which the given share still meets the SLO. It doubles the load, then halves the
 * gap.
 */
export function findCapacity({
  attainment = 0.95,
  maxConcurrency = 256,
  ...options
}: CapacityOptions): Promise<CapacitySearch> {
  return withSession(options, async (session) => {
    if (options.slo === undefined) throw badOption('a search for capacity needs an slo, such as ttft_ms=500 spis_r=60')
    if ((options.rate ?? options.concurrency ?? options.durationSeconds) !== undefined) {
      throw badOption('a search for capacity sets the load itself. Cap it with --max-concurrency')
    }
    checkNumber('attainment', attainment, { min: 0.5, max: 0.999 })
    checkNumber('maxConcurrency', maxConcurrency, { min: 1, max: 10_000, isWhole: true })

    const levels = new Map<number, Level>()
    // The highest load that is known to meet the goal, and the lowest that is known to miss it.
    let met = 0
    let missed = Infinity
    while (missed - met > 1 && met < maxConcurrency && !session.isStopped) {
      const isDoubling = missed === Infinity
      const concurrency = isDoubling ? Math.min(maxConcurrency, Math.max(1, 2 * met)) : Math.floor((met + missed) / 2)
      const level = await testLevel(session, { ...options, concurrency }, attainment, isDoubling)
      levels.set(concurrency, level)
      if (level.isMet) met = concurrency
      else missed = concurrency
    }
    // While doubling, a flawless first wave is enough to go on. The answer itself must be tested in full.
    for (let level = levels.get(met); level && !level.isSure && !session.isStopped; level = levels.get(met)) {
      Object.assign(level, await testLevel(session, { ...options, concurrency: met }, attainment, false, level.series))
      if (level.isMet) break
      missed = met
      met--
      if (met > 0 && !levels.has(met)) {
        levels.set(met, { series: session.newSeries({ concurrency: met }), isMet: false, isSure: false })
      }
    }

    const isSure = [met, missed].every((concurrency) => levels.get(concurrency)?.isSure ?? true) && !session.isStopped
    const capacity = {
      concurrency: met,
      attainment,
      max_concurrency: maxConcurrency,
      is_capped: met === maxConcurrency,
      is_sure: isSure,
    }
    return {
      capacity,
      results: [...levels].toSorted(([a], [b]) => a - b).map(([, { series }]) => session.resultOf(series)),
    }
  })
}

async function testLevel(
  session: ProbeSession,
  options: ProbeOptions & { concurrency: number },
  goal: number,
  isDoubling: boolean,
  series = session.newSeries({ concurrency: options.concurrency }),
): Promise<Level> {
  const plan = planLoad(options)
  // Two waves at least: only the second meets a server that is already busy.
  const leastRequests = 2 * options.concurrency
  // By the rule of three, this many requests without a miss show that the goal is met.
  const flawlessRequests = Math.ceil(3 / (1 - goal))
  const mostRequests = Math.max(
    leastRequests,
    options.requests ?? MAX_GROWTH * Math.max(flawlessRequests, leastRequests),
  )
  const { tally } = series.analysis
  for (;;) {
    const wanted = Math.max(leastRequests, tally.requests, isDoubling ? 4 : MIN_REQUESTS)
    const requests = Math.min(wanted, mostRequests - tally.requests)
    if (requests > 0) await session.take({ ...plan, requests, warmup: tally.requests === 0 ? plan.warmup : 0 }, series)
    const outcomes = tally.series('slo_attainment')
    const share = { hits: sumOf(outcomes), count: outcomes.length }
    const [low, high] = shareInterval(share, RISK)
    const isSure = low >= goal || high < goal
    const isFlawless = share.hits === share.count
    if (isSure || (isDoubling && isFlawless) || tally.requests >= mostRequests || session.isStopped) {
      return { series, isSure, isMet: share.hits >= goal * share.count && share.count > 0 }
    }
  }
}
