import type { Output } from '../pipeline/recorded.ts'
import type { ModelUse } from './model-use.ts'
import type { ScreenView } from './screen-view.ts'

/** Which figure of a metric the gate looks at. `worst` is the worst request's. */
export type Statistic = 'mean' | 'p50' | 'p95' | 'p99' | 'worst'

/** How the gate holds a metric: it is worse when it moves by more than both its tolerance and its floor. */
export interface Hold {
  /** Default `mean`. Measured requests have no `worst`, because one outlier would decide it. */
  stat: Statistic
  /** A share of the baseline's value, from 0. */
  tolerancePercent: number
  /** In the metric's own unit, from 0. */
  floor: number
}

/** Subjects that the gate treats alike. `code` is a transform, route or component; `traffic` an endpoint or recording. */
export type SubjectGroup = 'policy' | 'code' | 'traffic' | 'capacity' | 'gateway' | 'page'

/** What the catalogue says of a metric. */
export interface MetricInfo {
  /** Its name in plain words, as a sentence would use it. */
  title: string
  unit: 'ms' | 'points' | 'tokens' | 'tokens/s' | 'ratio' | 'count' | 'bytes' | 'µs'
  better: 'lower' | 'higher'
  meaning: string
  /** Why it can be null although a request succeeded. */
  nullWhen: string
  /** How the default gate holds it, for each group of subjects that it does. */
  holds?: Partial<Record<SubjectGroup, readonly Hold[]>>
  /** It differs from machine to machine, so baselines leave it out. */
  isLocal?: boolean
  /** It says whether something works at all, so chance plays no part in it, even in a live run. */
  isCertain?: boolean
  /** It describes the replies and not their delivery. Traffic is comparable only while it stays alike. */
  isReplySize?: boolean
}

/** The numbers that users can set for the metrics. */
export const defaultMetricOptions = {
  minInteractiveTokens: 5,
  readerTokensPerSecond: 20,
  fluidityFirstMs: 100,
  fluidityGapMs: 50,
}

export type MetricOptions = typeof defaultMetricOptions

/** A metric, with the function that gives one request's value, or NaN. A subject supplies those that have none. */
export interface MetricDefinition extends MetricInfo {
  ofOutput?(this: void, output: Output, options: MetricOptions): number
  /** `known` holds the screen's metrics that come before this one in the catalogue. */
  ofScreen?(this: void, view: ScreenView, known: Readonly<Record<string, number>>): number
  ofModelUse?(this: void, use: ModelUse): number
}

export type MetricDefinitions = Record<string, MetricDefinition>

export const NO_VISIBLE_TEXT = 'no reply has visible text'
export const NO_WORDS = 'the records have no text, so word boundaries are unknown'

/** What most metrics are. */
export const TIME = { unit: 'ms', better: 'lower' } as const

/** Three frames: less than a reader notices. */
const UNNOTICED_MS = 50

/** An exact subject's allowance is absolute, so that a model which thinks for ten seconds hides nothing. */
export const EXACT_MEAN: Hold = { stat: 'mean', tolerancePercent: 0, floor: UNNOTICED_MS }
/** Catches a stall in a few requests, which moves no mean. */
export const EXACT_WORST: Hold = { ...EXACT_MEAN, stat: 'worst' }
export const MEASURED_MEAN: Hold = { stat: 'mean', tolerancePercent: 10, floor: UNNOTICED_MS }
