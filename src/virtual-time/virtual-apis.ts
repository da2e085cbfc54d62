import { performance } from 'node:perf_hooks'
import timers from 'node:timers'
import promises from 'node:timers/promises'
import { NS_PER_MS, NS_PER_SECOND } from '../common/units.ts'
import type { VirtualClock } from './clock.ts'

/** A property, and what code on a virtual clock finds there. */
export type VirtualApi = [owner: object, key: string, onClock: (clock: VirtualClock) => unknown]

type Callback = (...args: unknown[]) => void
type SleepOptions = { signal?: AbortSignal }

/** Node's rule. The fake clock would let a chain of zero delays take no time at all. */
function clampMs(delayMs: unknown): number {
  return Number(delayMs) >= 1 && Number(delayMs) < 2 ** 31 ? Number(delayMs) : 1
}

function sleep<T>(
  clock: VirtualClock,
  delayMs: unknown,
  value?: T,
  { signal }: SleepOptions = {},
): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      clock.timers.clearTimeout(timer)
      reject(Object.assign(new Error('The operation was aborted', { cause: signal?.reason }), { name: 'AbortError' }))
    }
    const timer = clock.timers.setTimeout(() => {
      signal?.removeEventListener('abort', abort)
      resolve(value)
    }, clampMs(delayMs))
    if (signal?.aborted) abort()
    else signal?.addEventListener('abort', abort, { once: true })
  })
}

async function* ticks(clock: VirtualClock, delayMs: unknown, value?: unknown, options?: SleepOptions): AsyncGenerator {
  for (let dueMs = clock.timers.now + clampMs(delayMs); ; dueMs += clampMs(delayMs)) {
    yield dueMs > clock.timers.now ? await sleep(clock, dueMs - clock.timers.now, value, options) : value
  }
}

function timeoutSignal(clock: VirtualClock, delayMs: number): AbortSignal {
  const controller = new AbortController()
  const reason = (): DOMException => new DOMException('The operation was aborted due to timeout', 'TimeoutError')
  clock.timers.setTimeout(() => controller.abort(reason()), clampMs(delayMs))
  return controller.signal
}

function hrtimeOf(clock: VirtualClock): NodeJS.HRTime {
  const bigint = (): bigint => BigInt(Math.round(clock.monotonicMs * NS_PER_MS))
  const hrtime = ([seconds, nanoseconds]: [number, number] = [0, 0]): [number, number] => {
    const elapsedNs = Number(bigint()) - seconds * NS_PER_SECOND - nanoseconds
    return [Math.floor(elapsedNs / NS_PER_SECOND), elapsedNs % NS_PER_SECOND]
  }
  return Object.assign(hrtime, { bigint })
}

const timerApis = (owner: object): VirtualApi[] => [
  ...(['setTimeout', 'setInterval'] as const).map((key): VirtualApi => [
    owner,
    key,
    (clock) =>
      (callback: Callback, delayMs: unknown, ...args: unknown[]) =>
        clock.timers[key](callback, clampMs(delayMs), ...args),
  ]),
  ...(['clearTimeout', 'clearInterval', 'setImmediate', 'clearImmediate'] as const).map((key): VirtualApi => [
    owner,
    key,
    (clock) => clock.timers[key],
  ]),
]

/** Named imports of these modules need their own care: see scope.ts. */
export const moduleApis: readonly VirtualApi[] = [
  ...timerApis(timers),
  [promises, 'setTimeout', (clock) => sleep.bind(undefined, clock)],
  [promises, 'setInterval', (clock) => ticks.bind(undefined, clock)],
]

export const otherApis: readonly VirtualApi[] = [
  ...timerApis(globalThis),
  [
    promises.scheduler,
    'wait',
    (clock) => (delayMs: number, options?: SleepOptions) => sleep(clock, delayMs, undefined, options),
  ],
  [AbortSignal, 'timeout', (clock) => timeoutSignal.bind(undefined, clock)],
  [globalThis, 'Date', (clock) => clock.timers.Date],
  // Another library's fake may stand in for the global.
  [globalThis, 'performance', () => performance],
  [performance, 'now', (clock) => () => clock.monotonicMs],
  [process, 'hrtime', hrtimeOf],
  [Math, 'random', (clock) => clock.random],
]
