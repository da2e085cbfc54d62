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
   * By metric id. null when it could not be computed.
   */
  metrics: {
    [k: string]: BaselineMetric | null;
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
}
