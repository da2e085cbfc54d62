// How each kind of route handler is given a request.
import { once } from 'node:events'
import { createServer, type IncomingMessage, request as httpRequest, Server } from 'node:http'
import { Socket } from 'node:net'
import { badOption } from '../../common/error.ts'
import type { Json } from '../../dialects/dialect.ts'
import { asConnected, joinInMemory } from '../../virtual-time/memory-socket.ts'
import type { Capture } from './capture.ts'
import { executionContext, requestEvent } from './request-event.ts'

/**
 * A function that takes a `Request`, as in Next.js, or an event that holds one, as in SvelteKit. Frameworks extend the
 * arguments, so any types are taken.
 */
export type FetchHandler = (request: never, context: never, execution: never) => Response | Promise<Response>

/**
 * A handler, an app with `fetch` such as Hono's or a Cloudflare Worker, an Express, Fastify or Koa app, or an
 * `http.Server`. None needs to listen.
 */
export type RouteHandler = FetchHandler | { fetch: FetchHandler } | { listen(...args: never[]): unknown }

export interface RouteRequest {
  url: URL
  method: string
  headers: Record<string, string>
  body: string | undefined
}

export interface Caller {
  /** The signal says that the user has left. */
  send(this: void, request: RouteRequest, into: Capture, signal: AbortSignal): Promise<void>
  /** True once, after a request that only showed how to call the handler, or that started the app. */
  hasLearned?(this: void): boolean
}

export function callerOf(handler: Json, context: unknown): Caller {
  if (handler instanceof Server) return serverCaller(handler)
  if (typeof handler?.fetch === 'function') {
    const env = context ?? { ...process.env }
    return {
      send: (request, into, signal) =>
        sendAsFetch(request, into, signal, (own) => handler.fetch(own, env, executionContext())),
    }
  }
  if (typeof handler?.routing === 'function' && typeof handler.ready === 'function') return fastifyCaller(handler)
  // Koa, and then Express.
  if (typeof handler?.callback === 'function') return serverCaller(createServer(handler.callback()))
  if (typeof handler === 'function' && typeof handler.listen === 'function') return serverCaller(createServer(handler))
  if (typeof handler === 'function') return functionCaller(handler, context)
  throw badOption(
    'route() takes a handler of Next.js or SvelteKit, a Cloudflare Worker, a Hono, Express, Fastify or Koa app, or an http.Server',
  )
}

/** Nothing tells the two kinds of function apart until one runs. One that takes an event reads its `request`. */
function functionCaller(handler: Json, context: unknown): Caller {
  let takesEvent = false
  let isNews = false
  function call(request: Request): unknown {
    if (takesEvent) return handler(requestEvent(request, context))
    const get = (): Request => {
      takesEvent = true
      isNews = true
      // This try is thrown away, so it must have no effects.
      throw new Error('the handler takes an event, and is called again with one')
    }
    return handler(Object.defineProperty(request, 'request', { get }), context ?? { params: Promise.resolve({}) })
  }
  return {
    send: (request, into, signal) => sendAsFetch(request, into, signal, call),
    hasLearned() {
      const hasLearned = isNews
      isNews = false
      return hasLearned
    },
  }
}

/** Fastify loads its plugins when it is first asked. Their time is no part of a request's. */
function fastifyCaller(app: Json): Caller {
  const { send } = serverCaller(createServer(app.routing))
  let requests = 0
  return {
    async send(request, into, signal) {
      await app.ready()
      return send(request, into, signal)
    },
    hasLearned: () => requests++ === 0,
  }
}

async function sendAsFetch(
  { url, ...init }: RouteRequest,
  into: Capture,
  signal: AbortSignal,
  call: (request: Request) => unknown,
): Promise<void> {
  const request = new Request(url, { ...init, signal })
  // A request follows its signal only while something holds the request.
  signal.addEventListener('abort', () => request.signal)
  return into.read(await call(request), signal)
}

/** Node's own client and server, joined in memory. */
function serverCaller(server: Server): Caller {
  return {
    async send({ url, method, headers, body }, into, signal) {
      const client = asConnected(new Socket(), 80)
      server.emit('connection', joinInMemory(client))
      const request = httpRequest(url, { method, headers, signal, createConnection: () => client }).end(body)
      try {
        const [response]: IncomingMessage[] = await once(request, 'response')
        request.on('error', () => {})
        const pairs = Object.entries(response.headers).map(([name, value]): [string, string] => [name, String(value)])
        Object.assign(into, { status: response.statusCode ?? 0, headers: new Headers(pairs) })
        await into.read(response, signal)
      } finally {
        client.destroy()
      }
    },
  }
}
