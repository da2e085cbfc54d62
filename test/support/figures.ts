// Baselines whose figures are given, so that a test can meet each limit of the gate exactly.
import { analyze, type Baseline, judge, type MetricId, type Result, simulate } from '../../src/index.ts'
import { recordOf, steadyMs, words } from './records.ts'

export const RISKS = { falseAlarm: 0.001, miss: 0.025 }
export const TTFT = { metric: 'ttft_ms', stat: 'mean', tolerancePercent: 10, floor: 50, isExplicit: false } as const

export const figure = (mean: number, se = 0, n = 30) => ({
  mean,
  p50: mean,
  p95: mean,
  p99: mean,
  worst: mean,
  n,
  se,
  df: n - 1,
})
export function side(metrics: Baseline['metrics'], more: Partial<Baseline> = {}): Baseline {
  return {
    test: '',
    name: 'a',
    kind: 'measured',
    subject: 'recording',
    score_profile: 'v3',
    scenario: {},
    requests: 30,
    failed: 0,
    metrics,
    ...more,
  }
}
export const ttft = (mean: number, se = 0, n = 30, more?: Partial<Baseline>) =>
  side({ ttft_ms: figure(mean, se, n) }, more)
export function sampled(values: number[], keys: { replies?: string; prompts?: string } = {}) {
  const known = values.filter((value) => !Number.isNaN(value))
  return ttft(known[0], 0, known.length, {
    sample: { ...keys, metrics: { ttft_ms: values.join(' ').replaceAll('NaN', '-') } },
  })
}
export const steadyRun = (firstMs: (i: number) => number, count = 12) =>
  analyze(Array.from({ length: count }, (_, i) => recordOf(steadyMs(8, firstMs(i), 50), words(8))))

export const goodRun = () => steadyRun(() => 200)

/** A verdict's outcome, and then its reasons. */
export function reasonsOf(before: Baseline, after: Baseline, tolerances?: object) {
  const { outcome, reasons } = judge(before, after, tolerances)
  return [outcome, ...reasons]
}
export const setupChanged = (part: string, key: string, before: unknown, after: unknown) => [
  'not_comparable',
  { code: 'setup_changed', part, key, before, after },
]

export const simulated = () => simulate('timer_50ms', { requests: 8 })
/** That result with other figures for one metric, or with none. */
export function simulatedWith(id: MetricId, summary: object | null): Result {
  const result = simulated()
  return { ...result, metrics: { ...result.metrics, [id]: summary && { ...result.metrics[id], ...summary } } }
}
