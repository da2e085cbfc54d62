import { withoutUndefined } from '../common/objects.ts'
import { NS_PER_MS } from '../common/units.ts'
import type { Result, Summary } from '../generated/results.ts'
import type { Output } from '../pipeline/recorded.ts'
import { differenceNs } from '../record/u64.ts'
import { byMetric, definitions, type MetricId, metricIds, repliesWithText, type RequestMetrics } from './catalogue.ts'
import { Column } from './column.ts'
import { type MetricOptions, NO_VISIBLE_TEXT } from './definition.ts'
import { labelsOf } from './labels.ts'
import { measureOutput } from './measure.ts'
import { PointsLost } from './score-causes.ts'

/** All of a result that does not come from counting its requests. */
export type ResultHeading = Omit<
  Result,
  'kind' | 'labels' | 'requests' | 'failed' | 'errors' | 'metrics' | 'null_reasons' | 'score_factors'
>

const MAX_ERRORS = 3
const MAX_ERROR_CHARACTERS = 2000

const newColumn = (): Column => new Column()

/** Collects the metrics of one subject's requests. Every `Result` is made here. */
export class Tally {
  requests = 0
  failed = 0
  readonly pooledItlMs: Column
  private readonly kind: Result['kind']
  private readonly errors = new Set<string>()
  private readonly columns = new Map<string, Column>()
  private readonly pointsLost = new PointsLost()
  private summaries: { requests: number; byId: Map<string, Summary | null> } | undefined

  constructor(kind: Result['kind'], maxPooledGaps?: number) {
    this.kind = kind
    this.pooledItlMs = new Column(maxPooledGaps)
  }

  addFailure(cause: string): void {
    this.requests++
    this.failed++
    if (this.errors.size < MAX_ERRORS) this.errors.add(cause.slice(0, MAX_ERROR_CHARACTERS))
  }

  /** Counts a request that succeeded, and returns the metrics that need no screen. */
  addSuccess(output: Output, options: MetricOptions): RequestMetrics {
    const { atNs } = output
    for (let i = 1; i < atNs.length; i++) this.pooledItlMs.push(Number(differenceNs(atNs[i], atNs[i - 1])) / NS_PER_MS)
    const metrics = measureOutput(output, options)
    this.requests++
    this.add(metrics)
    return metrics
  }

  add(metrics: Readonly<Record<string, number>>): void {
    for (const id in metrics) {
      this.columns.getOrInsertComputed(id, newColumn).push(metrics[id])
    }
    this.pointsLost.add(metrics)
  }

  /** One metric's values, in the order of the requests. */
  series(id: MetricId): Float64Array {
    return this.columns.get(id)?.filled ?? new Float64Array(0)
  }

  /** `shared` counted the requests, where several policies met the same ones. */
  result(heading: ResultHeading, shared: Tally = this): Result {
    const { name, subject, notes, ...rest } = heading
    const own = this.summarise()
    const others = shared.summarise()
    const metrics = byMetric((id) => own.get(id) ?? others.get(id) ?? null)
    const reasonFor = (id: MetricId): string => {
      if (shared.failed === shared.requests) return 'no request succeeded'
      return definitions[id].ofScreen && repliesWithText(metrics) === 0 ? NO_VISIBLE_TEXT : definitions[id].nullWhen
    }
    const nulls = metricIds.filter((id) => !metrics[id])
    return {
      name,
      kind: this.kind,
      subject,
      labels: labelsOf(heading),
      requests: shared.requests,
      failed: shared.failed,
      ...(shared.failed > 0 && { errors: [...shared.errors] }),
      metrics,
      null_reasons: Object.fromEntries(nulls.map((id) => [id, reasonFor(id)])),
      ...(metrics.spis_r && { score_factors: this.pointsLost.factors(metrics.spis_r.mean) }),
      ...(notes?.length && { notes }),
      ...withoutUndefined(rest),
    }
  }

  private summarise(): Map<string, Summary | null> {
    if (this.summaries?.requests === this.requests) return this.summaries.byId
    const isSerial = this.kind === 'measured'
    const byId = new Map([...this.columns].map(([id, column]) => [id, column.summarise(isSerial)]))
    // The gaps of one request are not independent, so the interval's width comes from the requests' means.
    const byRequest = byId.get('itl_ms')
    const pooled = this.pooledItlMs.summariseInPlace()
    if (byRequest && pooled) {
      const shiftMs = pooled.mean - byRequest.mean
      const ci95: Summary['ci95'] = byRequest.ci95 && [byRequest.ci95[0] + shiftMs, byRequest.ci95[1] + shiftMs]
      byId.set('itl_ms', { ...byRequest, ...pooled, n: byRequest.n, ci95 })
    }
    this.summaries = { requests: this.requests, byId }
    return byId
  }
}
