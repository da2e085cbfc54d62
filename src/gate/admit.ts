import type { Result } from '../generated/results.ts'
import { toBaseline } from './baseline.ts'
import { resolveHolds, type Tolerances } from './holds.ts'

/** Why a result may not become a baseline. Empty when it may. */
export function objectionsTo(result: Result, tolerances?: Tolerances): string[] {
  const holds = resolveHolds(result.kind, tolerances)
  if (result.requests === 0) return ['There were no requests.']
  if (result.failed > 0) return [`${result.failed} of ${result.requests} requests failed.`]
  const { metrics } = toBaseline(result)
  return holds
    .filter(({ metric, stat }) => !Number.isFinite(metrics[metric]?.[stat]))
    .map(({ metric }) => describeNull(result, metric))
}

export function describeNull(result: Result, metric: string): string {
  const reason = result.null_reasons?.[metric]
  return `${metric} is ${result.metrics[metric] ? 'NaN' : 'null'}${reason ? `: ${reason}` : ''}.`
}
