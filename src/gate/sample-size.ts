import type { Baseline } from '../generated/baseline.ts'
import { resolveHolds } from './holds.ts'
import { judge } from './judge.ts'
import { decidingHold, doubtOf } from './measured.ts'

/** A later run will differ by chance, and may use only part of the gate's error rates. This leaves room for both. */
const BASELINE_ERROR_SHARE = 0.01

/** Whether more new requests could turn an inconclusive verdict into another. */
export function wantsMore(before: Baseline, after: Baseline): boolean {
  const { outcome, checks } = judge(before, after)
  return outcome === 'inconclusive' && checks.length > 0 && before.requests - before.failed > 1
}

/** Whether, as a baseline, this would leave later runs of the same traffic inconclusive. */
export function isTooNoisy(baseline: Baseline): boolean {
  const holds = resolveHolds('measured').filter(({ metric }) => baseline.metrics[metric])
  if (holds.length === 0 || baseline.untrusted !== undefined) return false
  return doubtOf(baseline, { ...baseline, error_share: BASELINE_ERROR_SHARE }, decidingHold(holds)) !== undefined
}
