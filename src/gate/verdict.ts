import type { Baseline } from '../generated/baseline.ts'
import type { MetricId } from '../metrics/catalogue.ts'
import type { SummaryStatistic, Tolerance } from '../metrics/definition.ts'
import type { Share } from '../metrics/statistics.ts'

/** `pass` and `improved` are green. The others fail the build. */
export type Outcome = 'pass' | 'improved' | 'regressed' | 'not_comparable' | 'inconclusive'

/** `better` is an `ok` that is worth telling. `unsure` is neither shown to be worse, nor shown to be safe. */
export type Status = 'worse' | 'unsure' | 'ok' | 'better'

/** One gated metric, before and after. */
export interface Check extends Tolerance {
  metric: MetricId
  before: number
  after: number
  status: Status
  /** For measured results: the chance of so large a loss, if nothing changed. */
  p?: number
  /** For measured results: the 95% interval of the change. */
  ci95?: [number, number]
  /** The same replies or prompts were compared one by one. */
  isPaired?: boolean
  /** For `unsure`: about how many requests on each side would settle it. */
  requestsNeeded?: number
}

/** The share of failed requests, before and after. */
export interface FailureCheck {
  before: Share
  after: Share
  status: Exclude<Status, 'better'>
}

/** The least and the most that a figure may be. Both ends pass. */
export interface Bounds {
  min?: number
  max?: number
}

/** What must be the same in two runs for them to be compared. */
export type SetupPart = 'subject' | 'scenario' | 'load'

/** Why a result is red, beyond its checks. `describeReason` puts it into words. */
export type Reason =
  | { code: 'no_requests' }
  | { code: 'requests_failed'; failed: number; requests: number; canBeAccepted: boolean }
  | { code: 'untrusted'; why: string }
  | { code: 'nothing_shown' }
  | { code: 'metric_null'; metric: MetricId; why?: string }
  | { code: 'metric_lost'; metric: MetricId }
  | { code: 'metric_not_in_baseline'; metric: MetricId }
  | { code: 'call_hidden'; call: number; calls: number }
  | { code: 'fault'; fault: string; situations: string[] }
  | { code: 'situation_lost'; situations: string[]; why: string }
  | { code: 'too_noisy'; metric: MetricId }
  | { code: 'nothing_gated' }
  | { code: 'profile_changed'; before: string; after: string }
  | { code: 'setup_changed'; part: SetupPart; key: string; before: unknown; after: unknown }
  | { code: 'replies_changed'; metric: MetricId; before: number; after: number }
  | { code: 'text_share_changed'; before: Share; after: Share }
  | { code: 'baseline_missing' }
  | { code: 'too_many_failed'; failed: number; requests: number; allowed: number }
  | { code: 'metric_rare'; metric: MetricId; count: number; requests: number }
  | {
      code: 'threshold_missed'
      metric: MetricId
      stat: SummaryStatistic
      bound: keyof Bounds
      limit: number
      value: number
    }

/** What the gate makes of a result beside its baseline. */
export interface Verdict {
  outcome: Outcome
  /** The baseline. */
  before: Baseline
  /** The new run, as a baseline would keep it. */
  after: Baseline
  /** The score comes first. Empty when the runs could not be compared. */
  checks: Check[]
  /** Absent when the runs could not be compared. */
  failures?: FailureCheck
  /** Faults that the baseline has not accepted, and why the runs could not be compared. */
  reasons: Reason[]
  /** The score and the lag moved opposite ways. */
  isTradeOff?: boolean
  /** Both sides have the very same measurements. */
  isIdentical?: boolean
}

/** Whether the build may pass. */
export function isGreen({ outcome }: Pick<Verdict, 'outcome'>): boolean {
  return outcome === 'pass' || outcome === 'improved'
}
