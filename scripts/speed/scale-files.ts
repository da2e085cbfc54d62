// The files that the scale suite reads, at a multiple of their usual size. Each function returns its file's path.
import { writeFileSync } from 'node:fs'
import { english } from '../../src/generated/passages.ts'
import { resultsDocument, simulateMatrix } from '../../src/index.ts'
import { writeRecords } from './analyze.ts'

export const FOLDER = '.cache/scale'

const DELTA = '{"choices":[{"delta":{"content":" word"}}]}'
const FINISH = '{"choices":[{"delta":{},"finish_reason":"stop"}]}'
/** The data of one reply's events, which come 20 ms apart. */
const EVENTS = [...Array.from({ length: 500 }, () => DELTA), FINISH]

export function written(name: string, text: string): string {
  writeFileSync(`${FOLDER}/${name}`, text)
  return `${FOLDER}/${name}`
}

function copies<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index))
}

function jsonLines(values: readonly object[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('')
}

export function records(size: number): string {
  return writeRecords(3 * size, english.flat())
}

/** One request a minute. */
export function datedRecords(size: number): string {
  const tokens = english
    .flat()
    .slice(0, 200)
    .map((text, index) => ({ index, elapsed_ns: 2e7 * (index + 9), text }))
  return written('dated.jsonl', jsonLines(copies(300 * size, (i) => ({ started_at: new Date(60_000 * i), tokens }))))
}

export function results(size: number): string {
  const networks = copies(3 * size, (baseMs) => ({ baseMs }))
  return written(
    'results.json',
    JSON.stringify(resultsDocument(simulateMatrix({ networks, scenario: { requests: 5 } }))),
  )
}

export function har(size: number): string {
  const entry = {
    startedDateTime: new Date(0),
    _eventSourceMessages: EVENTS.map((data, i) => ({ time: 1 + i / 50, data })),
  }
  return written('replies.har', JSON.stringify({ log: { entries: copies(20 * size, () => entry) } }))
}

export function aiperfRaw(size: number): string {
  const responses = EVENTS.map((value, i) => ({ perf_ns: 2e7 * (i + 9), packets: [{ name: 'data', value }] }))
  return written('raw.jsonl', jsonLines(copies(100 * size, () => ({ metadata: {}, start_perf_ns: 0, responses }))))
}

export function inferencePerf(size: number): string {
  const info = { response_chunks: EVENTS, chunk_times: EVENTS.map((_, i) => 1 + i / 50) }
  return written('lifecycle.json', JSON.stringify(copies(100 * size, () => ({ start_time: 0, end_time: 12, info }))))
}
