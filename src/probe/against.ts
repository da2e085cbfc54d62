import { toBaseline } from '../gate/baseline.ts'
import type { Tolerances } from '../gate/tolerances.ts'
import { judge } from '../gate/judge.ts'
import { errorShareOf, wantsMore } from '../gate/stopping.ts'
import type { Verdict } from '../gate/verdict.ts'
import type { Result } from '../generated/results.ts'
import { checkMaxRequests, growingRun } from './growing.ts'
import { type LoadPlan, planLoad } from './load.ts'
import { type ProbeOptions, withSession } from './session.ts'
import { resolveTarget } from './target.ts'

/** A probe of two endpoints side by side. Both get the same key, headers and prompts. */
export interface AgainstOptions extends ProbeOptions {
  /** The endpoint that serves as the baseline. */
  against: string | URL
  /** Changes to the default gate. */
  tolerances?: Tolerances
  /** The most requests to each, while the gate is inconclusive. Default eight times `requests`, and at least 240. */
  maxRequests?: number
}

/** Both sides of a run, and the gate's verdict on `result`. */
export interface SideBySide {
  /** Of the endpoint in `against`. */
  baseline: Result
  /** Of the endpoint in `url`. */
  result: Result
  verdict: Verdict
}

/** Sends each prompt to both endpoints in turn, so that whatever drifts meanwhile touches both alike. */
export function probeAgainst({ against, tolerances, maxRequests, ...options }: AgainstOptions): Promise<SideBySide> {
  return withSession(options, async (session) => {
    const plan = planLoad(options)
    checkMaxRequests(maxRequests, options.requests)
    const sides = [
      session.newSeries(plan.load, await resolveTarget({ ...options, url: against }), { side: 'baseline' }),
      session.newSeries(plan.load, session.target, { side: 'candidate' }),
    ]
    const take = async (part: LoadPlan): Promise<number> => {
      await session.take(part, ...sides)
      return sides[1].analysis.tally.requests
    }
    let looks = 0
    for await (const hasMore of growingRun(plan, maxRequests, take)) {
      const [baseline, measured] = sides.map((side) => session.resultOf(side))
      const result = { ...measured, error_share: errorShareOf(looks++, !hasMore) }
      const stored = toBaseline(baseline)
      if (hasMore && !session.isStopped && wantsMore(result, { stored, mode: 'ci', tolerances }, true)) continue
      return { baseline, result, verdict: judge(stored, toBaseline(result), tolerances) }
    }
    throw new Error('the run ended without a last look')
  })
}
