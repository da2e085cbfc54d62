import { checkNumber } from '../common/check-number.ts'
import type { LoadPlan } from './load.ts'

/** Eight times the first batch, and enough for ragged traffic however small that was. */
const GROWTH = 8
const MIN_CAP = 240

export function checkMaxRequests(maxRequests: number | undefined, requests = 1): void {
  checkNumber('maxRequests', maxRequests, { min: requests, max: 1e6, isWhole: true })
}

/**
 * Takes the plan's requests, and then doubles the count each time that it is asked for more, up to a cap.
 * It gives whether more could follow. `take` returns how many requests there are in all.
 */
export async function* growingRun(
  plan: LoadPlan,
  maxRequests: number | undefined,
  take: (plan: LoadPlan) => Promise<number>,
): AsyncGenerator<boolean> {
  let count = await take(plan)
  const cap = maxRequests ?? Math.max(MIN_CAP, GROWTH * count)
  while (count > 0 && count < cap) {
    yield true
    const before = count
    count = await take({ ...plan, requests: Math.min(count, cap - count), durationSeconds: Infinity, warmup: 0 })
    // It was stopped.
    if (count === before) break
  }
  yield false
}
