import { located, StreamfeelError } from '../common/error.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { recordsIn } from '../import/records.ts'
import { parseJson } from '../record/json.ts'
import { type JsonSlice, JsonSplitter } from '../record/split-json.ts'
import { displayName, readPieces } from './read.ts'

export type OnProgress = (fraction: number) => void

/** Calls `visit` with each top-level object of a file, without holding the file in memory. Errors name the file. */
export async function forEachSlice(
  path: string,
  visit: (slice: JsonSlice) => void,
  onProgress?: OnProgress,
): Promise<void> {
  const splitter = new JsonSplitter()
  try {
    for await (const piece of readPieces(path, onProgress)) for (const slice of splitter.push(piece)) visit(slice)
    for (const slice of splitter.end()) visit(slice)
  } catch (error) {
    throw located(error, displayName(path))
  }
}

export function noRecords(path: string): StreamfeelError {
  return new StreamfeelError('bad_record', `${displayName(path)}: it holds no records`)
}

/** Calls `visit` with each record of a file, ours or another tool's. `-` is standard input. */
export async function forEachRecord(
  path: string,
  visit: (record: TimingRecord) => void,
  onProgress?: OnProgress,
): Promise<void> {
  let count = 0
  const take = ({ text, line }: JsonSlice): void => {
    for (const record of recordsIn(parseJson(text, line), line)) {
      count++
      visit(record)
    }
  }
  await forEachSlice(path, take, onProgress)
  if (count === 0) throw noRecords(path)
}

/** All the records of a file. */
export async function readRecords(path: string): Promise<TimingRecord[]> {
  const records: TimingRecord[] = []
  await forEachRecord(path, (record) => records.push(record))
  return records
}
