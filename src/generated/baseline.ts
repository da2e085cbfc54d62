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
  owner?: BaselineOwner;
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
  /**
   * The kind of subject. Release 0.1.0 did not write it.
   */
  subject: "policy" | "transform" | "route" | "component" | "endpoint" | "recording" | "gateway" | "page" | "capacity";
  load?: Load;
  sample?: RequestSample;
  /**
   * The tolerances that it was written with. They tell a live subject when it has enough requests.
   */
  tolerances?: {
    [k: string]: unknown;
  };
  model_calls?: ModelCalls;
  /**
   * The format that the subject answered in. It must not change.
   */
  dialect?: string;
  /**
   * For each situation that ran: the faults that are accepted in it, by name and part.
   */
  situations?: {
    [k: string]: string[];
  };
  /**
   * For each situation that could not run: why.
   */
  not_run?: {
    [k: string]: string;
  };
  /**
   * For a page: the CPU that it ran on. CPU figures are compared only between like machines.
   */
  machine?: string;
}
/**
 * The statistics that a gate can check.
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
   * Median.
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
  /**
   * 99th percentile.
   */
  p99?: number;
  /**
   * Measured results: the best request's value.
   */
  best?: number;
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
  /**
   * The record's id.
   */
  id?: string;
  /**
   * This request's own score.
   */
  spis_r?: number;
  /**
   * This request's own mean lag.
   */
  lag_ms?: number;
  /**
   * False when the record had no text, so that word ends are unknown.
   */
  has_words?: boolean;
  /**
   * Its calls of the stand-in model.
   *
   * Items: One call.
   */
  calls?: {
    /**
     * When it was made.
     */
    start_ms: number;
    /**
     * When it ended.
     */
    end_ms: number;
    /**
     * What it gave, such as "reasoning, tool search".
     */
    title: string;
  }[];
}
/**
 * How the requests were sent. Runs are comparable only when this is equal.
 */
export interface Load {
  /**
   * The most requests in flight.
   */
  concurrency?: number;
  /**
   * Requests sent a second.
   */
  rate?: number;
  /**
   * How a rate spaced them, if not evenly.
   */
  arrivals?: string;
  /**
   * The version of HTTP: 1.1 or 2.
   */
  protocol?: string;
}
/**
 * The first 1,000 successful requests of a measured run, in order, so that two runs can be compared request with request. Each column is one cell for each request, with spaces between, and "-" for none.
 */
export interface RequestSample {
  /**
   * A hash of each reply.
   */
  replies?: string;
  /**
   * A hash of each prompt.
   */
  prompts?: string;
  /**
   * A column for each metric id.
   */
  metrics: {
    [k: string]: string;
  };
}
/**
 * What one request asked of the stand-in model.
 */
export interface ModelCalls {
  /**
   * Its calls, embeddings and the like included.
   */
  count: number;
  /**
   * The models that they named.
   */
  models: string[];
  /**
   * The efforts or budgets of reasoning that they set.
   */
  reasoning_efforts: string[];
  /**
   * For each call that wrote more than a side note, in order: whether its text reached the user.
   */
  shown: boolean[];
}
/**
 * The Vitest run that keeps this file, so that it notices when the bench file is no longer run.
 */
export interface BaselineOwner {
  /**
   * Its config file, from the bench file.
   */
  config: string;
  /**
   * vitest bench or vitest run.
   */
  command: "bench" | "run";
}
