// A reply that was captured first and is read afterwards: from another tool's file, or from a tap on a live stream.
import type { TimingRecord } from '../generated/timing-record.ts'
import { kindOfError } from '../record/failure.ts'
import type { Dialect } from './dialect.ts'
import { dialects, looksLikeEvents } from './index.ts'
import { describeEnding, type Ending, ReplyReader } from './reply-reader.ts'

/** A piece of a response's body, or one whole event of it: parsed already, or its `data` as text. */
export type TimedPiece = { atNs: number } & ({ body: string } | { event: unknown; name?: string })

/** Enough to get past a stream's opening events, as a rule. */
const FIRST_PIECES = 24

const eventDialects = Object.values(dialects).filter(({ framing }) => framing !== 'text')

function readerOf(pieces: readonly TimedPiece[], dialect: Dialect): ReplyReader {
  const reader = new ReplyReader(dialect)
  for (const piece of pieces) {
    if ('body' in piece) reader.pushText(piece.body, piece.atNs)
    else reader.pushEvent(piece.event, piece.atNs, piece.name)
  }
  return reader
}

/** The built-in dialect that finds a reply in these pieces, or else an error. */
export function findDialect(pieces: readonly TimedPiece[]): Dialect | undefined {
  const first = pieces.slice(0, FIRST_PIECES)
  const bodies = first.flatMap((piece) => ('body' in piece ? [piece.body] : []))
  if (bodies.length === first.length && !looksLikeEvents(bodies.join(''))) return dialects.text
  return (
    eventDialects.find((dialect) => readerOf(first, dialect).tokens.length > 0) ??
    eventDialects.find((dialect) => readerOf(pieces, dialect).tokens.length > 0) ??
    eventDialects.find((dialect) => readerOf(pieces, dialect).ending?.outcome === 'error')
  )
}

/** The record of a reply. `ending` says how it ended, where the events do not. Of a server's error, only the kind is kept. */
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
