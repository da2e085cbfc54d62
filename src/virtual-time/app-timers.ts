// Timers that the app sets as it loads, such as a job queue's interval or a batcher's. They serve its requests, so a run
// takes them into virtual time. Afterwards they may still hold a request's work, so they stay off the network.
import { executionAsyncResource } from 'node:async_hooks'
import { nextTick } from './patch.ts'
import { adoptTimer, type NodeTimer, releaseTimer } from './timers.ts'
import { type Place, place, scope, world } from './world.ts'

/** A single wait that is longer is taken for a deadline, such as a script's own, which must not come early. */
const MAX_ADOPTED_WAIT_MS = 5000
const MAX_FRAMES = 30

/** Each timer that was set outside virtual time since we took hold, and whose it is. */
const owners = new WeakMap<NodeTimer, Place>()
const appTimers = new Set<NodeTimer>()
let hasRun = false

export function noteAppTimer(timer: NodeTimer): void {
  const owner = owners.getOrInsertComputed(timer, () => place() ?? (isSetAtImport(timer) ? 'app' : 'outside'))
  if (owner === 'outside') return
  // A loop that polls sets a new timer each time.
  if (appTimers.size % 256 === 255) forgetEnded()
  appTimers.add(timer)
}

/** What an app's timer does, and all that it wakes, is the app's too. */
export function noteFiringTimer(): void {
  const timer = executionAsyncResource()
  if (!isTimer(timer)) return
  // One that we never saw was set before we took hold, so by a module as it loaded.
  const owner = owners.get(timer) ?? (hasRun ? 'leftover' : 'app')
  if (owner === 'outside') return
  if (owner === 'leftover') scope.enterWith(owner)
  world.turn = owner
  // A tick that a microtask queues comes after all the microtasks.
  void Promise.resolve().then(() => nextTick(() => (world.turn = undefined)))
}

/** Takes the app's timers into virtual time, until the result is disposed. */
export function adoptAppTimers(): Disposable {
  hasRun = true
  forgetEnded()
  for (const timer of appTimers) owners.set(timer, 'leftover')
  const adopted = [...appTimers].filter((timer) => timer._repeat || timer._idleTimeout <= MAX_ADOPTED_WAIT_MS)
  adopted.forEach(adoptTimer)
  return { [Symbol.dispose]: () => adopted.forEach(releaseTimer) }
}

function isTimer(resource: object): resource is NodeTimer {
  return '_onTimeout' in resource
}

function forgetEnded(): void {
  for (const timer of appTimers) if (timer._destroyed) appTimers.delete(timer)
}

function isSetAtImport(timer: NodeTimer): boolean {
  // A script that is waiting for its gate has done its imports.
  if (world.measurements > 0) return false
  const frames = usersFrames()
  // An app that first connects to something sets its intervals later, but still before the first run.
  if (timer._repeat && !hasRun) return frames.length > 0
  // A module's body is a function without a name, which starts on its first line.
  return frames.some((frame) => !frame.getFunctionName() && Number(frame.getEnclosingLineNumber()) <= 1)
}

/** The calls that led here, without those of Node and of this folder. */
function usersFrames(): NodeJS.CallSite[] {
  // oxlint-disable-next-line unbound-method -- it is only put back
  const { prepareStackTrace, stackTraceLimit } = Error
  const trace = { stack: [] as NodeJS.CallSite[] }
  try {
    Object.assign(Error, { prepareStackTrace: (_: Error, frames: unknown) => frames, stackTraceLimit: MAX_FRAMES })
    Error.captureStackTrace(trace, noteAppTimer)
    // The first is the hook.
    return trace.stack.slice(1).filter((frame) => !frame.isAsync() && /^(?!node:)./.test(frame.getFileName() ?? ''))
  } finally {
    Object.assign(Error, { prepareStackTrace, stackTraceLimit })
  }
}
