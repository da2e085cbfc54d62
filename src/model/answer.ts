// The stand-in model over HTTP, on any transport: a real socket, or one in memory.
import { tryParse } from '../dialects/server-error.ts'
import type { Policy } from '../policy/policy.ts'
import { Flusher } from '../stream/flusher.ts'
import { readCallRequest } from './call-request.ts'
import type { Provider } from './providers/provider.ts'
import type { Call, PartSink, StandIn } from './stand-in.ts'

export interface HttpCall {
  /** Without its query. */
  path: string
  body: string
  /** When it began to arrive, if that was before now. */
  startNs?: number
}

export interface HttpOut {
  head(status: number, headers: Record<string, string>): void
  write(text: string): void
  end(): void
}

export function sendJson(out: HttpOut, status: number, value: object): void {
  out.head(status, { 'content-type': 'application/json' })
  out.write(JSON.stringify(value))
  out.end()
}

export interface AnswerOptions {
  /** Flushes the text. */
  policy?: Policy
  /**
   * Sends the headers with the first token, and not at once. Headers that come back within microseconds make Go's
   * reverse proxies drop about one request in 300, which would fail builds by chance.
   */
  opensLate?: boolean
}

/** Starts the reply. Cancel the call that is returned when the caller leaves. */
export function answer(
  standIn: StandIn,
  provider: Provider,
  { path, body, startNs }: HttpCall,
  out: HttpOut,
  { policy, opensLate }: AnswerOptions = {},
): Call {
  const json = tryParse(body)
  const call = standIn.call(readCallRequest(json, provider.isStream(json, path), body.length), startNs)
  const { completion, request } = call
  if (!request.isStream) {
    call.play({ write: () => {}, end: () => sendJson(out, 200, provider.whole(completion, request, path)) })
    return call
  }

  const writer = provider.stream(completion, request, path)
  const send = (text = ''): void => {
    if (text) out.write(text)
  }
  let isOpen = false
  const open = (): void => {
    if (isOpen) return
    isOpen = true
    out.head(200, { 'content-type': provider.contentType, 'cache-control': 'no-cache', ...provider.headers })
    send(writer.open?.())
  }
  if (!opensLate) open()
  const sink: PartSink = {
    write({ kind, text }) {
      open()
      send(writer.part(kind, text))
    },
    end() {
      send(writer.close())
      out.end()
    },
  }
  call.play(policy ? flushedBy(policy, sink) : sink)
  return call
}

function flushedBy(policy: Policy, sink: PartSink): PartSink {
  const flusher = new Flusher(policy, {
    write: (text) => sink.write({ kind: 'text', text, atNs: 0 }),
    fail: () => sink.end(),
  })
  return {
    write(part) {
      if (part.kind === 'text') return flusher.push(part.text)
      flusher.drain()
      sink.write(part)
    },
    end() {
      flusher.drain()
      sink.end()
    },
  }
}
