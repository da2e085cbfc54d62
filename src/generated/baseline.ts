// Written by `npm run generate`. Do not edit.
/**
 * The accepted results of one bench file, which toMatchBaseline compares against. Figures have six significant digits.
 */
export interface BaselineDocument {
  /**
   * Format version.
   */
  version: 1;
  /**
   * Sorted by test, then name.
   */
  baselines: Baseline[];
}
/**
 * One accepted result.
 */
export interface Baseline {
  /**
   * The test's full name, its suites included.
   */
  test: string;
  /**
   * The name given to stream().
   */
  name: string;
  /**
   * exact for a simulation; measured for recorded requests.
   */
  kind: "exact" | "measured";
  /**
   * What was under test. It may change: that is what the gate compares.
   */
  policy?: string;
  /**
   * Names the score's constants. It must not change.
   */
  score_profile: string;
  /**
   * The conditions, without those at their default. They must not change.
   */
  scenario: {
    [k: string]: unknown;
  };
  /**
   * Requests made, failed ones included.
   */
  requests: number;
  /**
   * Requests that failed.
   */
  failed: number;
  /**
   * The factors of SPIS-R, from 0 to 1, by metric id.
   */
  score_factors?: {
    [k: string]: number;
  };
  /**
   * By metric id. null or absent when it could not be computed.
   */
  metrics: {
    [k: string]: BaselineMetric | null;
  };
  /**
   * Why some timings may be wrong. Such a result cannot pass a gate.
   */
  untrusted?: string;
  /**
   * The share of the gate's error rates that this result may use, when the number of requests depended on earlier verdicts. 1 when absent.
   */
  error_share?: number;
  /**
   * A typical request, and the worst of measured ones.
   */
  timelines?: {
    typical?: BaselineTimeline;
    worst?: BaselineTimeline;
  };
}
/**
 * The statistics that a gate can hold.
 */
export interface BaselineMetric {
  /**
   * Mean over requests.
   */
  mean: number;
  /**
   * 95th percentile.
   */
  p95: number;
  /**
   * The worst request's value: the smallest where higher is better, else the largest.
   */
  worst: number;
  /**
   * Measured results: the median.
   */
  p50?: number;
  /**
   * Measured results: requests behind these figures.
   */
  n?: number;
  /**
   * Measured results: standard error of the mean, widened where neighbouring requests are alike.
   */
  se?: number;
  /**
   * Degrees of freedom of se.
   */
  df?: number;
}
/**
 * One request, for replay.
 */
export interface BaselineTimeline {
  /**
   * Its position among the requests, from 0.
   */
  request: number;
  /**
   * The reply, or stand-in text of the same shape.
   */
  text: string;
  /**
   * True when the text is not the real one.
   */
  stand_in?: boolean;
  /**
   * When it was on screen. Events as ms:characters, each counted from the one before, with spaces between. A star marks a paint that ends inside a word.
   */
  painted: string;
}
