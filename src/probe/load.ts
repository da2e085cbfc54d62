import { setImmediate, setTimeout } from 'node:timers/promises'
import { checkNumber } from '../common/check-number.ts'
import { StreamfeelError } from '../common/error.ts'
import { randomStream } from '../pipeline/random.ts'
import { assertKnown } from '../common/unknown-name.ts'

export interface LoadOptions {
  /** Requests in flight. Default 1. */
  concurrency?: number
  /** Requests a second, sent whether or not earlier ones have finished. */
  rate?: number
  /** How a rate spaces them. Default `constant`. */
  arrivals?: 'constant' | 'poisson'
  /** Seeds Poisson arrivals. Default 1. */
  seed?: number
  /** Default 30, or twice the concurrency, unless there is a duration. */
  requests?: number
  /** No request starts after this long. */
  durationSeconds?: number
  /** Requests that go first and are not recorded. Default 0. */
  warmup?: number
}

export const LOAD_KEYS = ['concurrency', 'rate', 'arrivals', 'seed', 'requests', 'durationSeconds', 'warmup']

export type Load = Required<Omit<LoadOptions, 'rate'>> & { rate: number | undefined }

const DEFAULT_REQUESTS = 30
const MAX_IN_FLIGHT = 10_000

export function resolveLoad(options: LoadOptions): Load {
  const { concurrency = 1, rate, arrivals = 'constant', seed = 1, durationSeconds = Infinity, warmup = 0 } = options
  checkNumber('concurrency', concurrency, { min: 1, max: MAX_IN_FLIGHT, isWhole: true })
  checkNumber('rate', rate, { min: 0.001, max: 10_000 })
  checkNumber('requests', options.requests, { min: 1, max: 1e8, isWhole: true })
  checkNumber('durationSeconds', options.durationSeconds, { min: 0.001, max: 1e6 })
  checkNumber('warmup', warmup, { min: 0, max: 1e6, isWhole: true })
  assertKnown('arrivals', arrivals, ['constant', 'poisson'])
  if (rate === undefined ? options.arrivals !== undefined : options.concurrency !== undefined) {
    throw new StreamfeelError('bad_option', 'give either a concurrency, or a rate and its arrivals')
  }
  const { requests = durationSeconds < Infinity ? Infinity : Math.max(DEFAULT_REQUESTS, 2 * concurrency) } = options
  return { concurrency, rate, arrivals, seed, requests, durationSeconds, warmup }
}

/** Calls `send` as the load says, and waits for every call. */
export async function applyLoad(
  load: Load,
  send: () => Promise<void>,
  signal: AbortSignal,
  onProgress?: (fraction: number) => void,
): Promise<void> {
  const { rate, requests } = load
  const startMs = performance.now()
  const shareAt = (ms: number): number => (ms - startMs) / 1000 / load.durationSeconds
  const random = randomStream(load.seed, 0, 'arrivals')
  let [inFlight, finished] = [0, 0]
  let wake: (() => void) | undefined
  const untilFewerThan = async (count: number): Promise<void> => {
    // oxlint-disable-next-line no-unmodified-loop-condition -- a finished request lowers it
    while (inFlight >= count) await new Promise<void>((resolve) => (wake = resolve))
  }
  for (let sent = 0, dueMs = startMs; sent < requests && shareAt(dueMs) < 1; sent++) {
    await untilFewerThan(rate === undefined ? load.concurrency : MAX_IN_FLIGHT)
    // Opening many connections in one turn of the loop would hold up the reads of the others.
    const waitMs = dueMs - performance.now()
    await (waitMs >= 1 ? setTimeout(waitMs, undefined, { signal }).catch(() => {}) : setImmediate())
    if (signal.aborted || (rate === undefined && shareAt(performance.now()) >= 1)) break
    inFlight++
    void send().then(() => {
      inFlight--
      onProgress?.(Math.min(1, Math.max(++finished / requests, shareAt(performance.now()))))
      wake?.()
    })
    if (rate !== undefined) dueMs += (1000 / rate) * (load.arrivals === 'poisson' ? -Math.log(1 - random()) : 1)
  }
  await untilFewerThan(1)
}
