import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { Http2ServerResponse } from 'node:http2'
import { isIPv6 } from 'node:net'
import type { Writable } from 'node:stream'
import { checkNumber } from '../common/check-number.ts'
import { badOption, messageOf } from '../common/error.ts'
import { tryParse } from '../dialects/server-error.ts'
import { type HttpCall, type HttpOut, sendJson } from './answer.ts'
import { providerOfPath, providers, resolveProvider } from './providers/index.ts'
import type { Provider } from './providers/provider.ts'
import { realClock } from './real-clock.ts'
import { serviceReply } from './services.ts'
import type { Call } from './stand-in.ts'

/** A stand-in model that is listening. */
export interface ReplayServer extends AsyncDisposable {
  /** Such as `http://127.0.0.1:41234`. */
  url: string
  /** Stops listening, and drops the open connections. */
  close(): Promise<void>
}

/** Where the stand-in model listens, and what it speaks. */
export interface ListenOptions {
  /** Without it, each request's path decides, and `openai-chat` answers any other. */
  dialect?: string
  /** Default 0: any that is free. */
  port?: number
  /** Default `127.0.0.1`. Give `0.0.0.0` for a caller in a container. */
  host?: string
}

export type Respond = (provider: Provider, call: HttpCall, response: ServerResponse) => Call

const LOOPBACK = '127.0.0.1'
const MAX_REQUEST_BYTES = 16 * 2 ** 20

/** Serves a provider's API on a real socket, and leaves the completions to `respond`. */
export async function listen(
  { dialect, port = 0, host = LOOPBACK }: ListenOptions,
  respond: Respond,
): Promise<ReplayServer> {
  checkNumber('port', port, { min: 0, max: 65_535, isWhole: true })
  const fixedProvider = dialect === undefined ? undefined : resolveProvider(dialect)

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const startNs = realClock.nowNs
    const [path] = (request.url ?? '').split('?')
    const body = await readBody(request)
    const ownProvider = providerOfPath(path)
    const service = ownProvider ? undefined : serviceReply(request.method ?? '', path, tryParse(body))
    if (service) return sendJson(outOf(response), 200, service)
    if (request.method !== 'POST') return sendJson(outOf(response), 404, { error: { message: 'no such route' } })
    const call = respond(fixedProvider ?? ownProvider ?? providers['openai-chat'], { path, body, startNs }, response)
    response.on('close', () => call.cancel())
  }

  const server = createServer((request, response) => {
    handle(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy()
      else sendJson(outOf(response), 400, { error: { message: messageOf(error) } })
    })
  })
  // A caller that keeps its connections must not find one closed just as it sends.
  server.keepAliveTimeout = 0
  await once(server.listen({ host, port, backlog: 4096 }), 'listening').catch((error: unknown) => {
    throw badOption(`cannot listen on port ${port}: ${messageOf(error)}`, error)
  })
  const address = server.address()
  const close = (): Promise<void> => new Promise((resolve) => server.close(() => resolve()).closeAllConnections())
  return {
    url: `http://${hostInUrl(host)}:${typeof address === 'object' ? address?.port : port}`,
    close,
    [Symbol.asyncDispose]: close,
  }
}

/** How a client on this machine reaches a server that listens on `host`. */
function hostInUrl(host: string): string {
  if (host === '0.0.0.0' || host === '::') return LOOPBACK
  return isIPv6(host) ? `[${host}]` : host
}

export function outOf(response: ServerResponse | Http2ServerResponse): HttpOut {
  const body: Writable = response
  return {
    head(status, headers) {
      // HTTP/2 sends them at once.
      if ('stream' in response) response.writeHead(status, headers)
      else response.writeHead(status, headers).flushHeaders()
    },
    write: (text) => void body.write(text),
    end: () => void body.end(),
  }
}

async function readBody(request: IncomingMessage): Promise<string> {
  let body = ''
  for await (const text of request.setEncoding('utf8')) {
    body += text
    if (body.length > MAX_REQUEST_BYTES) throw new Error(`the request is over ${MAX_REQUEST_BYTES / 2 ** 20} MiB`)
  }
  return body
}
