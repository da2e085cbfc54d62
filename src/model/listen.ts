import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import { createServer as createHttp2Server, type Http2ServerRequest } from 'node:http2'
import { createServer as createTcpServer, isIPv6, type Socket } from 'node:net'
import { checkNumber } from '../common/check-number.ts'
import { badOption, messageOf } from '../common/error.ts'
import type { Speaker } from '../dialects/speaker.ts'
import { answererOfPath, resolveSpeaker, speakers } from '../dialects/speakers.ts'
import { answerService, type HttpCall, httpCallOf } from './answer.ts'
import type { Call } from './call.ts'
import { type HttpOut, type HttpResponse, outOf, sendJson } from './http-out.ts'
import { httpVersionOf } from './http-version.ts'
import { realClock } from './real-clock.ts'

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

export type Respond = (speaker: Speaker, call: HttpCall, out: HttpOut) => Call
type HttpRequest = IncomingMessage | Http2ServerRequest

const LOOPBACK = '127.0.0.1'
const MAX_REQUEST_BYTES = 16 * 2 ** 20

/** Serves a provider's API on a real socket, and leaves the completions to `respond`. */
export async function listen(
  { dialect, port = 0, host = LOOPBACK }: ListenOptions,
  respond: Respond,
): Promise<ReplayServer> {
  checkNumber('port', port, { min: 0, max: 65_535, isWhole: true })
  const fixedSpeaker = dialect === undefined ? undefined : resolveSpeaker(dialect)

  async function handle(request: HttpRequest, response: HttpResponse): Promise<void> {
    const startNs = realClock.nowNs
    const { method = '', url = '', headers } = request
    const call = { ...httpCallOf(url.split('?')[0], headers, await readBody(request)), startNs }
    const answerer = answererOfPath(method, call.path, call.body)
    const out = outOf(response)
    if (answerer && 'reply' in answerer) {
      return void response.once('close', answerService(realClock, answerer, call, out))
    }
    if (method !== 'POST') return sendJson(out, 404, { error: { message: 'no such route' } })
    const answered = respond(fixedSpeaker ?? answerer ?? speakers['openai-chat'], call, out)
    response.once('close', () => answered.cancel())
  }

  function onRequest(request: HttpRequest, response: HttpResponse): void {
    handle(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy()
      else sendJson(outOf(response), 400, { error: { message: messageOf(error) } })
    })
  }
  // A caller that keeps its connections must not find one closed just as it sends.
  const http1 = createServer({ keepAliveTimeout: 0 }, onRequest)
  // The AWS SDK speaks only HTTP/2.
  const http2 = createHttp2Server(onRequest)
  const sockets = new Set<Socket>()
  const server = createTcpServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on('error', () => {}).once('close', () => sockets.delete(socket)))
    socket.once('data', (bytes: Buffer) => {
      socket.pause().unshift(bytes)
      if (httpVersionOf(bytes) === 2) return void http2.emit('connection', socket)
      http1.emit('connection', socket)
      socket.resume()
    })
  })
  await once(server.listen({ host, port, backlog: 4096 }), 'listening').catch((error: unknown) => {
    throw badOption(`cannot listen on port ${port}: ${messageOf(error)}`, error)
  })
  const address = server.address()
  const close = (): Promise<void> => {
    for (const socket of sockets) socket.destroy()
    return new Promise((resolve) => server.close(() => resolve()))
  }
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

async function readBody(request: HttpRequest): Promise<string> {
  let body = ''
  request.setEncoding('utf8')
  for await (const text of request) {
    body += text
    if (body.length > MAX_REQUEST_BYTES) throw new Error(`the request is over ${MAX_REQUEST_BYTES / 2 ** 20} MiB`)
  }
  return body
}
