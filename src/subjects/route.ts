import { once } from 'node:events'
import { createServer, type IncomingMessage, request as httpRequest, type RequestListener, Server } from 'node:http'
import { duplexPair } from 'node:stream'
import { badOption } from '../common/error.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import type { Json } from '../dialects/dialect.ts'
import { resolveDialect } from '../dialects/index.ts'
import { ACCEPT_ENCODING } from '../dialects/inflate.ts'
import { loadScenario } from '../io/scenario.ts'
import type { Scenario } from '../simulate/scenario.ts'
import { type Capture, capture } from './code/capture.ts'
import { measureCode } from './code/measure.ts'
import type { CodeUnderTest } from './code/runner.ts'
import type { Subject } from './subject.ts'
import { TRANSFORM_KEYS, type TransformOptions } from './transform.ts'

/** A `(Request) => Response` function, as in Next.js. Frameworks extend both arguments, so any types are taken. */
export type FetchHandler = (request: never, context: never) => Response | Promise<Response>

/** A handler, an app with `fetch` such as Hono's, an Express app, or an `http.Server` that need not listen. */
export type RouteHandler = FetchHandler | { fetch: FetchHandler } | { listen(...args: never[]): unknown }

/** The request that your route gets, beside how to read its reply. */
export interface RouteOptions extends TransformOptions {
  /** The JSON of the request. Default: one user message, in both the AI SDK's shape and OpenAI's. */
  body?: unknown
  /** The path, for an app with several routes. Default `/api/chat`. */
  path?: string
  /** Default `POST`. */
  method?: string
  /** More request headers, such as a cookie. */
  headers?: Record<string, string>
  /** The handler's second argument. Default `{ params: Promise.resolve({}) }`, as in Next.js. */
  context?: unknown
}

interface RouteRequest {
  url: URL
  method: string
  headers: Record<string, string>
  body: string | undefined
}

const KEYS = keysOf<Omit<RouteOptions, keyof TransformOptions>>({
  body: true,
  path: true,
  method: true,
  headers: true,
  context: true,
})
/** A route runs whole SDKs for every token. It repeats to the digit, so few requests are enough. */
const DEFAULTS = { requests: 12, stuckRequests: 3 }
const PROMPT = 'How do tides work?'
const DEFAULT_BODY = {
  messages: [{ id: 'm0', role: 'user', content: PROMPT, parts: [{ type: 'text', text: PROMPT }] }],
}

/**
 * Your chat route, unchanged, as a subject. It runs in virtual time, and the stand-in model answers its calls to any provider.
 *
 * @example route(POST, { steps: [{ reasoningTokens: 200, tool: { name: 'search' } }, { textTokens: 256 }] })
 */
export function route(handler: RouteHandler, options: RouteOptions = {}): Subject<Scenario> {
  assertKnownKeys('route option', options, [...KEYS, ...TRANSFORM_KEYS])
  const {
    body = DEFAULT_BODY,
    path = '/api/chat',
    method = 'POST',
    context = { params: Promise.resolve({}) },
  } = options
  const request: RouteRequest = {
    url: new URL(path, 'http://localhost'),
    method,
    headers: { 'content-type': 'application/json', 'accept-encoding': ACCEPT_ENCODING, ...options.headers },
    body: method === 'GET' ? undefined : JSON.stringify(body),
  }
  const send = senderTo(handler, context)
  const code: CodeUnderTest = {
    type: 'route',
    run: () => send(request),
    dialect: options.dialect === undefined ? undefined : resolveDialect(options.dialect),
    rewrites: options.rewrites,
  }
  return {
    async *measure(scenario = {}, { root, signal }) {
      const settings = { steps: options.steps, defaults: DEFAULTS, signal }
      yield { result: await measureCode(code, await loadScenario(scenario, root), settings) }
    },
  }
}

function senderTo(handler: Json, context: unknown): (request: RouteRequest) => Promise<Capture> {
  const callWith =
    (call: (request: Request) => unknown) =>
    async ({ url, ...init }: RouteRequest) =>
      capture(await call(new Request(url, init)))
  if (handler instanceof Server) return (request) => sendInMemory(handler, request)
  if (typeof handler?.fetch === 'function') return callWith((request) => handler.fetch(request, context))
  if (typeof handler === 'function' && typeof handler.listen === 'function') {
    const listener: RequestListener = handler
    const server = createServer(listener)
    return (request) => sendInMemory(server, request)
  }
  if (typeof handler === 'function') return callWith((request) => handler(request, context))
  throw badOption('route() takes a (Request) => Response handler, a Hono or Express app, or an http.Server')
}

/** Node's own client and server, joined by a pair of streams in place of a socket. */
async function sendInMemory(server: Server, { url, method, headers, body }: RouteRequest): Promise<Capture> {
  const [clientSide, serverSide] = duplexPair()
  const ignore = (): void => {}
  // Apps tune their socket for streaming.
  const socket = Object.assign(serverSide, {
    setTimeout: ignore,
    setNoDelay: ignore,
    setKeepAlive: ignore,
    remoteAddress: '127.0.0.1',
  })
  socket.on('close', () => clientSide.destroy())
  // Node caches the Date header on a real timer.
  server.prependOnceListener('request', (_, response) => (response.sendDate = false))
  server.emit('connection', socket)
  const request = httpRequest(url, { method, headers, createConnection: () => clientSide }).end(body)
  try {
    const [response]: IncomingMessage[] = await once(request, 'response')
    const pairs = Object.entries(response.headers).map(([name, value]): [string, string] => [name, String(value)])
    return await capture(response, { status: response.statusCode ?? 0, headers: new Headers(pairs) })
  } finally {
    socket.destroy()
  }
}
