// A reply that was captured first and is read afterwards: from another tool's file, or from a tap on a live stream.
import type { TimingRecord } from '../generated/timing-record.ts'
import { kindOfError } from '../record/failure.ts'
import type { Dialect } from './dialect.ts'
import { dialects, looksLikeEvents } from './index.ts'
import { describeEnding, type Ending, ReplyReader } from './reply-reader.ts'

/** A piece of a response's body, cut anywhere. */
export interface TimedBody {
  atNs: number
  body: string
}

/** One whole event: parsed already, or its `data` as text. */
interface TimedEvent {
  atNs: number
  event: unknown
  name?: string
}

export type TimedPiece = TimedBody | TimedEvent

/** Enough to get past a stream's opening events, as a rule. */
const FIRST_PIECES = 24

const eventDialects = Object.values(dialects).filter(({ framing }) => framing !== 'text')

/** A reader that has been given all the pieces, and is still open. */
export function readerOf(pieces: readonly TimedPiece[], dialect: Dialect): ReplyReader {
  const reader = new ReplyReader(dialect)
  for (const piece of pieces) {
    if ('body' in piece) reader.pushText(piece.body, piece.atNs)
    else reader.pushEvent(piece.event, piece.atNs, piece.name)
  }
  return reader
}

/** Plain text, or the built-in dialect of these events. Undefined for events in a format of their own. */
export function findDialect(pieces: readonly TimedPiece[]): Dialect | undefined {
  const first = pieces.slice(0, FIRST_PIECES)
  const bodies = first.flatMap((piece) => ('body' in piece ? [piece.body] : []))
  const isPlainText = bodies.length === first.length && !looksLikeEvents(bodies.join(''))
  return isPlainText ? dialects.text : findEventDialect(pieces)
}

/** The first built-in dialect that finds a reply in these events or, failing that, a server's error. */
export function findEventDialect(pieces: readonly TimedPiece[]): Dialect | undefined {
  const first = pieces.slice(0, FIRST_PIECES)
  const early = eventDialects.find((dialect) => readerOf(first, dialect).tokens.length > 0)
  if (early) return early
  let findsError: Dialect | undefined
  for (const dialect of eventDialects) {
    const reader = readerOf(pieces, dialect)
    reader.close()
    if (reader.tokens.length > 0) return dialect
    if (reader.hasServerError) findsError ??= dialect
  }
  return findsError
}

/**
 * The record of a reply. `ending` says how it ended, where the events do not. Of a server's error, only the kind is
 * kept.
 */
export function recordOfPieces(pieces: readonly TimedPiece[], dialect: Dialect, ending?: Ending): TimingRecord {
  const reader = readerOf(pieces, dialect)
  const closed = reader.close(ending)
  const found: Ending = closed.mayBeStop ? { outcome: 'cancelled' } : closed
  const cause = describeEnding(found, (message) => kindOfError(message) ?? 'the server sent an error')
  return {
    tokens: reader.tokens,
    outcome: found.outcome,
    ...(cause && { error: cause, cause }),
    ...(reader.statusNs.length > 0 && { status_ns: reader.statusNs }),
    ...(reader.counts && { usage: reader.counts }),
  }
}
