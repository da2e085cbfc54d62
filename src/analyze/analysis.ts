import { located, StreamfeelError } from '../common/error.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { catalogue, type MetricId, metricIds, type RequestMetrics } from '../metrics/catalogue.ts'
import { measureReader } from '../metrics/reader.ts'
import { chanceAboveZero, difference, serialEstimate } from '../metrics/statistics.ts'
import { type Result, Tally } from '../metrics/tally.ts'
import { Events } from '../pipeline/events.ts'
import { ENVELOPE_BYTES, wireBytes } from '../pipeline/network.ts'
import { readReply } from '../pipeline/recorded.ts'
import { mergeInstants, render } from '../pipeline/render.ts'
import { checkRecord, failureOf } from '../record/record.ts'
import { redact } from '../record/redact.ts'
import { type AnalyzeOptions, meetsLimits, resolveSettings, type Settings } from './options.ts'
import { Specimens } from './specimens.ts'

export type { AnalyzeOptions }

/** Spreads the records' frame phases evenly, so that a steady stream does not lock to the grid. */
const GOLDEN_RATIO = 0.618034
const DRIFTING: readonly MetricId[] = ['ttft_ms', 'tpot_ms']
const MIN_DRIFT_REQUESTS = 20

/** Scores recorded requests as one result. */
export function analyze(records: Iterable<TimingRecord>, options: AnalyzeOptions = {}): Result {
  const analysis = new Analysis(resolveSettings(options))
  let index = 0
  for (const record of records) {
    try {
      checkRecord(record)
    } catch (error) {
      throw located(error, `records[${index}]`)
    }
    analysis.add(record, index++)
  }
  return analysis.result('records')
}

/** Takes checked records one at a time, and keeps only their metrics. */
export class Analysis {
  private readonly settings: Settings
  private readonly tally: Tally
  private readonly specimens = new Specimens()
  private readonly chunks = new Events()
  private readonly runs = new Set<string | undefined>()
  private untrusted: { count: number; why: string } | undefined
  private isEstimate = false
  private isPainted = false

  constructor(settings: Settings, maxPooledGaps?: number) {
    this.tally = new Tally(maxPooledGaps)
    this.settings = settings
  }

  /** `index` is the record's position in its file. */
  add(record: TimingRecord, index: number): void {
    const { tally, settings } = this
    if (record.untrusted !== undefined) (this.untrusted ??= { count: 0, why: redact(record.untrusted) }).count++
    if (this.runs.size < 2) this.runs.add(record.labels?.run)
    const failure = failureOf(record)
    if (failure !== undefined) tally.addFailure(failure)
    const metrics = failure === undefined ? this.measure(record, index) : []
    if (settings.limits.length > 0)
      tally.add({ slo_attainment: Number(meetsLimits(Object.assign({}, ...metrics), settings.limits)) })
  }

  private measure(record: TimingRecord, index: number): RequestMetrics[] {
    const { tally, settings } = this
    const { server, reply, hasText, isEstimate } = readReply(record, settings.visibleReasoning)
    const serverMetrics = tally.addServer(server, settings)
    this.isEstimate ||= isEstimate
    this.isPainted ||= record.painted === true
    if (!reply) return [serverMetrics]
    const { script, tokens } = reply
    const timeline = {
      reply,
      releases: tokens,
      chunks: record.painted
        ? mergeInstants(tokens, this.chunks)
        : render(tokens, settings.screen, (GOLDEN_RATIO * index) % 1, this.chunks),
      flushes: tokens.count,
      wireBytes: hasText ? wireBytes(script, tokens, ENVELOPE_BYTES) : Number.NaN,
    }
    const metrics = measureReader(timeline, settings)
    tally.addReader(metrics)
    this.specimens.offer(index, record.id, metrics, timeline)
    return [serverMetrics, metrics]
  }

  result(name: string, labels: Record<string, string> = {}): Result {
    const { tally, settings, untrusted } = this
    const estimates = metricIds.map((id) =>
      tally.series(id).length > 0 ? serialEstimate(tally.series(id)) : undefined,
    )
    const notes = [
      ...(this.isEstimate ? ['Token counts are an estimate from text length: the records have no usage.'] : []),
      ...(this.runs.size > 1 ? ['Several runs are pooled here. Group by the label "run" to see each.'] : []),
      ...(tally.pooledItlMs.seen > tally.pooledItlMs.count
        ? ['itl_ms is from a sample of the gaps. Analyze the records for exact figures.']
        : []),
      ...DRIFTING.flatMap((id) => driftOf(id, tally.series(id))),
    ]
    const scenario = { ...settings.identity, ...(this.isPainted && { painted: true }) }
    const result = tally.result({ name, kind: 'measured', labels, scenario, notes })
    for (const [i, id] of metricIds.entries()) {
      const summary = result.metrics[id]
      if (summary) result.metrics[id] = { ...summary, se: estimates[i]?.se, df: estimates[i]?.df }
    }
    for (const [id] of result.failed < result.requests ? settings.limits : []) {
      if (!result.metrics[id])
        throw new StreamfeelError('bad_option', `slo.${id} cannot be checked: ${result.null_reasons?.[id]}`)
    }
    return {
      ...result,
      ...(untrusted && { untrusted: `in ${untrusted.count} of ${result.requests} requests, ${untrusted.why}` }),
      ...this.specimens.fields(settings.includeText),
    }
  }
}

function driftOf(id: MetricId, values: Float64Array): string[] {
  if (values.length < MIN_DRIFT_REQUESTS) return []
  const [early, late] = [values.subarray(0, values.length >> 1), values.subarray(values.length >> 1)].map(
    serialEstimate,
  )
  const change = difference(late, early)
  const size = Math.abs(change.mean)
  if (
    size <= Math.max(0.1 * early.mean, catalogue[id].measured?.floor ?? 0) ||
    chanceAboveZero({ ...change, mean: size }) > 0.01
  )
    return []
  return [
    `The run drifts: ${id} is ${early.mean.toFixed(1)} in its first half and ${late.mean.toFixed(1)} in its second. Warm up for longer, or hold the load steady.`,
  ]
}
