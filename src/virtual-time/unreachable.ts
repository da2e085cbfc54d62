// Calls that nothing answers in virtual time.
import { isObject } from '../common/objects.ts'
import { isVirtual } from './world.ts'

export interface UnreachableCall {
  /** What was called, in words. Calls of one target are treated alike. */
  target: string
  /** For an HTTP call, a stub that would answer it. */
  stubLine?: string
  /** Gives the caller this error. */
  fail(error: Error): void
}

const MAX_CAUSES = 8
const refusals = new WeakSet<object>()

/** The error of a server that cannot be reached. */
export function refusalOf(target: string): Error {
  const why = isVirtual()
    ? 'nothing reaches the network in virtual time'
    : "a timer that was set at import may hold a benchmark's work, so it is kept off the network. Import streamfeel before the app's own modules, and such timers serve its requests"
  const error = Object.assign(new Error(`connect ECONNREFUSED ${target} (streamfeel: ${why})`), {
    code: 'ECONNREFUSED',
    syscall: 'connect',
  })
  refusals.add(error)
  return error
}

/** Whether this error, or one of its causes, is ours. */
export function isRefusal(error: unknown, depth = 0): boolean {
  return isObject(error) && depth < MAX_CAUSES && (refusals.has(error) || isRefusal(error.cause, depth + 1))
}

/**
 * One request's unanswered calls. Some fail at once, and the others are held until the reply has ended. A reply that is
 * the same either way waits for none of them.
 */
export class Unreachable {
  /** The first call of each target. */
  readonly calls = new Map<string, UnreachableCall>()
  /** The targets that were held. */
  readonly heldTargets = new Set<string>()
  private readonly held: UnreachableCall[] = []
  private shouldHold: (target: string) => boolean

  constructor(shouldHold: (target: string) => boolean) {
    this.shouldHold = shouldHold
  }

  add(call: UnreachableCall): void {
    this.calls.getOrInsert(call.target, call)
    if (!this.shouldHold(call.target)) return call.fail(refusalOf(call.target))
    this.heldTargets.add(call.target)
    this.held.push(call)
  }

  /** Whether a connection here has failed already. The next one is refused outright, so that its client backs off. */
  isRefused(address: string): boolean {
    return this.calls.has(address) && !this.shouldHold(address)
  }

  /** The reply has ended. */
  failHeld(): void {
    this.shouldHold = () => false
    for (const call of this.held.splice(0)) call.fail(refusalOf(call.target))
  }
}
