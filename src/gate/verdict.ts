import type { Baseline } from '../generated/baseline.ts'
import type { Hold, MetricId } from '../metrics/catalogue.ts'

export type Outcome = 'pass' | 'improved' | 'regressed' | 'not_comparable' | 'inconclusive'

export interface Check extends Hold {
  metric: MetricId
  before: number
  after: number
  /** `noise` is worse by more than is allowed, but not significantly. `waived` has a note that says why. */
  status: 'worse' | 'better' | 'same' | 'noise' | 'waived'
  /** For measured results: the chance of so large a loss, if nothing changed. */
  p?: number
  /** For measured results: the 95% interval of `after` less `before`. */
  ci95?: [number, number]
}

export interface Verdict {
  outcome: Outcome
  before: Baseline
  after: Baseline
  checks: Check[]
  /** Why it is red, beyond the checks. */
  reasons: string[]
  notes: string[]
}

export function isGreen({ outcome }: Pick<Verdict, 'outcome'>): boolean {
  return outcome === 'pass' || outcome === 'improved'
}
