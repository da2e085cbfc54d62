import { fieldNames } from '../generated/timing-record-fields.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { kindOfError } from './failure.ts'

/** The record without fields that the schema lacks, and without an error's text. Either may be a prompt or a key. */
export function knownFields(record: TimingRecord): TimingRecord {
  const { tokens, usage, load, finding, error, cause } = record
  const safeError = error && (cause ?? kindOfError(error) ?? 'the message was left out')
  return {
    ...pick(record, fieldNames.TimingRecord),
    tokens: tokens.map((token) => pick(token, fieldNames.TimedToken)),
    usage: usage && pick(usage, fieldNames.Usage),
    load: load && pick(load, fieldNames.Load),
    finding: finding && pick(finding, fieldNames.Finding),
    error: safeError,
    cause: safeError ?? cause,
  }
}

function pick<T extends object>(source: T, keys: readonly (keyof T)[]): T {
  const picked: Partial<T> = {}
  for (const key of keys) if (source[key] !== undefined) picked[key] = source[key]
  // oxlint-disable-next-line no-unsafe-type-assertion -- the keys are all that the type has
  return picked as T
}
