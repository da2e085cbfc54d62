// Work that ends in real time. What is short and local is waited for, and takes no virtual time. The rest is refused.
import { createHook } from 'node:async_hooks'
import { Socket } from 'node:net'
import { MessagePort } from 'node:worker_threads'
import { BrotliCompress, BrotliDecompress, Deflate, DeflateRaw, Gunzip, Gzip, Inflate, InflateRaw } from 'node:zlib'
import { markUntimeable, isVirtual, type Method, type VirtualApi, world } from './world.ts'

// Node tells the kind of work only by the name of its async resource, as the documentation of async_hooks lists them.

/** Such as FSREQCALLBACK and FSREQPROMISE. */
const FILE_WORK = /^(?:FSREQ|FILEHANDLECLOSE)/
/** Such as PBKDF2REQUEST and SIGNREQUEST. */
const CRYPTO_WORK = /REQUEST$/
/** Such as GETADDRINFOREQWRAP and PROCESSWRAP. Plain writes are absent, so that code may log. */
const REFUSED_WORK = /^(?:GETADDR|QUERY|UDP|PROCESS|WORKER$)/
const SAVED_TIMER =
  'started a real timer. The likely cause is a timer function that was saved at import, as promisify(setTimeout) does: call setTimeout itself, or node:timers/promises'

/** By async id, or by a token of our own. */
const pending = new Map<unknown, object | undefined>()

function refusal(what: string): string {
  return `did real I/O (${what}), which virtual time cannot wait for. Stub the call with delay()`
}

function finish(id: unknown): void {
  if (pending.delete(id)) world.hasYielded = true
}

/** Holds virtual time still until the returned function is called. */
export function holdTime(): () => void {
  const token = {}
  pending.set(token, undefined)
  return () => finish(token)
}

export function isWorkPending(): boolean {
  // A synchronous crypto call announces itself too, but has no callback, and is over by now.
  for (const [id, job] of pending) if (job && !('ondone' in job)) pending.delete(id)
  return pending.size > 0
}

export function forgetPendingWork(): void {
  pending.clear()
}

const hookOptions = {
  trackPromises: false,
  init(id: number, type: string, _trigger: number, resource: object): void {
    if (type === 'Microtask' || type === 'TickObject' || type === 'VirtualTimer' || !isVirtual()) return
    if (type === 'Immediate') world.hasYielded = true
    else if (type === 'Timeout') markUntimeable(SAVED_TIMER)
    else if (FILE_WORK.test(type)) pending.set(id, undefined)
    else if (REFUSED_WORK.test(type)) markUntimeable(refusal(type))
    else if (CRYPTO_WORK.test(type)) pending.set(id, resource)
  },
  after: finish,
}

export const realWorkHook = createHook(hookOptions)

function awaited(method: Method): Method {
  return function (...args) {
    return Promise.resolve(method.apply(this, args)).finally(holdTime())
  }
}

/** A compressor's `_transform` is the stream's documented step, and calls back when its thread is done. */
function awaitedTransform(transform: Method): Method {
  return function (chunk, encoding, callback) {
    const release = holdTime()
    return transform.call(this, chunk, encoding, (...outcome: unknown[]) => {
      release()
      if (typeof callback === 'function') callback(...outcome)
    })
  }
}

function yielding(post: Method): Method {
  return function (...args) {
    world.hasYielded = true
    return post.apply(this, args)
  }
}

function refuseConnection(): never {
  // Node has just started a timer for the socket, which would be taken for the cause.
  world.untimeable = undefined
  throw markUntimeable(refusal('a network connection that is not a fetch of the model'))
}

const subtle: object = Object.getPrototypeOf(crypto.subtle)
const compressors = [Gzip, Gunzip, Deflate, DeflateRaw, Inflate, InflateRaw, BrotliCompress, BrotliDecompress]

export const realWorkApis: readonly VirtualApi[] = [
  ...Object.keys(subtle).map((key): VirtualApi => [subtle, key, awaited]),
  ...compressors.map(({ prototype }): VirtualApi => [prototype, '_transform', awaitedTransform]),
  [MessagePort.prototype, 'postMessage', yielding],
]

export const connectApi: VirtualApi = [Socket.prototype, 'connect', () => refuseConnection]
