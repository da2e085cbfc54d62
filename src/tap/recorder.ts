import { messageOf } from '../common/error.ts'
import { isObject } from '../common/objects.ts'
import { msToNs } from '../common/units.ts'
import type { Dialect } from '../dialects/dialect.ts'
import { DESCRIBE_YOUR_FORMAT, type DialectInput, dialects } from '../dialects/index.ts'
import { type Ending, MAX_ARRIVALS, MAX_REPLY_BYTES } from '../dialects/reply-reader.ts'
import { findDialect, recordOfPieces, type TimedPiece } from '../dialects/timed-pieces.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { kindOfError } from '../record/failure.ts'
import { withoutText } from '../text/without-text.ts'
import { asUiChunk } from './full-stream.ts'

/** What to record of a stream, and where the record goes. */
export interface RecordStreamOptions {
  /** Gets the record, once, after the stream has ended. If it throws or rejects, `onError` hears of it. */
  onRecord(record: TimingRecord): unknown
  /** `performance.now()` when the user's request began. Default: now, which leaves out the wait until this call. */
  startMs?: number
  /** The share of streams to record, from 0 to 1. The others are returned as they are. Default 1. */
  sampleRate?: number
  /** The stream's format. Default: plain text, or the built-in dialect that fits its events. */
  dialect?: DialectInput
  /** Keeps the reply's text. The score is the same without it. */
  includeText?: boolean
  /** Names the request, so that a report's worst one can be found in your logs. */
  id?: string
  /** Results can be grouped by these, as in `{ model: 'small' }`. */
  labels?: Record<string, string>
  /** Hears of a fault in the recording, which never reaches the stream. Default `console.warn`. */
  onError?(error: unknown): void
}

/** The second is what the helpers of OpenAI's and Anthropic's SDKs throw. */
const ABORT_ERRORS = new Set(['AbortError', 'APIUserAbortError'])

export const CANCELLED: Ending = { outcome: 'cancelled' }

/**
 * How a stream that threw has ended. A Stop button aborts the request, and the stream then throws the reason that was
 * given. The body of a fetch fails by itself only with a TypeError.
 */
export function endingOf(error: unknown, isFetched = false): Ending {
  const name = isObject(error) && 'name' in error ? String(error.name) : ''
  const isOwnReason = typeof error === 'string' || (isFetched && name !== 'TypeError' && name !== 'TimeoutError')
  if (ABORT_ERRORS.has(name) || ABORT_ERRORS.has(Object(error).constructor?.name) || isOwnReason) return CANCELLED
  return {
    outcome: name === 'TimeoutError' ? 'timeout' : 'error',
    error: kindOfError(`${name} ${messageOf(error)}`) ?? 'the stream failed',
  }
}

/** What a field or an item takes, beside its text. */
const BYTES_PER_VALUE = 16

/** About how many bytes a chunk keeps alive. */
function sizeOf(chunk: unknown): number {
  if (typeof chunk === 'string') return chunk.length
  let size = 0
  // A set also visits what is added to it meanwhile, and nothing twice.
  const objects = new Set<object>([[chunk]])
  for (const object of objects) {
    for (const value of Object.values(object)) {
      size += BYTES_PER_VALUE
      if (typeof value === 'string') size += value.length
      else if (ArrayBuffer.isView(value)) size += value.byteLength
      else if (typeof value === 'object' && value !== null) objects.add(value)
    }
  }
  return size
}

/** Stamps a stream's chunks as they pass, and reads them only when it has ended. No method throws. */
export class Recorder {
  readonly #options: RecordStreamOptions
  readonly #dialect: Dialect | undefined
  readonly #startMs: number
  readonly #startedAtMs: number
  readonly #decoder = new TextDecoder()
  readonly #readsAiSdk: boolean
  #pieces: TimedPiece[] = []
  #size = 0
  #hasEnded = false

  constructor(options: RecordStreamOptions, dialect: Dialect | undefined) {
    this.#options = options
    this.#dialect = dialect
    this.#readsAiSdk = (dialect ?? dialects['ai-sdk']) === dialects['ai-sdk']
    this.#startMs = options.startMs ?? performance.now()
    this.#startedAtMs = Date.now() - (performance.now() - this.#startMs)
  }

  add(chunk: unknown): void {
    if (this.#hasEnded) return
    try {
      this.#add(chunk)
    } catch (error) {
      // A getter of the chunk threw.
      this.#hasEnded = true
      this.#deliver(() => Promise.reject(error))
    }
  }

  #add(chunk: unknown): void {
    const atNs = this.#nowNs()
    const body = ArrayBuffer.isView(chunk) ? this.#decoder.decode(chunk, { stream: true }) : chunk
    const event = isObject(body) && this.#readsAiSdk ? asUiChunk(body) : body
    this.#size += sizeOf(event)
    this.#pieces.push(typeof body === 'string' ? { atNs, body } : { atNs, event })
    if (this.#pieces.length > MAX_ARRIVALS || this.#size > MAX_REPLY_BYTES) {
      this.end({ outcome: 'truncated', error: 'the reply is too long to record' })
    }
  }

  /** `ending` is for a stream that did not close by itself. */
  end(ending?: Ending): void {
    if (this.#hasEnded) return
    this.#hasEnded = true
    const totalNs = this.#nowNs()
    this.#deliver(() => this.#options.onRecord(this.#record(totalNs, ending)))
  }

  #deliver(action: () => unknown): void {
    Promise.resolve()
      .then(action)
      .catch((error: unknown) =>
        this.#options.onError ? this.#options.onError(error) : console.warn('streamfeel:', error),
      )
      .catch(() => {})
  }

  #nowNs(): number {
    return Math.max(0, msToNs(performance.now() - this.#startMs))
  }

  #record(totalNs: number, ending: Ending | undefined): TimingRecord {
    const { id, labels, includeText } = this.#options
    const pieces = this.#pieces
    this.#pieces = []
    const dialect = this.#dialect ?? findDialect(pieces)
    const unread: Ending = {
      outcome: 'error',
      error: `no text was found in the stream's events. ${DESCRIBE_YOUR_FORMAT}`,
    }
    const read = dialect ? recordOfPieces(pieces, dialect, ending) : recordOfPieces([], dialects.text, ending ?? unread)
    return {
      ...(id !== undefined && { id }),
      started_at: new Date(this.#startedAtMs).toISOString(),
      ...read,
      tokens: includeText ? read.tokens : withoutText(read.tokens),
      total_ns: totalNs,
      ...(labels && { labels }),
    }
  }
}
