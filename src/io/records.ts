import { located, StreamfeelError } from '../error.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { recordsIn } from '../import/records.ts'
import { type JsonSlice, JsonSplitter } from '../record/split-json.ts'
import { displayName, readPieces } from './files.ts'

/** Calls `visit` with each record of a file, without holding the file in memory. `-` is standard input. */
export async function forEachRecord(path: string, visit: (record: TimingRecord) => void): Promise<void> {
  const splitter = new JsonSplitter()
  let count = 0
  const take = (slice: JsonSlice): void => {
    for (const record of recordsIn(slice)) {
      count++
      visit(record)
    }
  }
  try {
    for await (const piece of readPieces(path)) for (const slice of splitter.push(piece)) take(slice)
    for (const slice of splitter.end()) take(slice)
    if (count === 0) throw new StreamfeelError('bad_record', 'it holds no records')
  } catch (error) {
    throw located(error, displayName(path))
  }
}

/** All the records of a file. */
export async function readRecords(path: string): Promise<TimingRecord[]> {
  const records: TimingRecord[] = []
  await forEachRecord(path, (record) => records.push(record))
  return records
}
