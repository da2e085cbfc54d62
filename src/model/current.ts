import type { Random } from '../pipeline/random.ts'
import type { StandIn } from './stand-in.ts'

/** What code that runs in virtual time can reach of the request that it serves. */
export interface CurrentRequest {
  standIn: StandIn
  /** The request's own seeded stream for a name. Asking again gives the same stream, further on. */
  random(name: string): Random
}

/**
 * It is global because a test runner can load this module twice, and it imports nothing so that browsers can load it.
 */
const KEY = Symbol.for('streamfeel.currentRequest')

export function provideCurrentRequest(get: () => CurrentRequest | undefined): void {
  Reflect.set(globalThis, KEY, get)
}

/** Undefined outside a run. */
export function currentRequest(): CurrentRequest | undefined {
  return Reflect.get(globalThis, KEY)?.()
}
