import type { Result as ResultDocument, Summary } from '../generated/results.ts'
import type { ServerTimes } from '../pipeline/recorded.ts'

import { catalogue, type MetricId, metricIds, type RequestMetrics } from './catalogue.ts'
import { Column } from './column.ts'
import type { ReaderMetrics } from './reader.ts'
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
  private readonly columns = new Map<string, Column>(metricIds.map((id) => [id, new Column()]))
  readonly pooledItlMs: Column
  private readonly pointsLost = new Float64Array(FACTOR_IDS.length)
  private readerColumns: (Column | undefined)[] | undefined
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
    // In the order of their keys, because a lookup by name for each value would be a tenth of a simulation.
    const columns = (this.readerColumns ??= Object.keys(metrics).map((id) => this.columns.get(id)))
    let i = 0
    const values: Record<string, number> = metrics
    for (const id in values) {
      const value: number = values[id]
      if (!Number.isNaN(value)) columns[i]?.push(value)
      i++
    }
    if (metrics.spis_r > 0) addPointsLost(this.pointsLost, metrics, metrics.spis_r)
  }

  add(metrics: Record<string, number>): void {
    for (const id in metrics) if (!Number.isNaN(metrics[id])) this.columns.get(id)?.push(metrics[id])
  }

  /** One metric's values in the order of the requests. Only before `result`, which reorders them. */
  series(id: MetricId): Float64Array {
    const { values, count } = this.columns.get(id) ?? new Column()
    return values.subarray(0, count)
  }

  /** Ends the tally. `server` counted the requests, where several policies met the same ones. */
  result(heading: ResultHeading, server: Tally = this): Result {
    const { name, kind, labels, scenario, notes, timelines } = heading
    const summaryOf = (id: MetricId): Summary | null => this.summarise().get(id) ?? server.summarise().get(id) ?? null
    // oxlint-disable-next-line no-unsafe-type-assertion -- fromEntries forgets its keys
    const metrics = Object.fromEntries(metricIds.map((id) => [id, summaryOf(id)])) as Result['metrics']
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
    const summaries = new Map([...this.columns].map(([id, column]) => [id, column.summarise()]))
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
