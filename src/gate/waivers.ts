import type { MetricId } from '../metrics/catalogue.ts'
import { allowance } from './holds.ts'
import type { Check } from './verdict.ts'

// Each marks the checks that an improvement has made look worse, and returns a note if there were any.

function find(checks: readonly Check[], id: MetricId): Check | undefined {
  return checks.find(({ metric }) => metric === id)
}

/** A faster model raises chunk size and unevenness, though nothing comes later. */
export function waiveForSpeed(checks: readonly Check[]): string[] {
  const score = find(checks, 'spis_r')
  const waits = (['ttrc_ms', 'gap_p95_ms', 'gap_max_ms'] as const).map((id) => find(checks, id))
  const isSteady = waits.every((check) => check && check.after - check.before < check.floor)
  if (!score || score.after >= score.before || find(checks, 'tpot_ms')?.status !== 'better' || !isSteady) return []
  score.status = 'waived'
  return ['SPIS-R fell because the model got faster, which makes paints larger. That is no regression.']
}

/** A buffer delays the first token and not the last, which flatters TPOT. A reply that comes whole has no gaps either. */
export function waiveForEarlierStart(checks: readonly Check[], replyTokens: number): string[] {
  const [start, tpot] = [find(checks, 'ttft_ms'), find(checks, 'tpot_ms')]
  if (start?.status !== 'better' || !tpot || tpot.after <= tpot.before) return []
  const endMs = start.after - start.before + (tpot.after - tpot.before) * (replyTokens - 1)
  if (endMs > start.floor) return []
  const wasWhole = tpot.before < tpot.floor && (find(checks, 'gap_max_ms')?.before ?? Infinity) < start.floor
  const waived = checks.filter(
    ({ metric, status }) =>
      (status === 'worse' || status === 'noise') && (metric === 'tpot_ms' || (wasWhole && metric.startsWith('gap_'))),
  )
  for (const check of waived) check.status = 'waived'
  return waived.length > 0
    ? ['The reply starts earlier and ends no later, so it is spread over more time. That is no regression.']
    : []
}

/** The same text counted as fewer tokens, by `ratio`, takes longer for each. */
export function waiveForRecount(checks: readonly Check[], ratio: number): string[] {
  const tpot = find(checks, 'tpot_ms')
  if (!tpot || ratio > 0.95 || tpot.after - tpot.before <= allowance(tpot, tpot.before)) return []
  if (!(tpot.after * ratio - tpot.before <= allowance(tpot, tpot.before))) return []
  tpot.status = 'waived'
  return ['TPOT rose only because the same text counts as fewer tokens. The time for each character held.']
}
