import type { Result as ResultDocument, Summary } from '../generated/results.ts'
import type { ServerTimes } from '../pipeline/recorded.ts'

import { byMetric, catalogue, isMetricId, type MetricId, metricIds, type RequestMetrics } from './catalogue.ts'
import { Column } from './column.ts'
import { DERIVED, type ReaderMetrics } from './reader.ts'
import { addPointsLost, FACTOR_IDS, meanFactors } from './score.ts'
import { measureServer, type ServerOptions } from './server.ts'

export interface Result extends ResultDocument {
  metrics: Record<MetricId, Summary | null>
}

export type ResultHeading = Pick<Result, 'name' | 'kind' | 'labels' | 'scenario' | 'notes' | 'timelines'>

const MAX_ERRORS = 3
const MAX_ERROR_CHARACTERS = 2000

/** Collects the metrics of one subject's requests, and makes the result. */
export class Tally {
  requests = 0
  failed = 0
  private readonly errors = new Set<string>()
  private readonly columns = byMetric(() => new Column())
  readonly pooledItlMs: Column
  private readonly pointsLost = new Float64Array(FACTOR_IDS.length)
  private summaries: Map<string, Summary | null> | undefined

  constructor(maxPooledGaps?: number) {
    this.pooledItlMs = new Column(maxPooledGaps)
  }

  addFailure(cause: string): void {
    this.requests++
    this.failed++
    if (this.errors.size < MAX_ERRORS) this.errors.add(cause.slice(0, MAX_ERROR_CHARACTERS))
  }

  /** Counts a request that succeeded. */
  addServer(times: ServerTimes, options: ServerOptions): RequestMetrics {
    const metrics = measureServer(times, options, this.pooledItlMs)
    this.requests++
    this.add(metrics)

    return metrics
  }

  addReader(metrics: ReaderMetrics): void {
    this.addTiming(metrics)
    this.addWords(metrics)
  }

  // These two name each metric, because a loop over the keys would allocate for every value.

  addTiming(metrics: ReaderMetrics): void {
    const { columns } = this
    columns.tti_ms.push(metrics.tti_ms)
    columns.gap_p95_ms.push(metrics.gap_p95_ms)
    columns.gap_max_ms.push(metrics.gap_max_ms)
    columns.gap_cv.push(metrics.gap_cv)
    columns.chunk_tokens.push(metrics.chunk_tokens)
    columns.lag_ms.push(metrics.lag_ms)
    columns.lag_max_ms.push(metrics.lag_max_ms)
    columns.reader_wait_ms.push(metrics.reader_wait_ms)
    columns.flushes.push(metrics.flushes)
  }

  addWords(metrics: ReaderMetrics & RequestMetrics): void {
    const { columns } = this
    for (const { id } of DERIVED) columns[id].push(metrics[id] ?? Number.NaN)
    columns.ttrc_ms.push(metrics.ttrc_ms)
    columns.boundary_fraction.push(metrics.boundary_fraction)
    columns.midword_fraction.push(metrics.midword_fraction)
    columns.spis.push(metrics.spis)
    columns.spis_r.push(metrics.spis_r)
    if (metrics.spis_r > 0) addPointsLost(this.pointsLost, metrics, metrics.spis_r)
  }

  add(metrics: RequestMetrics): void {
    for (const id in metrics) if (isMetricId(id)) this.columns[id].push(metrics[id] ?? Number.NaN)
  }

  /** One metric's values in the order of the requests. Only before `result`, which reorders them. */
  series(id: MetricId): Float64Array {
    const { values, count } = this.columns[id]
    return values.subarray(0, count)
  }

  /** Ends the tally. `server` counted the requests, where several policies met the same ones, and `twin` has the timing where this has only the words. */
  result(heading: ResultHeading, server: Tally = this, twin?: Tally): Result {
    const { name, kind, labels, scenario, notes, timelines } = heading
    const summaryOf = (id: MetricId): Summary | null =>
      this.summarise().get(id) ?? twin?.summarise().get(id) ?? server.summarise().get(id) ?? null
    const metrics = byMetric(summaryOf)
    const reasonFor = (id: MetricId): string => {
      if (!metrics.ttft_ms) return 'no request succeeded'
      const needsReader = catalogue[id].nullWhen.includes('text')
      return catalogue[needsReader && !metrics.tti_ms ? 'tti_ms' : id].nullWhen
    }
    const nulls = metricIds.filter((id) => !metrics[id])
    return {
      name,
      kind,
      labels,
      ...(scenario && { scenario }),
      requests: server.requests,
      failed: server.failed,
      ...(server.failed > 0 && { errors: [...server.errors] }),
      metrics,
      ...(nulls.length > 0 && { null_reasons: Object.fromEntries(nulls.map((id) => [id, reasonFor(id)])) }),
      ...(metrics.spis_r && { score_factors: meanFactors(this.pointsLost, metrics.spis_r.mean) }),
      ...(notes?.length && { notes }),
      ...(timelines && { timelines }),
    }
  }

  private summarise(): Map<string, Summary | null> {
    if (this.summaries) return this.summaries
    const summaries = new Map(metricIds.map((id) => [id, this.columns[id].summarise()]))
    // The gaps of one request are not independent, so the interval's width comes from the requests' means.
    const byRequest = summaries.get('itl_ms')
    const pooled = this.pooledItlMs.summarise()
    if (byRequest && pooled) {
      const shiftMs = pooled.mean - byRequest.mean
      const ci95: Summary['ci95'] = byRequest.ci95 && [byRequest.ci95[0] + shiftMs, byRequest.ci95[1] + shiftMs]
      summaries.set('itl_ms', { ...byRequest, ...pooled, n: byRequest.n, ci95 })
    }
    return (this.summaries = summaries)
  }
}
