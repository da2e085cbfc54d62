// Written by `npm run generate`. Do not edit.
/**
 * What streamfeel measured: one result for each subject and scenario. Unknown fields and metrics are tolerated.
 */
export interface ResultsDocument {
  /**
   * Format version.
   */
  version: 1;
  /**
   * Names the score's constants. Scores of different profiles are not comparable.
   */
  score_profile: string;
  /**
   * The results, in a stable order.
   */
  results: Result[];
}
/**
 * Statistics over the requests of one subject.
 */
export interface Result {
  /**
   * With the project, file and test labels, identifies the result.
   */
  name: string;
  /**
   * exact for a simulation, which repeats to the digit; measured for recorded requests, which are noisy.
   */
  kind: "exact" | "measured";
  /**
   * Such as workload, engine, network and policy.
   */
  labels: {
    [k: string]: string;
  };
  /**
   * The conditions, without those at their default. Results are comparable when these are equal.
   */
  scenario?: {
    [k: string]: unknown;
  };
  /**
   * Requests made, failed ones included.
   */
  requests: number;
  /**
   * Requests that failed. They are left out of the statistics.
   */
  failed: number;
  /**
   * The first few distinct causes of failure.
   */
  errors?: string[];
  /**
   * By metric id. null when it cannot be computed.
   */
  metrics: {
    [k: string]: Summary | null;
  };
  /**
   * By metric id: why it is null.
   */
  null_reasons?: {
    [k: string]: string;
  };
  /**
   * The factors of SPIS-R, from 0 to 1, by metric id. 100 times their product is its mean.
   */
  score_factors?: {
    [k: string]: number;
  };
  /**
   * What a reader should know about these figures.
   */
  notes?: string[];
}
/**
 * One metric over the requests that have it.
 */
export interface Summary {
  /**
   * Requests behind these figures.
   */
  n: number;
  /**
   * Arithmetic mean.
   */
  mean: number;
  /**
   * Sample standard deviation. 0 for one value.
   */
  sd: number;
  /**
   * Median. Percentiles interpolate linearly.
   */
  p50: number;
  /**
   * 95th percentile.
   */
  p95: number;
  /**
   * 99th percentile.
   */
  p99: number;
  /**
   * Smallest value.
   */
  min: number;
  /**
   * Largest value.
   */
  max: number;
  /**
   * 95% t-interval of the mean over requests. null for one request.
   */
  ci95: [number, number] | null;
}
