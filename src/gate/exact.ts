import type { Baseline } from '../generated/baseline.ts'
import { allowance, loss, type MetricHold } from './holds.ts'
import type { Check, Verdict } from './verdict.ts'

/** The gate for simulations, which repeat to the digit: any move beyond the allowance is real. */
export function judgeExact(before: Baseline, after: Baseline, holds: readonly MetricHold[]): Verdict {
  const checks = holds.map(({ isExplicit: _, ...hold }): Check => {
    const [was, now] = [before, after].map((side) => side.metrics[hold.metric]?.[hold.stat] ?? Number.NaN)
    const moved = loss(hold.metric, was, now)
    const allowed = allowance(hold, was)
    return {
      ...hold,
      before: was,
      after: now,
      status: moved > allowed ? 'worse' : moved < -allowed ? 'better' : 'same',
    }
  })
  const worse = checks.filter((check) => check.status === 'worse')
  const reasons = after.failed > before.failed ? [`${after.failed} of ${after.requests} requests failed.`] : []
  const notes: string[] = []
  const scoreRose = (after.metrics.spis_r?.mean ?? 0) > (before.metrics.spis_r?.mean ?? 0)
  // A backlog is also still there when the model stops, so it counts as stuck tokens, and the reader waits for it.
  const lags = worse.filter(({ metric }) => metric.startsWith('lag_'))
  if (
    scoreRose &&
    lags.length > 0 &&
    worse.every((check) => lags.includes(check) || ['stuck_tokens', 'reader_wait_ms'].includes(check.metric))
  ) {
    notes.push(
      'This is a trade-off: the score rose, but text now runs further behind the model. If you want that, accept it with -u.',
    )
  }
  const isBetter = checks.some((check) => check.status === 'better')
  const outcome = worse.length + reasons.length > 0 ? 'regressed' : isBetter ? 'improved' : 'pass'
  return { outcome, before, after, checks, reasons, notes }
}
