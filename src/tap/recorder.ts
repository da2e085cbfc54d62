import { messageOf } from '../common/error.ts'
import { msToNs } from '../common/units.ts'
import type { Dialect } from '../dialects/dialect.ts'
import { DESCRIBE_YOUR_FORMAT, type DialectInput, dialects } from '../dialects/index.ts'
import { type Ending, MAX_ARRIVALS, MAX_REPLY_BYTES } from '../dialects/reply-reader.ts'
import { findDialect, recordOfPieces, type TimedPiece } from '../dialects/timed-pieces.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { kindOfError } from '../record/failure.ts'
import { withoutText } from '../text/without-text.ts'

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

export const CANCELLED: Ending = { outcome: 'cancelled' }

/** How a stream that threw has ended. A Stop button aborts the request. */
export function endingOf(error: unknown): Ending {
  const name = error instanceof Object && 'name' in error ? String(error.name) : ''
  if (name === 'AbortError') return CANCELLED
  return {
    outcome: name === 'TimeoutError' ? 'timeout' : 'error',
    error: kindOfError(`${name} ${messageOf(error)}`) ?? 'the stream failed',
  }
}

/** Stamps a stream's chunks as they pass, and reads them only when it has ended. No method throws. */
export class Recorder {
  readonly #options: RecordStreamOptions
  readonly #dialect: Dialect | undefined
  readonly #startMs: number
  readonly #startedAtMs: number
  readonly #decoder = new TextDecoder()
  #pieces: TimedPiece[] = []
  #characters = 0
  #hasEnded = false

  constructor(options: RecordStreamOptions, dialect: Dialect | undefined) {
    this.#options = options
    this.#dialect = dialect
    this.#startMs = options.startMs ?? performance.now()
    this.#startedAtMs = Date.now() - (performance.now() - this.#startMs)
  }

  add(chunk: unknown): void {
    if (this.#hasEnded) return
    const atNs = this.#nowNs()
    const body = ArrayBuffer.isView(chunk) ? this.#decoder.decode(chunk, { stream: true }) : chunk
    if (typeof body === 'string') this.#characters += body.length
    this.#pieces.push(typeof body === 'string' ? { atNs, body } : { atNs, event: body })
    if (this.#pieces.length > MAX_ARRIVALS || this.#characters > MAX_REPLY_BYTES) {
      this.end({ outcome: 'truncated', error: 'the reply is too long to record' })
    }
  }

  /** `ending` is for a stream that did not close by itself. */
  end(ending?: Ending): void {
    if (this.#hasEnded) return
    this.#hasEnded = true
    const totalNs = this.#nowNs()
    Promise.resolve()
      .then(() => this.#options.onRecord(this.#record(totalNs, ending)))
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
