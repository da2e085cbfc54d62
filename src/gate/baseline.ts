import { StreamfeelError } from '../common/error.ts'
import { validate } from '../generated/baseline-validator.ts'
import type { Baseline, BaselineMetric, BaselineTimeline } from '../generated/baseline.ts'
import type { Result, StoredTimeline, Summary } from '../generated/results.ts'
import { catalogue, type MetricId, metricIds } from '../metrics/catalogue.ts'
import { SCORE_PROFILE } from '../metrics/score.ts'
import { checkSchema, isObject } from '../record/check-schema.ts'

/** Far finer than any tolerance, and coarse enough that the last bits of a sum never show in a diff. */
function round(value: number): number {
  return Number(value.toPrecision(6))
}

/** What a gate keeps of a result. Both sides of a comparison go through this, so they are rounded alike. */
export function toBaseline(result: Result, test = '', scoreProfile = SCORE_PROFILE): Baseline {
  const {
    name,
    kind,
    labels,
    scenario = {},
    requests,
    failed,
    untrusted,
    error_share,
    score_factors: factors,
    timelines,
  } = result
  const policy = policyOf(labels)
  return {
    test,
    name,
    kind,
    ...(policy && { policy }),
    score_profile: scoreProfile,
    scenario,
    requests,
    failed,
    ...(untrusted !== undefined && { untrusted }),
    ...(error_share !== undefined && { error_share }),
    ...(factors && {
      score_factors: Object.fromEntries(Object.entries(factors).map(([id, value]) => [id, round(value)])),
    }),
    metrics: Object.fromEntries(
      metricIds.flatMap((id) => {
        const summary = result.metrics[id]
        return summary && !catalogue[id].isLocal ? [[id, keep(id, summary, kind)]] : []
      }),
    ),
    ...(timelines && {
      timelines: Object.fromEntries(Object.entries(timelines).map(([which, timeline]) => [which, paintsOf(timeline)])),
    }),
  }
}

/** What was under test, from a result's labels. Empty for measured requests. */
export function policyOf(labels: Result['labels']): string {
  return [labels.policy, labels.client_policy].filter(Boolean).join(' then ')
}

function paintsOf({ generated: _g, flushed: _f, arrived: _a, ...paints }: StoredTimeline): BaselineTimeline {
  return paints
}

function keep(id: MetricId, summary: Summary, kind: Result['kind']): BaselineMetric {
  const worst = catalogue[id].better === 'higher' ? summary.min : summary.max
  const kept = { mean: round(summary.mean), p95: round(summary.p95), worst: round(worst) }
  if (kind === 'exact') return kept
  // Another program's results may lack the allowance for dependent requests.
  const { n, p50, sd, se = sd / Math.sqrt(n), df = n - 1 } = summary
  return { ...kept, p50: round(p50), n, se: round(se), df: round(df) }
}

export function baselineKey({ test, name }: { test: string; name: string }): string {
  return JSON.stringify([test, name])
}

/** Checks a parsed baseline file. */
export function checkBaselines(value: unknown): Map<string, Baseline> {
  const byKey = new Map<string, Baseline>()
  for (const baseline of checkSchema(validate, value, 'bad_document', 'file').baselines) {
    const key = baselineKey(baseline)
    if (byKey.has(key)) throw new StreamfeelError('bad_document', `two baselines have the test and name ${key}`)
    byKey.set(key, baseline)
  }
  return byKey
}

/** Sorted, with one line for each metric, so that a diff shows what moved. */
export function formatBaselines(byKey: ReadonlyMap<string, Baseline>): string {
  const baselines = [...byKey].toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, baseline]) => baseline)
  return `${format({ version: 1, baselines }, '')}\n`
}

function format(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const inner = `${indent}  `
  const entries = Object.entries(value)
  const items = entries.map(([key, item]) => (isObject(value) ? `${JSON.stringify(key)}: ` : '') + format(item, inner))
  const [open, close] = isObject(value) ? '{}' : '[]'
  if (entries.every(([key, item]) => typeof item !== 'object' && key !== 'text'))
    return `${open}${items.join(', ')}${close}`
  return `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`
}
