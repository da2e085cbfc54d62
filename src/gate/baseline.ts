import type { Baseline, BaselineMetric, BaselineTimeline } from '../generated/baseline.ts'
import type { Result, StoredTimeline, Summary } from '../generated/results.ts'
import { catalogue, type MetricId, metricIds } from '../metrics/catalogue.ts'
import { policyOf } from '../metrics/labels.ts'
import { SCORE_PROFILE } from '../metrics/score.ts'
import { situationsOf } from './faults.ts'

/** Far finer than any tolerance, and coarse enough that the last bits of a sum never show in a diff. */
function round(value: number): number {
  return Number(value.toPrecision(6))
}

function mapValues<From, To>(object: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]))
}

/** What a gate keeps of a result. Both sides of a comparison go through this, so they are rounded alike. */
export function toBaseline(result: Result, test = result.origin?.test ?? '', scoreProfile = SCORE_PROFILE): Baseline {
  const { name, kind, subject, scenario = {}, load, requests, failed, untrusted, error_share, sample } = result
  const policy = policyOf(subject)
  const kept = metricIds.flatMap((id) => {
    const summary = result.metrics[id]
    return summary && !catalogue[id].isLocal ? [[id, keep(id, summary, kind)]] : []
  })
  return {
    test,
    name,
    kind,
    subject: subject.type,
    ...(policy && { policy }),
    ...(subject.dialect && { dialect: subject.dialect }),
    score_profile: scoreProfile,
    scenario,
    ...(load && { load }),
    ...(result.machine && { machine: result.machine }),
    ...(result.model_calls && { model_calls: result.model_calls }),
    requests,
    failed,
    ...(untrusted !== undefined && { untrusted }),
    ...(error_share !== undefined && { error_share }),
    ...(result.score_factors && { score_factors: mapValues(result.score_factors, round) }),
    ...(result.checks && situationsOf(result.checks)),
    metrics: Object.fromEntries(kept),
    ...(sample && { sample }),
    ...(result.timelines && { timelines: mapValues({ ...result.timelines }, paintsOf) }),
  }
}

function paintsOf({
  generated: _generated,
  flushed: _flushed,
  arrived: _arrived,
  ...paints
}: StoredTimeline): BaselineTimeline {
  return paints
}

function keep(id: MetricId, summary: Summary, kind: Result['kind']): BaselineMetric {
  const { mean, p50, p95, p99, n, sd } = summary
  const [best, worst] = catalogue[id].better === 'higher' ? [summary.max, summary.min] : [summary.min, summary.max]
  const kept = { mean: round(mean), p50: round(p50), p95: round(p95), p99: round(p99), worst: round(worst) }
  if (kind === 'exact') return kept
  // Another program's results may lack the allowance for dependent requests.
  const { se = sd / Math.sqrt(n), df = n - 1 } = summary
  return { ...kept, best: round(best), n, se: round(se), df: round(df) }
}

/** A baseline file has one baseline for each key. */
export function baselineKey({ test, name }: Pick<Baseline, 'test' | 'name'>): string {
  return JSON.stringify([test, name])
}
