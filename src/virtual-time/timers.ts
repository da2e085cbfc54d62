// A timer in virtual time is Node's own, whichever function made it, so it behaves as Node's do. It is only taken off
// the real clock, and fired by ours.
import { AsyncResource } from 'node:async_hooks'
import { addAbortListener } from 'node:events'
import timers from 'node:timers'
import { NS_PER_MS } from '../common/units.ts'
import { nextTick, type Wrapper, wrapWhen } from './patch.ts'
import { isVirtual, scope, world } from './world.ts'

/** The fields in which Node keeps a timer. */
export interface NodeTimer extends NodeJS.Timeout {
  /** Null or undefined once it is cleared. */
  _onTimeout: (...args: unknown[]) => void
  _timerArgs: unknown[] | undefined
  /** Its delay in milliseconds. */
  _idleTimeout: number
  /** An interval's period. */
  _repeat: number | null
  /** It is off the real clock: it has fired, or was cleared. */
  _destroyed: boolean
}

interface Waiting {
  callOff: () => void
  /** The async context of the code that set the timer. */
  context: AsyncResource
  /** Which request set it, if one did. Any other's timer is no sign that this request is still at work. */
  requestStartMs: number | undefined
}

const { clock } = world
const { clearTimeout } = timers
const waiting = new WeakMap<NodeTimer, Waiting>()
const stillReal: NodeTimer[] = []
/** When a timer of the request's own last fired. */
let lastFiredMs = 0

export function msSinceLastTimer(): number {
  return clock.monotonicMs - lastFiredMs
}

/** Node announces a timer when it is made, and when it is refreshed while off the real clock, as ours always are. */
export function noteTimer(timer: NodeTimer): void {
  const previous = waiting.get(timer)
  previous?.callOff()
  if (!isVirtual()) return void waiting.delete(timer)
  schedule(
    timer,
    previous?.context ?? new AsyncResource('VirtualTimer'),
    previous ? previous.requestStartMs : clock.requestStartMs,
  )
  // Node has not finished setting it up.
  if (stillReal.push(timer) === 1) nextTick(() => stillReal.splice(0).forEach(takeOffRealClock))
}

/** Moves a timer from the real clock to ours. Its wait starts again. */
export function adoptTimer(timer: NodeTimer): void {
  schedule(
    timer,
    scope.run('virtual', () => new AsyncResource('VirtualTimer')),
    undefined,
  )
  takeOffRealClock(timer)
}

/** Moves it back, if it is still to fire. */
export function releaseTimer(timer: NodeTimer): void {
  if (waiting.has(timer) && isSet(timer)) timer.refresh()
}

function isSet(timer: NodeTimer): boolean {
  return Boolean(timer._onTimeout)
}

function schedule(timer: NodeTimer, context: AsyncResource, requestStartMs: number | undefined): void {
  // Timers tick in whole milliseconds, as Node's do.
  const atNs = (Math.floor(clock.nowNs / NS_PER_MS) + Math.trunc(timer._idleTimeout)) * NS_PER_MS
  const fire = (): void => {
    waiting.delete(timer)
    if (timer.hasRef() && requestStartMs === clock.requestStartMs) lastFiredMs = clock.monotonicMs
    try {
      context.runInAsyncScope(timer._onTimeout, timer, ...(timer._timerArgs ?? []))
    } finally {
      if (timer._repeat && isSet(timer) && !waiting.has(timer)) schedule(timer, context, requestStartMs)
    }
  }
  waiting.set(timer, { callOff: clock.timerAt(atNs, fire, () => isSet(timer)), context, requestStartMs })
}

let hasIdKey: symbol | undefined

/** Leaves the timer as one that has fired: it can still be cleared or refreshed, and keeps no process alive. */
function takeOffRealClock(timer: NodeTimer): void {
  if (timer._destroyed) return
  const { _onTimeout, _timerArgs, _idleTimeout } = timer
  // Otherwise Node would forget the timer's number, and clearTimeout(number) would do nothing.
  hasIdKey ??= Object.getOwnPropertySymbols(timer).find(({ description }) => description === 'kHasPrimitive')
  if (hasIdKey) Reflect.set(timer, hasIdKey, false)
  clearTimeout(timer)
  Object.assign(timer, { _onTimeout, _timerArgs, _idleTimeout })
}

/** Node ignores the signal of a timer that is off the real clock, so ours is put back on just before Node looks. */
export function wrapAbortableWaits(): void {
  const abortable: Wrapper = (real, self, args) => {
    const signal: AbortSignal | undefined = args.at(-1)?.signal
    if (signal?.aborted !== false) return real.apply(self, args)
    let timer: NodeTimer | undefined
    const listener = addAbortListener(signal, () => timer?.refresh())
    const wait: Promise<unknown> = real.apply(self, args)
    timer = stillReal.at(-1)
    return wait.finally(() => listener[Symbol.dispose]())
  }
  wrapWhen(isVirtual, timers.promises, 'setTimeout', abortable)
  wrapWhen(isVirtual, Object.getPrototypeOf(timers.promises.scheduler), 'wait', abortable)
}
