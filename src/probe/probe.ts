import { Analysis } from '../analyze/analysis.ts'
import { ANALYZE_KEYS, type AnalyzeOptions, resolveSettings, type Settings } from '../analyze/options.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import type { Result } from '../metrics/tally.ts'
import { assertKnownKeys } from '../common/unknown-name.ts'
import { type Load, LOAD_KEYS, type LoadOptions, resolveLoad } from './load.ts'
import { ProbeRun, type RunHooks } from './run.ts'
import { resolveTarget, TARGET_KEYS, type TargetOptions } from './target.ts'

export interface ProbeOptions extends TargetOptions, LoadOptions, AnalyzeOptions, RunHooks {}

export interface Extension {
  /** Whether the gate can decide on this result. While it cannot, the requests are doubled. */
  isEnough(result: Result): boolean
  /** The cap. Default eight times `requests`, and at least 240. */
  maxRequests?: number
}

/** Past this many, `itl_ms` comes from a random sample, so that memory stays flat. */
const MAX_POOLED_GAPS = 2 ** 20

/** Measures a live endpoint under one load. A request that fails is a recorded outcome, not an error. */
export async function probe(options: ProbeOptions): Promise<Result> {
  const { run, load, settings, finish } = prepare(options)
  const analysis = new Analysis(settings, MAX_POOLED_GAPS)
  let count = 0
  const onRecord = (record: TimingRecord): void => {
    options.onRecord?.(record)
    analysis.add(record, count++)
  }
  await run.take(load, { ...options, onRecord })
  return finish(analysis)
}

/** `probe`, taking more requests until there are enough. Look k may use 2^-k of the gate's error rates, so all together use no more. */
export async function probeUntil(options: ProbeOptions, extension: Extension): Promise<Result> {
  const { run, load, settings, finish } = prepare(options)
  const records: TimingRecord[] = []
  const onRecord = (record: TimingRecord): void => {
    options.onRecord?.(record)
    records.push(record)
  }
  await run.take(load, { ...options, onRecord })
  const { maxRequests = Math.max(240, 8 * records.length) } = extension
  for (let share = 0.5; ; share /= 2) {
    options.signal?.throwIfAborted()
    const analysis = new Analysis(settings)
    records.forEach((record, index) => analysis.add(record, index))
    const isLast = records.length >= maxRequests
    const result = { ...finish(analysis), error_share: isLast ? 2 * share : share }
    if (isLast || extension.isEnough(result)) return result
    const requests = Math.min(records.length, maxRequests - records.length)
    await run.take({ ...load, requests, durationSeconds: Infinity, warmup: 0 }, { ...options, onRecord })
  }
}

function prepare(options: ProbeOptions): {
  run: ProbeRun
  load: Load
  settings: Settings
  finish(this: void, analysis: Analysis): Result
} {
  assertKnownKeys('probe option', options, [
    ...TARGET_KEYS,
    ...LOAD_KEYS,
    ...ANALYZE_KEYS,
    'onRecord',
    'onProgress',
    'signal',
  ])
  const settings = resolveSettings(
    Object.fromEntries(Object.entries(options).filter(([key]) => ANALYZE_KEYS.includes(key))),
  )
  const load = resolveLoad(options)
  const [axis, level] = load.rate === undefined ? ['concurrency', load.concurrency] : ['rate', load.rate]
  const labels = { dialect: options.dialect, ...(options.model && { model: options.model }), [axis]: String(level) }
  const run = new ProbeRun(resolveTarget(options), labels)
  const finish = (analysis: Analysis): Result => {
    const diagnosis = run.diagnosis.text
    return { ...analysis.result(`${axis}=${level}`, labels), ...(diagnosis && { diagnosis }) }
  }
  return { run, load, settings, finish }
}
