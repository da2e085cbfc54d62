// Node's fetch asks a global dispatcher to send each request. Answering there reaches even a client that kept its own
// reference to fetch at import.
import { STATUS_CODES } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { runInThisContext } from 'node:vm'
import type { Json } from '../dialects/dialect.ts'
import { tryParse } from '../dialects/server-error.ts'
import { answer, type HttpOut, sendJson } from '../model/answer.ts'
import { providerOfPath } from '../model/providers/index.ts'
import { serviceReply } from '../model/services.ts'
import type { Call } from '../model/stand-in.ts'
import { markUntimeable, isVirtual, type VirtualApi, world } from './world.ts'

/** undici keeps one dispatcher for each version of its handler interface. */
const DISPATCHER_KEYS = [Symbol.for('undici.globalDispatcher.1'), Symbol.for('undici.globalDispatcher.2')]

interface DispatchOptions {
  origin: string | URL
  path: string
  method: string
  body?: AsyncIterable<Uint8Array> | null
}

interface Reply extends HttpOut {
  fail(error: unknown): void
}

const intercepting = new WeakSet<object>()

/** Routes fetch in virtual time to the stand-in model. Any other fetch goes on as before. */
export function interceptFetch(): void {
  // Node sets its dispatcher up when fetch's classes are first touched.
  new Headers().has('any')
  // Jest gives tests a global object of their own, but fetch still looks on the real one.
  const realGlobal: object = runInThisContext('globalThis')
  for (const key of DISPATCHER_KEYS) {
    const real: Json = Reflect.get(realGlobal, key)
    if (!real || intercepting.has(real)) continue
    const ours = new Proxy(real, {
      get(_, name) {
        const value: unknown = name === 'dispatch' && isVirtual() ? dispatchToStandIn : real[name]
        return typeof value === 'function' && name !== 'constructor' ? value.bind(real) : value
      },
    })
    intercepting.add(ours)
    Reflect.set(realGlobal, key, ours)
  }
}

/** A page's code fetches its own server by a relative URL. */
export const relativeFetchApi: VirtualApi = [
  globalThis,
  'fetch',
  (outside: typeof fetch): typeof fetch =>
    world.request?.ownServer
      ? (input, init) => outside(typeof input === 'string' ? new URL(input, 'http://localhost') : input, init)
      : outside,
]

function dispatchToStandIn(options: DispatchOptions, handler: Json): boolean {
  const [path] = options.path.split('?')
  const url = `${new URL(options.origin).origin}${path}`
  let call: Call | undefined
  let isOver = false
  const reply = replyThrough(handler, (reason) => {
    if (isOver) return
    isOver = true
    call?.cancel()
    reply.fail(reason)
  })

  async function respond(): Promise<void> {
    const body = options.body ? (await buffer(options.body)).toString() : ''
    const { request } = world
    if (isOver) return
    if (!request) throw new Error('the benchmark that began this call has ended')
    const provider = options.method === 'POST' ? (request.ownServer ?? providerOfPath(path)) : undefined
    const service = provider || path === '/' ? undefined : serviceReply(options.method, path, tryParse(body))
    if (provider) call = answer(request.standIn, provider, { path, body }, reply)
    else if (service) sendJson(reply, 200, service)
    else {
      throw markUntimeable(
        `fetched ${url}, which is no model's API. Nothing reaches the network, so stub that call with delay()`,
      )
    }
  }
  respond().catch((error: unknown) => reply.fail(error))
  return true
}

/** Speaks whichever version of undici's handler interface this Node's fetch has. */
function replyThrough(handler: Json, abort: (reason: unknown) => void): Reply {
  const ignore = (): void => {}
  const rawOf = (headers: object): Buffer[] =>
    Object.entries(headers).flatMap((pair) => pair.map((text) => Buffer.from(text)))
  if (handler.onRequestStart) {
    const controller = {
      abort,
      pause: ignore,
      resume: ignore,
      aborted: false,
      paused: false,
      rawHeaders: [] as Buffer[],
    }
    handler.onRequestStart(controller, {})
    return {
      head(status, headers) {
        controller.rawHeaders = rawOf(headers)
        handler.onResponseStart(controller, status, headers, STATUS_CODES[status])
      },
      write: (text) => handler.onResponseData(controller, Buffer.from(text)),
      end: () => handler.onResponseEnd(controller, {}),
      fail: (error) => handler.onResponseError(controller, error),
    }
  }
  handler.onConnect(abort)
  return {
    head: (status, headers) => handler.onHeaders(status, rawOf(headers), ignore, STATUS_CODES[status]),
    write: (text) => handler.onData(Buffer.from(text)),
    end: () => handler.onComplete([]),
    fail: (error) => handler.onError(error),
  }
}
