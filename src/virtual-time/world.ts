import { AsyncLocalStorage } from 'node:async_hooks'
import { type CurrentRequest, provideCurrentRequest } from '../model/current.ts'
import type { Provider } from '../model/providers/provider.ts'
import { VirtualClock } from './clock.ts'

/** The request that is being run. */
export interface VirtualRequest extends CurrentRequest {
  /** For code on the client: the time of the first frame after this one. */
  nextFrameNs?(this: void, nowNs: number): number
  /** For code on the client: the dialect of its own server, which answers every call. */
  ownServer?: Provider
}

/** One for the process, because modules are: a timer that one benchmark leaves can be what the next one waits for. */
export const world = {
  clock: new VirtualClock(),
  request: undefined as VirtualRequest | undefined,
  /** What the code did that virtual time cannot follow. */
  untimeable: undefined as Error | undefined,
  /** The code queued something for a real turn of the event loop, which must come before time moves. */
  hasYielded: false,
}

/** Only code that descends from a run is in virtual time. Other tests, and other fake timers, keep their own. */
export const scope = new AsyncLocalStorage<true>()

export function isVirtual(): boolean {
  return scope.getStore() === true
}

provideCurrentRequest(() => (isVirtual() ? world.request : undefined))

/** Notes that the code did something that virtual time cannot follow. The error's stack shows where. */
export function markUntimeable(cause: string): Error {
  world.untimeable ??= new Error(cause)
  return world.untimeable
}

/** A property to replace. `inside` takes its real value, and gives the one that code in virtual time sees. */
// oxlint-disable-next-line no-explicit-any -- each entry knows the type of its own property
export type VirtualApi = [owner: object, key: string, inside: (outside: any) => unknown]

/** A function of an API that is wrapped. */
export type Method = (this: unknown, ...args: unknown[]) => unknown
