import { StreamfeelError } from '../common/error.ts'
import { validate } from '../generated/timing-record-validator.ts'
import type { TimingRecord, U64 } from '../generated/timing-record.ts'
import { checkSchema } from './check-schema.ts'
import { parseJson, stringifyJson } from './json.ts'
import { MAX_U64 } from './u64.ts'

/** Throws unless the value meets the schema and the rules that a schema cannot state. */
export function checkRecord(value: unknown): asserts value is TimingRecord {
  assertShape(value)
  let previousNs: U64 = 0
  let previousIndex = -1
  for (let i = 0; i < value.tokens.length; i++) {
    const { index, elapsed_ns: elapsedNs } = value.tokens[i]
    if (elapsedNs > Number.MAX_SAFE_INTEGER) checkLarge(elapsedNs, `tokens[${i}].elapsed_ns`)
    if (elapsedNs < previousNs) {
      throw invalid(`tokens[${i}].elapsed_ns is ${elapsedNs}, before the previous ${previousNs}: time runs backwards`)
    }
    if (index <= previousIndex) throw invalid(`tokens[${i}].index is ${index}, but must rise from ${previousIndex}`)
    previousNs = elapsedNs
    previousIndex = index
  }
  if (value.status_ns?.some((atNs, i, all) => atNs < all[i - 1])) throw invalid('status_ns must never fall')
  if (value.started_at !== undefined && Number.isNaN(Date.parse(value.started_at))) {
    throw invalid('started_at is no real date')
  }
  const totalNs = value.total_ns ?? previousNs
  if (totalNs > Number.MAX_SAFE_INTEGER) checkLarge(totalNs, 'total_ns')
  if (totalNs < previousNs) throw invalid(`total_ns is ${totalNs}, before the last token at ${previousNs}`)
}

/** Reads one record. Timestamps above 2^53 - 1 come back as bigint. */
export function parseRecord(text: string): TimingRecord {
  const value = parseJson(text.trim())
  checkRecord(value)
  return value
}

/** One line of JSON, exact over the whole u64 range. */
export function stringifyRecord(record: TimingRecord): string {
  checkRecord(record)
  return stringifyJson(record)
}

function assertShape(value: unknown): asserts value is TimingRecord {
  // ajv knows no bigint, so it sees a rounded copy and checkLarge holds the exact bound.
  if (!validate(value)) checkSchema(validate, withoutBigints(value, 3), 'bad_record', 'record')
}

function withoutBigints(value: unknown, depth: number): unknown {
  if (typeof value === 'bigint') return Number(value > MAX_U64 ? MAX_U64 : value)
  if (depth === 0 || typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((item) => withoutBigints(item, depth - 1))
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutBigints(item, depth - 1)]))
}

function checkLarge(valueNs: U64, path: string): void {
  if (valueNs > MAX_U64) throw invalid(`${path} must be at most ${MAX_U64}, not ${valueNs}`)
  if (typeof valueNs === 'number') throw invalid(`${path} is above 2^53 - 1, where only a bigint is exact`)
}

function invalid(cause: string): StreamfeelError {
  return new StreamfeelError('bad_record', `record.${cause}`)
}
