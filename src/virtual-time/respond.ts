// Who answers an HTTP request in virtual time: the user's stub, the stand-in model, or nobody.
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Http2ServerRequest, Http2ServerResponse } from 'node:http2'
import type { Writable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { messageOf } from '../common/error.ts'
import { answererOfUrl } from '../dialects/speakers.ts'
import { answerService, httpCallOf } from '../model/answer.ts'
import { outOf } from '../model/http-out.ts'
import { generalUrl, type Stub, stubLine } from './stubs.ts'
import { refusalOf } from './unreachable.ts'
import { markUntimeable, type VirtualRequest, world } from './world.ts'

type Incoming = IncomingMessage | Http2ServerRequest
type Outgoing = ServerResponse | Http2ServerResponse

/** The server sets these itself. */
const FRAMING_HEADERS = new Set(['connection', 'content-length', 'keep-alive', 'transfer-encoding'])

/** `fail` gives the client an error in place of a reply. */
export function respond(origin: string, incoming: Incoming, outgoing: Outgoing, fail: (error: Error) => void): void {
  outgoing.sendDate = false
  const left = new AbortController()
  outgoing.once('close', () => left.abort())
  const { request } = world
  const url = URL.parse(incoming.url ?? '', origin)
  if (!request || !url) return fail(refusalOf(origin))
  // A client that leaves while it sends needs no answer.
  buffer(incoming).then(
    (body) => answerCall(request, { url, body, incoming, outgoing, fail, signal: left.signal }),
    () => {},
  )
}

interface Exchange {
  url: URL
  body: Buffer<ArrayBuffer>
  incoming: Incoming
  outgoing: Outgoing
  fail(this: void, error: Error): void
  /** The client has left. */
  signal: AbortSignal
}

function answerCall(request: VirtualRequest, exchange: Exchange): void {
  const { standIn, stubs, unreachable, ownServer } = request
  const { url, incoming, outgoing, fail, signal } = exchange
  const { method = 'GET', headers } = incoming
  if (signal.aborted) return
  if (headers.upgrade === 'websocket') return unreachable.add({ target: `the WebSocket ${generalUrl(url)}`, fail })
  const stub = stubs.find(({ matches }) => matches(url))
  if (stub) {
    return void sendStubbed(stub, exchange).catch((error: unknown) => {
      if (!signal.aborted) markUntimeable(`called the stub for ${stub.pattern}, which threw: ${messageOf(error)}`)
    })
  }

  const call = httpCallOf(url.pathname, headers, exchange.body.toString())
  const answerer = (method === 'POST' ? ownServer : undefined) ?? answererOfUrl(method, url, call.body)
  if (!answerer) return unreachable.add({ target: `${method} ${generalUrl(url)}`, stubLine: stubLine(url), fail })
  if ('reply' in answerer) {
    if (answerer.tookMs > 0) standIn.serviceCalls++
    return signal.addEventListener('abort', answerService(world.clock, answerer, call, outOf(outgoing)))
  }
  const answered = request.respond(answerer, call, outOf(outgoing))
  signal.addEventListener('abort', () => answered.cancel())
}

async function sendStubbed(stub: Stub, { url, body, incoming, outgoing, signal }: Exchange): Promise<void> {
  const { method = 'GET' } = incoming
  const headers = Object.entries(incoming.headers).flatMap(([name, value]): [string, string][] =>
    name.startsWith(':') ? [] : [[name, String(value)]],
  )
  const hasBody = method !== 'GET' && method !== 'HEAD'
  const response = await stub.answer(new Request(url, { method, headers, body: hasBody ? body : undefined }))
  const out: Writable = outgoing
  if (signal.aborted) return
  outOf(outgoing).head(
    response.status,
    Object.fromEntries([...response.headers].filter(([name]) => !FRAMING_HEADERS.has(name))),
  )
  for await (const bytes of response.body ?? []) {
    if (signal.aborted) return
    out.write(bytes)
  }
  out.end()
}
