import { badOption, located } from '../common/error.ts'
import type { ModelCalls, Result, StoredTimeline } from '../generated/results.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import type { RequestMetrics } from '../metrics/catalogue.ts'
import { measureScreen } from '../metrics/measure.ts'
import { type PairingKeys, SampleKeeper } from '../metrics/sample.ts'
import { type ResultHeading, Tally } from '../metrics/tally.ts'
import type { Timeline } from '../metrics/timeline.ts'
import { Events } from '../pipeline/events.ts'
import { ENVELOPE_BYTES, wireBytes } from '../pipeline/network.ts'
import { readReply, type Reply } from '../pipeline/recorded.ts'
import { mergeInstants, render } from '../pipeline/render.ts'
import { describeFailedRequest, hasFailed } from '../record/failure.ts'
import { checkRecord } from '../record/record.ts'
import { redact } from '../record/redact.ts'
import { shortHash } from '../text/fingerprint.ts'
import { Diagnosis } from './diagnosis.ts'
import { driftNotes } from './drift.ts'
import { NotableRequests } from './notable-requests.ts'
import { type AnalyzeOptions, meetsLimits, resolveSettings, type Settings } from './options.ts'
import { RunFacts } from './run-facts.ts'

/** Spreads the records' frame phases evenly, so that a steady stream does not lock to the grid. */
const GOLDEN_RATIO = 0.618034

/**
 * Scores recorded requests as one result.
 *
 * @example analyze(records, { slo: { ttft_ms: 500 } }).metrics.spis_r?.mean
 */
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
  return analysis.result({ name: 'records' })
}

/** What a run against the stand-in model knows of a request, beyond its record. */
export interface KnownTruth {
  metrics: RequestMetrics
  calls: StoredTimeline['calls']
  modelCalls: ModelCalls
}

/** Takes checked records one at a time, and keeps only their metrics. */
export class Analysis {
  readonly tally: Tally
  private readonly settings: Settings
  private readonly facts = new RunFacts()
  private readonly notable = new NotableRequests()
  private readonly sample = new SampleKeeper()
  private readonly diagnosis = new Diagnosis()
  private readonly paints = new Events()
  private untrusted: { count: number; why: string } | undefined
  private modelCalls: ModelCalls | undefined
  private cancelled = 0
  private isEstimate = false
  private isPainted = false

  constructor(settings: Settings, maxPooledGaps?: number) {
    this.tally = new Tally('measured', maxPooledGaps)
    this.settings = settings
  }

  /** `index` is the record's position in its file. */
  add(record: TimingRecord, index: number, truth?: KnownTruth): void {
    const { tally, settings } = this
    // A reply that was stopped is no failure, but its length and its end are the user's doing.
    if (record.outcome === 'cancelled') {
      this.cancelled++
      return
    }
    if (record.untrusted !== undefined) {
      this.untrusted ??= { count: 0, why: redact(record.untrusted) }
      this.untrusted.count++
    }
    this.facts.add(record)
    let metrics: RequestMetrics = {}
    if (hasFailed(record)) tally.addFailure(describeFailedRequest(record, settings.includeText))
    else metrics = this.measure(record, index, truth)
    if (settings.limits.length > 0) tally.add({ slo_attainment: Number(meetsLimits(metrics, settings.limits)) })
  }

  private measure(record: TimingRecord, index: number, truth: KnownTruth | undefined): RequestMetrics {
    const { tally, settings } = this
    const { output, reply, hasText, isEstimate } = readReply(record, settings.visibleReasoning)
    this.isEstimate ||= isEstimate
    this.isPainted ||= record.painted === true
    this.diagnosis.add(record)
    const metrics = tally.addSuccess(output, settings)
    if (truth) tally.add(truth.metrics)
    this.modelCalls ??= truth?.modelCalls
    if (reply) {
      const timeline = this.timelineOf(record, reply, index, hasText)
      const onScreen = measureScreen(timeline, settings)
      tally.add(onScreen)
      this.notable.offer({ request: index, id: record.id, metrics: onScreen, timeline, calls: truth?.calls })
      if (settings.limits.length > 0 || !this.sample.isFull) Object.assign(metrics, onScreen)
    }
    if (!this.sample.isFull) this.sample.add(pairingKeysOf(record, reply), { ...metrics, ...truth?.metrics })
    return metrics
  }

  private timelineOf({ painted }: TimingRecord, reply: Reply, index: number, hasText: boolean): Timeline {
    const { script, tokens } = reply
    const phase = (GOLDEN_RATIO * index) % 1
    return {
      reply,
      releases: tokens,
      paints: painted ? mergeInstants(tokens, this.paints) : render(tokens, this.settings.screen, phase, this.paints),
      flushes: tokens.count,
      wireBytes: hasText ? wireBytes(script, tokens, ENVELOPE_BYTES) : Number.NaN,
    }
  }

  /** The result so far. More records may follow. */
  result(heading: Pick<ResultHeading, 'name'> & Partial<ResultHeading>): Result {
    const { tally, settings, untrusted, facts } = this
    const result = tally.result({
      subject: { type: 'recording' },
      load: facts.load,
      throughput: facts.throughputOf(tally),
      ...heading,
      scenario: { ...settings.identity, ...(this.isPainted && { painted: true }), ...heading.scenario },
      notes: [...(heading.notes ?? []), ...this.notes()],
      model_calls: this.modelCalls,
      cancelled: this.cancelled || undefined,
      untrusted: untrusted && `in ${untrusted.count} of ${tally.requests} requests, ${untrusted.why}`,
      diagnosis: this.diagnosis.describe(facts.load?.protocol),
      sample: this.sample.toSample(),
      ...this.notable.fields(settings.includeText),
    })
    const [unknown] = settings.limits.find(([id]) => !result.metrics[id]) ?? []
    if (unknown && result.failed < result.requests) {
      throw badOption(`slo.${unknown} cannot be checked: ${result.null_reasons?.[unknown]}`)
    }
    return result
  }

  private notes(): string[] {
    const { pooledItlMs } = this.tally
    return [
      this.isEstimate && 'Token counts are an estimate from text length: the records have no usage.',
      pooledItlMs.seen > pooledItlMs.count &&
        'itl_ms is from a sample of the gaps. Analyze the records for exact figures.',
      ...this.facts.notes(),
      ...driftNotes(this.tally),
    ].filter((note) => note !== false)
  }
}

function pairingKeysOf({ prompt_id }: TimingRecord, reply: Reply | undefined): PairingKeys {
  // Placeholder text has the real lengths and word ends, so it tells replies apart as well.
  const text = reply?.script.words && reply.script.text
  return { reply: text && shortHash(text), prompt: prompt_id && shortHash(prompt_id) }
}
