// How what the code gave is read as a reply.
import { badOption, messageOf, StreamfeelError } from '../../common/error.ts'
import type { Dialect } from '../../dialects/dialect.ts'
import { DESCRIBE_YOUR_FORMAT, dialects, looksLikeEvents } from '../../dialects/index.ts'
import { inflating } from '../../dialects/inflate.ts'
import { describeEnding, type Ending } from '../../dialects/reply-reader.ts'
import { describeError, tryParse } from '../../dialects/server-error.ts'
import { findEventDialect, readerOf, type TimedBody } from '../../dialects/timed-pieces.ts'
import type { Reply } from '../../situations/harness.ts'
import { untimeable } from '../../virtual-time/run.ts'
import type { Capture } from './capture.ts'

const MAX_ERROR_CHARACTERS = 300

/** Without a dialect, built-in events are recognised, other events are an error, and the rest is plain text. */
export async function readCapture(capture: Capture, given: Dialect | undefined, modelText: string): Promise<Reply> {
  const { status, sentNs, closeNs, thrown, aside, mostShown, question } = capture
  if (thrown?.error instanceof StreamfeelError) throw thrown.error
  const pieces = await decoded(capture)
  const body = pieces.map((piece) => piece.body).join('')
  const reply = {
    sentNs,
    body,
    headers: Object.fromEntries(capture.headers),
    aside,
    mostShown,
    question,
    toolCalls: [],
    hasEndSignal: false,
  }
  const total_ns = closeNs === undefined ? undefined : closeNs - sentNs
  const broken: Ending | undefined = thrown && { outcome: 'error', error: messageOf(thrown.error) }
  if (status >= 300 || (broken && !body)) {
    const message = describeError(tryParse(body) ?? body).slice(0, MAX_ERROR_CHARACTERS)
    const error = broken?.error ?? `the response has the status ${status}: ${message}`
    return { ...reply, record: { tokens: [], outcome: 'error', error }, text: '', dialect: undefined }
  }

  const dialect = dialectOf(capture, pieces, given, looksLikeEvents(body) && !looksLikeEvents(modelText))
  if (dialect.framing === 'text') {
    const tokens = pieces.map(({ atNs, body: text }, index) => ({ index, elapsed_ns: atNs, text }))
    return { ...reply, record: { tokens, total_ns, ...broken }, text: body, dialect }
  }
  const reader = readerOf(pieces, dialect)
  const ending = reader.close(broken)
  const error = describeEnding(ending, (message) => message) || undefined
  const { tokens, statusNs: status_ns, toolCalls, hasEndSignal, shownText: text } = reader
  return {
    ...reply,
    record: { tokens, status_ns, total_ns, outcome: ending.outcome, error },
    text,
    dialect,
    toolCalls,
    hasEndSignal,
  }
}

function dialectOf({ headers }: Capture, pieces: TimedBody[], given: Dialect | undefined, hasEvents: boolean): Dialect {
  if (given && given.framing !== 'text') return given
  if (!hasEvents) return dialects.text
  const recognised = headers.has('x-vercel-ai-ui-message-stream') ? dialects['ai-sdk'] : findEventDialect(pieces)
  const found = given ? undefined : recognised
  if (!found) throw badOption(`the code gives SSE or NDJSON events, not text. ${DESCRIBE_YOUR_FORMAT}`)
  return found
}

function decoded({ pieces, headers, sentNs, closeNs, thrown }: Capture): Promise<TimedBody[]> {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true })
  const texts: TimedBody[] = []
  const add = (text: string, atNs: number): void => {
    if (text) texts.push({ atNs: atNs - sentNs, body: text })
  }
  const isCutShort = closeNs === undefined || thrown !== undefined
  return new Promise((resolve, reject) => {
    const sink = inflating(
      headers.get('content-encoding') ?? 'identity',
      new AbortController().signal,
      (bytes, atNs) => add(decoder.decode(bytes, { stream: true }), atNs),
      (cause) => (isCutShort ? resolve(texts) : reject(untimeable(`gives a body that cannot be read: ${cause}`))),
    )
    for (const { atNs, data } of pieces) {
      if (typeof data === 'string') add(data, atNs)
      else sink.write(data, atNs)
    }
    sink.end(() => resolve(texts))
  })
}
