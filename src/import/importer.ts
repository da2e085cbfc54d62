import { StreamfeelError } from '../common/error.ts'
import type { TimedToken } from '../generated/timing-record.ts'

/** Reads one tool's trace files. It copies only timings and counts, because such files also hold prompts and keys. */
export interface Importer {
  /** Whether this top-level JSON object is the tool's. */
  recognises(value: Record<string, unknown>): boolean
  /** The requests in it, shaped as timing records. The caller checks them. */
  read(value: Record<string, unknown>, line: number): Iterable<unknown>
}

export function refuse(cause: string): StreamfeelError {
  return new StreamfeelError('bad_record', cause)
}

/** Tokens from the wait for each. Every wait is rounded once, so the gaps come back as they were. */
export function tokensFromWaits(waits: readonly unknown[], nsPerUnit: number, what: string): TimedToken[] {
  let elapsedNs = 0
  return waits.map((wait, index) => {
    if (typeof wait !== 'number' || !(wait >= 0))
      throw refuse(`${what}: the wait for token ${index} must be a number of 0 or more`)
    return { index, elapsed_ns: (elapsedNs += Math.round(wait * nsPerUnit)) }
  })
}

/** The kind of a tool's error without its text, which can quote the request. */
export function kindOfError(text: string): string {
  const kinds = text.match(
    /\b[A-Z][A-Za-z]{2,40}(?:Error|Exception)\b|\b(?:Bad (?:Request|Gateway)|Unauthorized|Forbidden|Not Found|Too Many Requests|Internal Server Error|Service Unavailable|Gateway Timeout)\b/g,
  )
  return kinds?.at(-1) ?? 'the tool recorded a failure'
}
