// The stand-in model over HTTP, on any transport: a real socket, or one in memory.
import { STATUS_CODES } from 'node:http'
import { isObject } from '../common/objects.ts'
import { msToNs } from '../common/units.ts'
import { callRequestOf } from '../dialects/call-request.ts'
import type { Json } from '../dialects/dialect.ts'
import { tryParse } from '../dialects/server-error.ts'
import type { Exchange, Service, Speaker, WireCall } from '../dialects/speaker.ts'
import type { Policy } from '../policy/policy.ts'
import { Flusher } from '../stream/flusher.ts'
import type { Call, PartSink } from './call.ts'
import type { Clock } from './clock.ts'
import { type HttpOut, sendJson } from './http-out.ts'
import type { StandIn } from './stand-in.ts'
import type { ModelFailure } from './steps.ts'

export interface HttpCall extends WireCall {
  /** The body as it came. */
  text: string
  /** When it began to arrive, if that was before now. */
  startNs?: number
}

export function httpCallOf(path: string, headers: WireCall['headers'], text: string): HttpCall {
  const json = tryParse(text)
  return { path, headers, text, body: isObject(json) ? json : {} }
}

export interface AnswerOptions {
  /** Flushes the text. */
  policy?: Policy
  /**
   * Sends the headers with the first token, and not at once. Headers that come back within microseconds make Go's
   * reverse proxies drop about one request in 300, which would fail builds by chance.
   */
  opensLate?: boolean
  /** Sends events that carry nothing before each token. */
  hasEmptyEvents?: boolean
  /** Puts the last words in the finishing event, where the format allows it. */
  endsWithLastWords?: boolean
}

const ERROR_MESSAGE = 'The stand-in model failed on purpose.'

/** Starts the reply. Cancel the call that is returned when the caller leaves. */
export function answer(
  standIn: StandIn,
  speaker: Speaker,
  httpCall: HttpCall,
  out: HttpOut,
  options: AnswerOptions = {},
): Call {
  const call = standIn.call(callRequestOf(speaker.read(httpCall), httpCall.text), httpCall.startNs)
  call.speaker = speaker
  const exchange = { ...httpCall, request: call.request, completion: call.completion }
  const isStream = call.request.isStream && typeof call.failure?.with !== 'number'
  const sink = isStream ? streamSink(speaker, exchange, out, options) : wholeSink(speaker, exchange, out)
  call.play(options.policy && isStream ? flushedBy(options.policy, sink) : sink)
  return call
}

/** Returns what calls the reply off. */
export function answerService(clock: Clock, service: Service, call: WireCall, out: HttpOut): () => void {
  const reply = service.reply(call)
  return clock.at(clock.nowNs + msToNs(service.tookMs), () => sendJson(out, 200, reply))
}

function wholeSink(speaker: Speaker, exchange: Exchange, out: HttpOut): PartSink {
  return {
    write() {},
    end: () => sendJson(out, 200, speaker.whole(exchange)),
    fail({ with: how, retryAfterSeconds }: ModelFailure) {
      if (how === 'cut' || how === 'reset') return out.reset()
      const status = typeof how === 'number' ? how : 500
      const body = speaker.rejection(status, `${STATUS_CODES[status] ?? status}. ${ERROR_MESSAGE}`)
      sendJson(out, status, body, retryAfterSeconds === undefined ? {} : { 'retry-after': String(retryAfterSeconds) })
    },
  }
}

function streamSink(speaker: Speaker, exchange: Exchange, out: HttpOut, options: AnswerOptions): PartSink {
  const writer = speaker.stream(exchange)
  const lastPart = exchange.completion.parts.at(-1)
  const lastWords = options.endsWithLastWords && writer.closeWith && lastPart?.kind === 'text' ? lastPart : undefined
  let isOpen = false
  function send(events: Json[] = []): void {
    if (!isOpen) {
      isOpen = true
      out.head(200, { ...speaker.headers, 'cache-control': 'no-cache' })
      send(writer.open?.())
    }
    const bytes = Buffer.concat(events.map((event) => Buffer.from(speaker.frame(event))))
    if (bytes.length > 0) out.write(bytes)
  }
  if (!options.opensLate) send()
  return {
    write(part) {
      if (options.hasEmptyEvents) send([...writer.part({ ...part, text: '' }), ...(writer.filler?.() ?? [])])
      const events = part === lastWords ? [] : writer.part(part)
      send(events)
      return events.length === 0 ? 'withheld' : undefined
    },
    idle: () => send(writer.keepAlive?.()),
    end() {
      send(lastWords ? writer.closeWith?.(lastWords.text) : writer.close())
      out.end()
    },
    fail({ with: how }) {
      const events = how === 'error' ? writer.error?.(ERROR_MESSAGE) : undefined
      send(events)
      if (events || how === 'cut') out.end()
      else out.reset()
    },
  }
}

function flushedBy(policy: Policy, sink: PartSink): PartSink {
  const flusher = new Flusher(policy, {
    write: (text) => void sink.write({ kind: 'text', atNs: 0, text }),
    fail: () => sink.end(),
  })
  return {
    ...sink,
    write(part) {
      if (part.kind === 'text') return flusher.push(part.text)
      flusher.drain()
      sink.write(part)
    },
    end() {
      flusher.drain()
      sink.end()
    },
    fail(failure) {
      flusher.drain()
      sink.fail(failure)
    },
  }
}
