import type { Result } from '../generated/results.ts'
import { type LoadOptions, planLoad } from './load.ts'
import { type ProbeOptions, withSession } from './session.ts'

/**
 * Measures a live endpoint under one load. A request that fails is a recorded outcome, not an error.
 *
 * @example await probe({ url, dialect: 'openai-chat', model: 'llama', prompt: 'Hello', concurrency: 8 })
 */
export async function probe(options: ProbeOptions): Promise<Result> {
  const [result] = await sweep(options, [{}])
  return result
}

/**
 * One result for each load. No prompt repeats from one load to the next while unused ones remain.
 *
 * @example await sweep(options, [{ concurrency: 1 }, { concurrency: 8 }])
 */
export function sweep(options: ProbeOptions, loads: readonly LoadOptions[]): Promise<Result[]> {
  return withSession(options, async (session) => {
    const results: Result[] = []
    for (const plan of loads.map((load) => planLoad({ ...options, ...load }))) {
      if (session.isStopped && results.length > 0) break
      const series = session.newSeries(plan.load)
      await session.take(plan, series)
      results.push(session.resultOf(series))
    }
    return results
  })
}
