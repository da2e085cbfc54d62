export { analyze } from './analyze/analysis.ts'
export type { AnalyzeOptions } from './analyze/options.ts'
export { type ErrorCode, StreamfeelError } from './common/error.ts'
export { toBaseline } from './gate/baseline.ts'
export { compare, type Comparison } from './gate/compare.ts'
export type { Tolerances } from './gate/tolerances.ts'
export { judge } from './gate/judge.ts'
export type { Threshold, Thresholds } from './gate/thresholds.ts'
export {
  type Bounds,
  type Check,
  type FailureCheck,
  isGreen,
  type Outcome,
  type Reason,
  type SetupPart,
  type Status,
  type Verdict,
} from './gate/verdict.ts'
export type {
  Baseline,
  BaselineDocument,
  BaselineMetric,
  BaselineOwner,
  BaselineTimeline,
} from './generated/baseline.ts'
export type {
  Capacity,
  Origin,
  RequestSample,
  Result,
  ResultsDocument,
  StoredTimeline,
  SubjectInfo,
  Summary,
  WorstRequest,
} from './generated/results.ts'
export type * from './generated/scenario.ts'
export type { Finding, Load, TimedToken, TimingRecord, U64, Usage } from './generated/timing-record.ts'
export { catalogue, type MetricId, metricIds, type RequestMetrics } from './metrics/catalogue.ts'
export type { Tolerance, MetricInfo, Statistic, SubjectGroup, SummaryStatistic } from './metrics/definition.ts'
export { resultsDocument } from './metrics/document.ts'
export { score, SCORE_PROFILE, type ScoreInputs } from './metrics/score.ts'
export type { Share } from './metrics/statistics.ts'
/** The flush policy families, such as `policies.timer({ intervalMs: 50 })`. */
export * as policies from './policy/families.ts'
export type { Policy, PolicyMachine, Waiting } from './policy/policy.ts'
export { type PolicyInput, type PresetName, presetNames } from './policy/presets.ts'
export { checkRecord, parseRecord, stringifyRecord } from './record/record.ts'
export { explain } from './report/explain.ts'
export { exportFormats, exportResults } from './report/export/formats.ts'
export { checkThresholds, describeReason } from './report/reasons.ts'
export { type Matrix, simulate, simulateMatrix } from './simulate/matrix.ts'
export type { PlacedScenario } from './simulate/placement.ts'
export { simulateRequests } from './simulate/samples.ts'
export type { Scenario } from './simulate/scenario.ts'
export { tune, type TuneOptions, type Tuning } from './tune/tune.ts'
