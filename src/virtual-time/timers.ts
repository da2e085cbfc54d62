// Timers and clocks, as code in virtual time finds them.
import { performance } from 'node:perf_hooks'
import timers from 'node:timers'
import promises from 'node:timers/promises'
import { NS_PER_MS, NS_PER_SECOND } from '../common/units.ts'
import { type VirtualApi, world } from './world.ts'

type Callback = (...args: unknown[]) => void
type SleepOptions = { signal?: AbortSignal }

const { clock } = world
const realClearTimeout = clearTimeout
const byNumber = new Map<number, VirtualTimer>()
let timerCount = 0

/** What `setTimeout` and its kin return. */
class VirtualTimer {
  private readonly number = ++timerCount
  private readonly schedule: (fire: () => void) => () => void
  private readonly callback: () => void
  private readonly repeats: boolean
  private callOff: (() => void) | undefined
  private isRefed = true

  constructor(schedule: (fire: () => void) => () => void, callback: () => void, repeats = false) {
    this.schedule = schedule
    this.callback = callback
    this.repeats = repeats
    this.refresh()
  }

  refresh(): this {
    this.callOff?.()
    this.callOff = this.schedule(() => {
      if (this.repeats) this.refresh()
      else byNumber.delete(this.number)
      this.callback()
    })
    return this
  }

  close(): this {
    this.callOff?.()
    byNumber.delete(this.number)
    return this
  }

  ref(): this {
    this.isRefed = true
    return this
  }

  unref(): this {
    this.isRefed = false
    return this
  }

  hasRef(): boolean {
    return this.isRefed
  }

  [Symbol.toPrimitive](): number {
    byNumber.set(this.number, this)
    return this.number
  }

  [Symbol.dispose](): void {
    this.close()
  }
}

/** Node's rule. Without it, a chain of zero delays would take no time at all. */
function clampMs(delayMs: unknown): number {
  return Number(delayMs) >= 1 && Number(delayMs) < 2 ** 31 ? Math.floor(Number(delayMs)) : 1
}

function timerFunction(repeats: boolean): (callback: Callback, delayMs?: unknown, ...args: unknown[]) => VirtualTimer {
  return (callback, delayMs, ...args) =>
    new VirtualTimer(
      (fire) => clock.timerAfter(clampMs(delayMs), fire),
      () => callback(...args),
      repeats,
    )
}

const virtualTimeout = timerFunction(false)
const virtualInterval = timerFunction(true)

function virtualImmediate(callback: Callback, ...args: unknown[]): VirtualTimer {
  return new VirtualTimer(
    (fire) => clock.timerAt(clock.nowNs, fire),
    () => callback(...args),
  )
}

function clear(timer: VirtualTimer | NodeJS.Timeout | number | undefined): void {
  if (timer instanceof VirtualTimer) timer.close()
  else if (typeof timer === 'number') byNumber.get(timer)?.close()
  else realClearTimeout(timer)
}

/** Text that is written in the callback is painted in that same frame. */
function virtualFrame(callback: (timeMs: number) => void): number {
  const atNs = world.request?.nextFrameNs?.(clock.nowNs) ?? clock.nowNs
  return Number(
    new VirtualTimer(
      (fire) => clock.timerAt(atNs, fire),
      () => callback(clock.monotonicMs),
    ),
  )
}

function sleep<T>(delayMs: unknown, value?: T, { signal }: SleepOptions = {}): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      timer.close()
      reject(Object.assign(new Error('The operation was aborted', { cause: signal?.reason }), { name: 'AbortError' }))
    }
    const timer = virtualTimeout(() => {
      signal?.removeEventListener('abort', abort)
      resolve(value)
    }, delayMs)
    if (signal?.aborted) abort()
    else signal?.addEventListener('abort', abort, { once: true })
  })
}

async function* ticks(delayMs: unknown, value?: unknown, options?: SleepOptions): AsyncGenerator {
  for (let dueMs = clock.dateMs + clampMs(delayMs); ; dueMs += clampMs(delayMs)) {
    yield dueMs > clock.dateMs ? await sleep(dueMs - clock.dateMs, value, options) : value
  }
}

function timeoutSignal(delayMs: number): AbortSignal {
  const controller = new AbortController()
  virtualTimeout(
    () => controller.abort(new DOMException('The operation was aborted due to timeout', 'TimeoutError')),
    delayMs,
  )
  return controller.signal
}

function nowNs(): bigint {
  // As one double, the nanoseconds of many hours would lose their last digits.
  return BigInt(clock.requestStartMs) * BigInt(NS_PER_MS) + BigInt(Math.round(clock.nowNs))
}

const hrtime = Object.assign(
  ([seconds, nanoseconds]: [number, number] = [0, 0]): [number, number] => {
    const second = BigInt(NS_PER_SECOND)
    const elapsedNs = nowNs() - BigInt(seconds) * second - BigInt(nanoseconds)
    return [Number(elapsedNs / second), Number(elapsedNs % second)]
  },
  { bigint: nowNs },
)

const dateNow = (): number => clock.dateMs
const VirtualDate = new Proxy(Date, {
  construct: (RealDate, args, target) => Reflect.construct(RealDate, args.length > 0 ? args : [clock.dateMs], target),
  apply: (RealDate) => new RealDate(clock.dateMs).toString(),
  get: (RealDate, key) => (key === 'now' ? dateNow : Reflect.get(RealDate, key)),
})

const timerApis = (owner: object): VirtualApi[] => [
  [owner, 'setTimeout', () => virtualTimeout],
  [owner, 'setInterval', () => virtualInterval],
  [owner, 'setImmediate', () => virtualImmediate],
  [owner, 'clearTimeout', () => clear],
  [owner, 'clearInterval', () => clear],
  [owner, 'clearImmediate', () => clear],
]

/** Named imports of these modules need their own care: see scope.ts. */
export const moduleTimerApis: readonly VirtualApi[] = [
  ...timerApis(timers),
  [promises, 'setTimeout', () => sleep],
  [promises, 'setInterval', () => ticks],
]

export const globalTimerApis: readonly VirtualApi[] = [
  ...timerApis(globalThis),
  // Code on a server must go on finding none.
  [globalThis, 'requestAnimationFrame', (outside) => (world.request?.nextFrameNs ? virtualFrame : outside)],
  [globalThis, 'cancelAnimationFrame', (outside) => (world.request?.nextFrameNs ? clear : outside)],
  [promises.scheduler, 'wait', () => (delayMs: number, options?: SleepOptions) => sleep(delayMs, undefined, options)],
  [AbortSignal, 'timeout', () => timeoutSignal],
  [globalThis, 'Date', () => VirtualDate],
  // Another library's fake may stand in for the global.
  [globalThis, 'performance', () => performance],
  [performance, 'now', () => () => clock.monotonicMs],
  [process, 'hrtime', () => hrtime],
]
