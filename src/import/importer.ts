import { StreamfeelError } from '../common/error.ts'
import type { Ending } from '../dialects/reply-reader.ts'
import { findDialect, recordOfPieces, type TimedPiece } from '../dialects/timed-pieces.ts'
import type { TimedToken, TimingRecord } from '../generated/timing-record.ts'
import { kindOfError } from '../record/failure.ts'

export interface ImportContext {
  /** Where the object starts in its file. */
  line: number
  /** Tells the user of something that may mislead. */
  note(this: void, text: string): void
}

/**
 * Reads one tool's trace files. It copies only timings, counts and replies, because such files also hold prompts and
 * keys.
 */
export interface Importer {
  /** Whether this top-level JSON object is the tool's. */
  recognises(value: Record<string, unknown>): boolean
  /** The requests in it, shaped as timing records. The caller checks them. */
  read(value: Record<string, unknown>, context: ImportContext): Iterable<unknown>
}

export function refuse(cause: string): StreamfeelError {
  return new StreamfeelError('bad_record', cause)
}

/** For a run that was saved without its timings. Other runs in the same file or folder are still read. */
export function onlySummaries(cause: string): StreamfeelError {
  return new StreamfeelError('no_timings', cause)
}

/** Tokens from the wait for each. Every wait is rounded once, so the gaps come back as they were. */
export function tokensFromWaits(waits: readonly unknown[], nsPerUnit: number, what: string): TimedToken[] {
  let elapsedNs = 0
  return waits.map((wait, index) => {
    if (typeof wait !== 'number' || !(wait >= 0)) {
      throw refuse(`${what}: the wait for token ${index} must be a number of 0 or more`)
    }
    elapsedNs += Math.round(wait * nsPerUnit)
    return { index, elapsed_ns: elapsedNs }
  })
}

/**
 * The fields of a request that the tool saw fail. Only the error's kind is kept, because its text can quote the
 * request.
 */
export function failedWith(error: string): Pick<TimingRecord, 'outcome' | 'error' | 'cause'> {
  const cause = kindOfError(error) ?? 'the tool recorded a failure'
  return { outcome: 'error', error: cause, cause }
}

/** A reply from the events that a tool saved. One with no text in them is an empty reply. */
export function recordOfEvents(pieces: readonly TimedPiece[], ending?: Ending): TimingRecord {
  const dialect = findDialect(pieces)
  return dialect ? recordOfPieces(pieces, dialect, ending) : { tokens: [] }
}
