import { checkNumber } from '../common/check-number.ts'
import { badOption } from '../common/error.ts'
import { currentRequest } from './current.ts'

/** A time in milliseconds, or a range from which each call draws evenly. */
export type Delay = number | { minMs: number; maxMs: number }

const RANGE = { min: 0, max: 3_600_000 }

/**
 * Stands in for something slow, such as a database, a search or a tool. Each name has its own seeded draws, so no other
 * code changes them. Outside a benchmark it really waits, for the middle of the range.
 *
 * @example vi.mock('./search.ts', () => ({ search: () => delay('search', { minMs: 80, maxMs: 300 }, ['A result']) }))
 */
export async function delay<T = undefined>(name: string, time: Delay, value?: T): Promise<T> {
  const { minMs, maxMs } = typeof time === 'number' ? { minMs: time, maxMs: time } : { ...time }
  if (typeof name !== 'string' || minMs === undefined || maxMs === undefined) {
    throw badOption("delay() takes a name and a time, as in delay('search', { minMs: 80, maxMs: 300 })")
  }
  checkNumber(`the least delay of ${name}`, minMs, RANGE)
  checkNumber(`the longest delay of ${name}`, maxMs, { ...RANGE, min: minMs })
  const share = currentRequest()?.random(`delay ${name}`)() ?? 0.5
  await new Promise((resolve) => setTimeout(resolve, Math.round(minMs + share * (maxMs - minMs))))
  // oxlint-disable-next-line no-unsafe-type-assertion -- T is undefined when no value is given
  return value as T
}
