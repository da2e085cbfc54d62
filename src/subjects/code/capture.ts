// What the code gave and when, and how that is read as a reply.
import { badOption, StreamfeelError } from '../../common/error.ts'
import { isResponse } from '../../common/objects.ts'
import type { Dialect } from '../../dialects/dialect.ts'
import { DESCRIBE_YOUR_FORMAT, dialects, looksLikeEvents } from '../../dialects/index.ts'
import { inflating } from '../../dialects/inflate.ts'
import { describeEnding } from '../../dialects/reply-reader.ts'
import { describeError, tryParse } from '../../dialects/server-error.ts'
import { findEventDialect, readerOf, type TimedBody } from '../../dialects/timed-pieces.ts'
import type { TimingRecord } from '../../generated/timing-record.ts'
import { untimeable } from '../../virtual-time/run.ts'
import { world } from '../../virtual-time/world.ts'

/** Far above any real reply, with its envelopes. */
const MAX_OUTPUT_SIZE = 2 ** 26
const MAX_OUTPUTS = 1_000_000
const MAX_ERROR_CHARACTERS = 300

export interface Capture {
  pieces: { atNs: number; data: string | Uint8Array }[]
  closeNs: number
  status: number
  headers: Headers
}

export interface ReadReply {
  record: TimingRecord
  /** The answer as a client shows it. */
  text: string
  body: string
  dialect: Dialect | undefined
}

/** Reads a stream or a `Response` to its end. It runs in virtual time. */
export async function capture(output: unknown, head?: Pick<Capture, 'status' | 'headers'>): Promise<Capture> {
  if (isResponse(output)) return capture(output.body ?? new ReadableStream({ start: (body) => body.close() }), output)
  if (typeof output !== 'object' || output === null || !(Symbol.asyncIterator in output)) {
    throw untimeable('must return a stream or another async iterable, such as tokens.pipeThrough(…), or a Response')
  }
  const pieces: Capture['pieces'] = []
  let count = 0
  let size = 0
  // oxlint-disable-next-line no-unsafe-type-assertion -- checked above
  for await (const item of output as AsyncIterable<unknown>) {
    // Under jsdom, real bytes are no instance of the global Uint8Array.
    const data = ArrayBuffer.isView(item)
      ? Buffer.from(item.buffer.slice(item.byteOffset, item.byteOffset + item.byteLength))
      : item
    if (typeof data !== 'string' && !Buffer.isBuffer(data)) {
      throw untimeable(`must yield strings or bytes, not ${typeof data}`)
    }
    if (data.length > 0) pieces.push({ atNs: world.clock.nowNs, data })
    count++
    size += data.length
    if (count > MAX_OUTPUTS || size > MAX_OUTPUT_SIZE) throw untimeable('never stops: its output has no end')
  }
  return { pieces, closeNs: world.clock.nowNs, status: head?.status ?? 200, headers: head?.headers ?? new Headers() }
}

/**
 * The reply in a capture. Without a dialect, built-in events are recognised, other events are an error, and the rest is plain text.
 */
export async function readCapture(
  captured: Capture,
  dialect: Dialect | undefined,
  modelText: string,
): Promise<ReadReply> {
  const { status, closeNs } = captured
  const pieces = await decoded(captured)
  const body = pieces.map((piece) => piece.body).join('')
  if (status >= 300) {
    const message = describeError(tryParse(body) ?? body).slice(0, MAX_ERROR_CHARACTERS)
    const error = `the response has the status ${status}: ${message}`
    return { record: { tokens: [], outcome: 'error', error }, text: '', body, dialect: undefined }
  }

  const hasEvents = looksLikeEvents(body) && !looksLikeEvents(modelText)
  if (dialect?.framing === 'text' || (!dialect && !hasEvents)) {
    if (hasEvents) throw unknownFormat()
    const tokens = pieces.map(({ atNs, body: text }, index) => ({ index, elapsed_ns: atNs, text }))
    return { record: { tokens, total_ns: closeNs }, text: body, body, dialect: dialects.text }
  }
  const isAiSdk = captured.headers.has('x-vercel-ai-ui-message-stream')
  const eventDialect = dialect ?? (isAiSdk ? dialects['ai-sdk'] : findEventDialect(pieces))
  if (!eventDialect) throw unknownFormat()
  const reader = readerOf(pieces, eventDialect)
  const ending = reader.close()
  const error = describeEnding(ending, (message) => message) || undefined
  const record = {
    tokens: reader.tokens,
    status_ns: reader.statusNs,
    total_ns: closeNs,
    outcome: ending.outcome,
    error,
  }
  return { record, text: reader.shownText, body, dialect: eventDialect }
}

function unknownFormat(): StreamfeelError {
  return badOption(`the code gives SSE or NDJSON events, not text. ${DESCRIBE_YOUR_FORMAT}`)
}

function decoded({ pieces, headers }: Capture): Promise<TimedBody[]> {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true })
  const texts: TimedBody[] = []
  const add = (text: string, atNs: number): void => {
    if (text) texts.push({ atNs, body: text })
  }
  return new Promise((resolve, reject) => {
    const sink = inflating(
      headers.get('content-encoding') ?? 'identity',
      new AbortController().signal,
      (bytes, atNs) => add(decoder.decode(bytes, { stream: true }), atNs),
      (cause) => reject(untimeable(`gives a body that cannot be read: ${cause}`)),
    )
    for (const { atNs, data } of pieces) {
      if (typeof data === 'string') add(data, atNs)
      else sink.write(data, atNs)
    }
    sink.end(() => resolve(texts))
  })
}
