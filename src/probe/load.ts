import { setMaxListeners } from 'node:events'
import { setImmediate, setTimeout } from 'node:timers/promises'
import { checkNumber } from '../common/check-number.ts'
import { badOption } from '../common/error.ts'
import { assertKnown, keysOf } from '../common/unknown-name.ts'
import type { Load } from '../generated/timing-record.ts'
import { randomExponential, randomStream } from '../pipeline/random.ts'

const ARRIVALS = ['constant', 'poisson'] as const

/** How many requests are sent, and how fast. */
export interface LoadOptions {
  /** Requests in flight, up to 10,000. Default 1. With a rate it is a cap, and there is none by default. */
  concurrency?: number
  /** Requests a second, sent whether or not earlier ones have finished. */
  rate?: number
  /** How a rate spaces them. Default `constant`. */
  arrivals?: (typeof ARRIVALS)[number]
  /** Seeds Poisson arrivals and generated prompts. Default 1. */
  seed?: number
  /** Default 30, or twice the concurrency, unless there is a duration. */
  requests?: number
  /** No request starts after this long. */
  durationSeconds?: number
  /** Requests that go first and are not recorded. Default 0. */
  warmup?: number
}

export const LOAD_KEYS = keysOf<LoadOptions>({
  concurrency: true,
  rate: true,
  arrivals: true,
  seed: true,
  requests: true,
  durationSeconds: true,
  warmup: true,
})

export interface LoadPlan extends Required<Pick<LoadOptions, 'seed' | 'requests' | 'durationSeconds' | 'warmup'>> {
  load: Load
}

const DEFAULT_REQUESTS = 30
const MAX_IN_FLIGHT = 10_000

export function planLoad(options: LoadOptions): LoadPlan {
  const { rate, arrivals = 'constant', seed = 1, durationSeconds = Infinity, warmup = 0 } = options
  const { concurrency = rate === undefined ? 1 : undefined } = options
  checkNumber('concurrency', concurrency, { min: 1, max: MAX_IN_FLIGHT, isWhole: true })
  checkNumber('rate', rate, { min: 0.001, max: 10_000 })
  checkNumber('requests', options.requests, { min: 1, max: 1e8, isWhole: true })
  checkNumber('durationSeconds', options.durationSeconds, { min: 0.001, max: 1e6 })
  checkNumber('warmup', warmup, { min: 0, max: 1e6, isWhole: true })
  assertKnown('arrivals', arrivals, ARRIVALS)
  if (rate === undefined && options.arrivals !== undefined) throw badOption('arrivals need a rate')
  const defaultRequests = durationSeconds < Infinity ? Infinity : Math.max(DEFAULT_REQUESTS, 2 * (concurrency ?? 1))
  const { requests = defaultRequests } = options
  const load = {
    ...(concurrency && { concurrency }),
    ...(rate && { rate }),
    ...(arrivals !== 'constant' && { arrivals }),
  }
  return { load, seed, requests, durationSeconds, warmup }
}

/** What one simulated user can ask of the load. */
export interface LoadControl {
  /** Waits until one more request may go, for a conversation's next turn. False when the run is over. */
  nextRequest(this: void, thinkMs: number): Promise<boolean>
  /** Starts no request for this long, as a server's Retry-After asks. */
  pause(this: void, ms: number): void
  /** Aborts when the run is stopped, or a user has thrown. */
  signal: AbortSignal
}

export interface LoadHooks {
  signal?: AbortSignal
  onProgress?: (fraction: number) => void
}

/**
 * Starts users as the load says, and waits for them all. Each sends at least one request. The first error stops the
 * rest.
 */
export async function applyLoad(
  plan: LoadPlan,
  user: (control: LoadControl) => Promise<void>,
  hooks: LoadHooks,
): Promise<void> {
  const { rate, arrivals, concurrency = MAX_IN_FLIGHT } = plan.load
  const failure = new AbortController()
  const signal = AbortSignal.any([failure.signal, ...(hooks.signal ? [hooks.signal] : [])])
  setMaxListeners(0, signal)
  const startMs = performance.now()
  const endMs = startMs + 1000 * plan.durationSeconds
  const random = randomStream(plan.seed, 0, 'arrivals')
  let sent = 0
  let active = 0
  let pausedUntilMs = 0
  let wake: (() => void) | undefined

  /** Takes one request from the budget, at `dueMs` or when a pause ends. */
  async function admit(dueMs: number): Promise<boolean> {
    const isOver = (): boolean => signal.aborted || sent >= plan.requests || Math.max(dueMs, pausedUntilMs) >= endMs
    // Opening many connections in one turn of the loop would hold up the reads of the others.
    await setImmediate()
    while (!isOver()) {
      const waitMs = Math.max(dueMs, pausedUntilMs) - performance.now()
      if (waitMs < 1) break
      await setTimeout(waitMs, undefined, { signal }).catch(() => {})
    }
    if (isOver()) return false
    sent++
    const shareOfRequests = (sent - active) / plan.requests
    const shareOfTime = (performance.now() - startMs) / (endMs - startMs)
    hooks.onProgress?.(Math.min(1, Math.max(shareOfRequests, shareOfTime)))
    return true
  }

  async function untilFewerThan(count: number): Promise<void> {
    // oxlint-disable-next-line no-unmodified-loop-condition -- a user who finishes lowers it
    while (active >= count) await new Promise<void>((resolve) => (wake = resolve))
  }

  const control: LoadControl = {
    nextRequest: (thinkMs) => admit(performance.now() + thinkMs),
    pause(ms) {
      pausedUntilMs = Math.max(pausedUntilMs, performance.now() + ms)
    },
    signal,
  }
  for (let dueMs = startMs; ;) {
    const wasFull = active >= concurrency
    await untilFewerThan(concurrency)
    // After a wait for room or for a pause, the schedule goes on from now, and does not catch up in a burst.
    if (rate === undefined || wasFull) dueMs = Math.max(dueMs, performance.now())
    if (!(await admit(dueMs))) break
    dueMs = Math.max(dueMs, pausedUntilMs)
    active++
    void user(control)
      .catch((error: unknown) => failure.abort(error))
      .finally(() => {
        active--
        wake?.()
      })
    if (rate !== undefined) dueMs += (1000 / rate) * (arrivals === 'poisson' ? randomExponential(random) : 1)
  }
  await untilFewerThan(1)
  failure.signal.throwIfAborted()
}
