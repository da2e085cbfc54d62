import { AsyncLocalStorage } from 'node:async_hooks'
import { type CurrentRequest, provideCurrentRequest } from '../model/current.ts'
import type { Speaker } from '../dialects/speaker.ts'
import type { Respond } from '../model/listen.ts'
import type { Random } from '../pipeline/random.ts'
import { VirtualClock } from './clock.ts'
import type { Stub } from './stubs.ts'
import type { Unreachable } from './unreachable.ts'

/** The request that is being run. */
export interface VirtualRequest extends CurrentRequest {
  /** The stream behind `crypto`. It differs when one request is played twice, so that no id comes again. */
  randomIds: Random
  /** Answers a call of the model. */
  respond: Respond
  /** What the code logs is dropped. */
  isQuiet: boolean
  stubs: readonly Stub[]
  unreachable: Unreachable
  /** For code on the client: the time of the first frame after this one. */
  nextFrameNs?(this: void, nowNs: number): number
  /** For code on the client: the dialect of its own server, which answers every POST. */
  ownServer?: Speaker
}

/**
 * Whose code is running.
 * - `virtual`: a request's. It has the virtual clock, and no network.
 * - `app`: that of a timer which a module set as it loaded, before any run.
 * - `leftover`: the same after a run. It has the real clock, but no network, since it may hold a request's work.
 * - `outside`: ours or the test runner's.
 */
export type Place = 'virtual' | 'app' | 'leftover' | 'outside'

/** One for the process, because modules are: a timer that one benchmark leaves can be what the next one waits for. */
export const world = {
  clock: new VirtualClock(),
  request: undefined as VirtualRequest | undefined,
  /** Whose turn of the event loop this is. Code that a turn wakes belongs to it, wherever it began. */
  turn: undefined as Place | undefined,
  /** What the code did that virtual time cannot follow. */
  untimeable: undefined as Error | undefined,
  /** The code queued something for a real turn of the event loop, which must come before time moves. */
  hasYielded: false,
  /** How many measurements are under way. */
  measurements: 0,
  /** It is certain that no module of the user's was loaded before virtual time took hold. */
  wasFirst: false,
}

/** Code that descends from a run is in virtual time. Other tests, and other fake timers, keep their own. */
export const scope = new AsyncLocalStorage<Place>()

export function place(): Place | undefined {
  return scope.getStore() ?? world.turn
}

export function isVirtual(): boolean {
  return place() === 'virtual'
}

/** Whether the running code must be kept off the network. */
export function isSealed(): boolean {
  const current = place()
  return current === 'virtual' || current === 'leftover'
}

/** The request that the running code serves, if any. */
export function runningRequest(): VirtualRequest | undefined {
  return isVirtual() ? world.request : undefined
}

provideCurrentRequest(runningRequest)

/** Runs a measurement of any kind. Its own timers and sockets are real, even beside a run in virtual time. */
export function whileMeasuring<T>(action: () => Promise<T>): Promise<T> {
  world.measurements++
  return scope.run('outside', action).finally(() => world.measurements--)
}

/** Notes that the code did something that virtual time cannot follow. The error's stack shows where. */
export function markUntimeable(cause: string): Error {
  const error = new Error(cause)
  if (isVirtual()) world.untimeable ??= error
  return error
}
