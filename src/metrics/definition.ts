import type { Output } from '../pipeline/recorded.ts'
import type { ModelUse } from './model-use.ts'
import type { ScoreInputs } from './score.ts'
import type { ScreenView } from './screen-view.ts'

/** The figures that every summary has, beside its count. */
export const SUMMARY_STATISTICS = ['mean', 'sd', 'p50', 'p95', 'p99', 'min', 'max'] as const

/** A figure of a metric's summary. */
export type SummaryStatistic = (typeof SUMMARY_STATISTICS)[number]

export const STATISTICS = ['mean', 'p50', 'p95', 'p99', 'worst', 'best'] as const

/** Which figure of a metric the gate looks at. `worst` and `best` are those of one request. */
export type Statistic = (typeof STATISTICS)[number]

/** How far a metric may move from its baseline. It is worse only when it moves by more than both limits. */
export interface Tolerance {
  /** Default `mean`. Measured requests have no `worst`, because one outlier would decide it, and exact ones no `best`. */
  stat: Statistic
  /** Percent of the baseline's value, from 0: 2 means 2%. */
  tolerancePercent: number
  /** A change up to this size always passes. It is in the metric's own unit, from 0. */
  floor: number
}

/**
 * Subjects that the gate treats alike. `code` is a transform, route or component; `traffic` an endpoint or recording.
 */
export type SubjectGroup = 'policy' | 'code' | 'traffic' | 'capacity' | 'gateway' | 'page'

/** What the catalogue says of a metric. */
export interface MetricInfo {
  /** Its name in plain words, as a sentence would use it. */
  title: string
  unit: 'ms' | 'points' | 'tokens' | 'tokens/s' | 'ratio' | 'count' | 'bytes' | 'µs'
  /** Which way is good. */
  better: 'lower' | 'higher'
  /** What it measures, in a sentence or two. */
  meaning: string
  /** Why it can be null although a request succeeded. */
  nullWhen: string
  /** The default gate's limits for it, by group of subjects. In a group that is not listed, it is only reported. */
  tolerances?: Partial<Record<SubjectGroup, readonly Tolerance[]>>
  /** It differs from machine to machine, so baselines leave it out. */
  isLocal?: boolean
  /** It says whether something works at all, so chance plays no part in it, even in a live run. */
  isCertain?: boolean
  /** A situation gives it. Where that is left out or has a fault, the metric is not missed. */
  isOfSituation?: boolean
  /** It is compared only with a baseline from the same kind of CPU. */
  needsLikeMachine?: boolean
  /** A busy machine gives no value for it. */
  needsQuiet?: boolean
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

/** The metrics that later ones are made from. */
export type EarlierMetrics = ScoreInputs & { readonly gap_max_ms: number }

/** A metric, with the function that gives one request's value, or NaN. A subject supplies those that have none. */
export interface MetricDefinition extends MetricInfo {
  ofOutput?(this: void, output: Output, options: MetricOptions): number
  /** `earlier` has the screen's metrics that come before this one in the catalogue. */
  ofScreen?(this: void, view: ScreenView, earlier: EarlierMetrics): number
  ofModelUse?(this: void, use: ModelUse): number
}

export type MetricDefinitions = Record<string, MetricDefinition>

export const NO_VISIBLE_TEXT = 'no reply has visible text'
export const NO_WORDS = 'the records have no text, so word boundaries are unknown'

/** What most metrics are. */
export const TIME = { unit: 'ms', better: 'lower' } as const

/** Three frames: less than a reader notices. */
const UNNOTICED_MS = 50

/** An exact subject's limit is in ms and not percent, so that a long thinking time cannot hide a small delay. */
export const EXACT_MEAN: Tolerance = { stat: 'mean', tolerancePercent: 0, floor: UNNOTICED_MS }
/** Catches a stall in a few requests, which moves no mean. */
export const EXACT_WORST: Tolerance = { ...EXACT_MEAN, stat: 'worst' }
/** A browser's first frames after a click vary more than a server's first token does. */
export const PAGE_BEST: Tolerance = { stat: 'best', tolerancePercent: 10, floor: 4 * UNNOTICED_MS }
export const MEASURED_MEAN: Tolerance = { stat: 'mean', tolerancePercent: 10, floor: UNNOTICED_MS }
