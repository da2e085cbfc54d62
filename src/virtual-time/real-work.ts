// Work that ends in real time. What is short and local is waited for, and takes no virtual time. Any other kind is an
// error, since its end could lose a race against a timer that it would win.
import { AsyncResource, asyncWrapProviders } from 'node:async_hooks'
import { webcrypto } from 'node:crypto'
import { clearImmediate } from 'node:timers'
import type { Json } from '../dialects/dialect.ts'
import { type Wrapper, wrapWhen } from './patch.ts'
import { isVirtual, markUntimeable, scope, world } from './world.ts'

// Node tells the kind of work only by the name of its async resource, as `asyncWrapProviders` lists them.

/** Such as FSREQCALLBACK and FSREQPROMISE. */
const FILE_WORK = /^(?:FSREQ|FILEHANDLECLOSE)/
/** Such as PBKDF2REQUEST and SIGNREQUEST. */
const CRYPTO_WORK = /(?<!^HTTPCLIENT)REQUEST$/
/** Handles that do nothing by themselves, or only in memory, and the writes by which code logs. */
const NO_WORK =
  /^(?:HTTP|JSSTREAM|STREAMPIPE|BLOBREADER|MESSAGEPORT|ELDHISTOGRAM|DNSCHANNEL|SIGINT|STATWATCHER|(?:DIR|FILE)HANDLE$|(?:TCP|TCPSERVER|TLS|UDP|PIPE|PIPESERVER|TTY|WRITE|SHUTDOWN|SIGNAL|FSEVENT|PROCESS)WRAP)/

/** By async id, or by a token of our own. A crypto job is kept, to see whether it has a callback. */
const pending = new Map<unknown, object | undefined>()
/** The code's immediates that are still to run, by async id. */
const immediates = new Map<number, Json>()
const wrappedCompressors = new WeakSet<object>()

/** Holds virtual time still until the returned function is called. */
export function holdTime(): () => void {
  const token = {}
  pending.set(token, undefined)
  return () => {
    if (pending.delete(token)) world.hasYielded = true
  }
}

export function isWorkPending(): boolean {
  // A synchronous crypto call announces itself too, but has no callback, and is over by now.
  for (const [id, job] of pending) if (job && !('ondone' in job)) pending.delete(id)
  return pending.size > 0
}

/** After code that could not be timed, which may be a loop that would never end. */
export function forgetPendingWork(): void {
  pending.clear()
  for (const immediate of immediates.values()) clearImmediate(immediate)
  immediates.clear()
}

/** Hears of each async resource that is made. */
export function noteWork(id: number, type: string, resource: object): void {
  if (type === 'ZLIB') return wrapCompressor(Object.getPrototypeOf(resource))
  if (resource instanceof AsyncResource || !isVirtual() || NO_WORK.test(type)) return
  enterVirtualTime()
  if (type === 'Immediate') {
    immediates.set(id, resource)
    world.hasYielded = true
  } else if (CRYPTO_WORK.test(type)) pending.set(id, resource)
  // A kind that Node does not list is a native add-on's, such as a password hash.
  else if (FILE_WORK.test(type) || !(type in asyncWrapProviders)) pending.set(id, undefined)
  else markUntimeable(`did real I/O (${type}), which virtual time cannot wait for. Stub the call with delay()`)
}

/** Hears that a resource's callback is about to run. */
export function finishWork(id: number): void {
  immediates.delete(id)
  if (!pending.delete(id)) return
  world.hasYielded = true
  enterVirtualTime()
}

/** Code that a request only woke, such as a queue's loop, must still be the request's after a real wait. */
function enterVirtualTime(): void {
  if (scope.getStore() !== 'virtual') scope.enterWith('virtual')
}

/** A compressor announces itself once, and then works on a thread for each `write` of its handle. */
function wrapCompressor(handleMethods: object): void {
  if (wrappedCompressors.has(handleMethods)) return
  wrappedCompressors.add(handleMethods)
  wrapWhen(isVirtual, handleMethods, 'write', (real, handle: Json, args) => {
    enterVirtualTime()
    pending.set(handle.getAsyncId(), undefined)
    return real.apply(handle, args)
  })
}

const awaited: Wrapper = (real, self, args) => {
  enterVirtualTime()
  return Promise.resolve(real.apply(self, args)).finally(holdTime())
}

/** These end in a promise, without a callback that a hook could see. */
export function wrapRealWork(): void {
  const subtle: object = Object.getPrototypeOf(webcrypto.subtle)
  for (const key of Object.keys(subtle)) wrapWhen(isVirtual, subtle, key, awaited)
  for (const key of ['compile', 'instantiate']) wrapWhen(isVirtual, WebAssembly, key, awaited)
}
