import type { Result } from '../generated/results.ts'
import { toBaseline } from './baseline.ts'
import { resolveHolds, type Tolerances } from './holds.ts'

/** Why a result may not become a baseline. Empty when it may. `isAccepted` is the user's own word, as with -u. */
export function objectionsTo(result: Result, tolerances?: Tolerances, isAccepted = false): string[] {
  const { kind, requests, failed, untrusted } = result
  const holds = resolveHolds(kind, tolerances)
  if (requests === 0) return ['There were no requests.']
  if (untrusted !== undefined) return [describeUntrusted(untrusted)]
  // Real traffic has some failures, but only the user can say that they are normal.
  const mayFail = kind === 'measured' && failed < requests
  if (failed > 0 && !(mayFail && isAccepted)) {
    return [
      `${failed} of ${requests} requests failed.${mayFail ? ' If that is normal for this traffic, accept it with -u.' : ''}`,
    ]
  }
  const { metrics } = toBaseline(result)
  return holds
    .filter(
      ({ metric, stat, isExplicit }) => (isExplicit || kind === 'exact') && !Number.isFinite(metrics[metric]?.[stat]),
    )
    .map(({ metric }) => describeNull(result, metric))
}

export function describeUntrusted(why: string): string {
  return `The timings are not to be trusted: ${why}.`
}

export function describeNull(result: Result, metric: string): string {
  const reason = result.null_reasons?.[metric]
  return `${metric} is ${result.metrics[metric] ? 'NaN' : 'null'}${reason ? `: ${reason}` : ''}.`
}
