import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { located, StreamfeelError } from '../common/error.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { recordsIn } from '../import/records.ts'
import { parseJson } from '../record/json.ts'
import { type JsonSlice, JsonSplitter } from '../record/split-json.ts'
import { displayName, readPieces, STDIN } from './read.ts'

/** Hears what share of a job is done, from 0 to 1. */
export type OnProgress = (fraction: number) => void

const TRACE_FILE = /\.(?:jsonl?|ndjson|har)(?:\.gz)?$/i

/** The path itself or, for a folder, the JSON files in it. */
export function filesAt(path: string): string[] {
  if (path === STDIN || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path]
  const names = readdirSync(path).filter((name) => TRACE_FILE.test(name))
  if (names.length === 0) throw new StreamfeelError('unreadable', `${path}: the folder has no .json or .jsonl file`)
  return names.toSorted().map((name) => join(path, name))
}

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

/**
 * Calls `visit` with each record of a file or folder, ours or another tool's. `-` is standard input.
 * Returns notes on what was left out, or may mislead.
 */
export function forEachRecord(
  path: string,
  visit: (record: TimingRecord) => void,
  onProgress?: OnProgress,
): Promise<string[]> {
  return readTrace(path, { onRecord: visit, onProgress })
}

export interface TraceListener {
  onRecord(record: TimingRecord): void
  /** Sees each top-level object first. True means that it is dealt with, and holds no records. */
  claims?(value: unknown, line: number): boolean
  onProgress?: OnProgress
}

export async function readTrace(path: string, listener: TraceListener): Promise<string[]> {
  const notes = new Set<string>()
  const summaries: string[] = []
  let hasContent = false

  const take = (file: string, { text, line, isCutShort }: JsonSlice): void => {
    if (isCutShort && line > 1 && hasContent && !text.includes('\n')) {
      notes.add(`${displayName(file)}: line ${line} is half written, and is left out.`)
      return
    }
    const value = parseJson(text, line)
    if (listener.claims?.(value, line)) {
      hasContent = true
      return
    }
    try {
      for (const record of recordsIn(value, line, (note) => notes.add(note))) {
        hasContent = true
        listener.onRecord(record)
      }
    } catch (error) {
      if (!(error instanceof StreamfeelError) || error.code !== 'no_timings') throw error
      summaries.push(`${displayName(file)}: ${error.message}`)
    }
  }

  const files = filesAt(path)
  for (const [i, file] of files.entries()) {
    const onProgress: OnProgress = (fraction) => listener.onProgress?.((i + fraction) / files.length)
    await forEachSlice(file, (slice) => take(file, slice), onProgress)
  }
  if (!hasContent) throw summaries.length > 0 ? new StreamfeelError('no_timings', summaries[0]) : noRecords(path)
  if (summaries.length > 0) notes.add(`Runs without timings are left out (${summaries.length}). ${summaries[0]}.`)
  return [...notes]
}

/** All the records of a file or folder, ours or another tool's. */
export async function readRecords(path: string): Promise<TimingRecord[]> {
  const records: TimingRecord[] = []
  await forEachRecord(path, (record) => records.push(record))
  return records
}
