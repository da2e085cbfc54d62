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
  /**
   * Why some timings may be wrong. Such a result cannot pass a gate.
   */
  untrusted?: string;
  /**
   * The share of the gate's error rates that this result may use, when the number of requests depended on earlier verdicts. 1 when absent.
   */
  error_share?: number;
  /**
   * What is spoiling a live stream, with the evidence and the cure.
   */
  diagnosis?: string;
  /**
   * Measured results: the requests that felt worst.
   */
  worst_requests?: WorstRequest[];
  /**
   * A typical request, and the worst of measured ones.
   */
  timelines?: {
    typical?: StoredTimeline;
    worst?: StoredTimeline;
  };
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
 * A bad request, and where it stalled.
 */
export interface WorstRequest {
  /**
   * Its position in the file, from 0.
   */
  request: number;
  /**
   * The record's id.
   */
  id?: string;
  /**
   * Its score, where there is text.
   */
  spis_r?: number;
  /**
   * When text first showed.
   */
  first_paint_ms: number;
  /**
   * The longest pause after that.
   */
  stall_ms: number;
  /**
   * When the pause began.
   */
  stall_at_ms: number;
  /**
   * Tokens on screen by then.
   */
  stall_after_tokens: number;
}
/**
 * One request, for replay.
 */
export interface StoredTimeline {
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
   * When the model wrote it. Events as ms:characters, each counted from the one before, with spaces between.
   */
  generated?: string;
  /**
   * When the server sent it, in the same form.
   */
  flushed?: string;
  /**
   * When it reached the client, in the same form.
   */
  arrived?: string;
  /**
   * When it was on screen. Events as ms:characters, each counted from the one before, with spaces between. A star marks a paint that ends inside a word.
   */
  painted: string;
}
