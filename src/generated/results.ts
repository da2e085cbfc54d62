// Written by `npm run generate`. Do not edit.
import type { MetricId } from '../metrics/catalogue.ts'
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
  capacity?: Capacity;
}
/**
 * Statistics over the requests of one subject.
 */
export interface Result {
  /**
   * With origin, identifies the result.
   */
  name: string;
  /**
   * exact for a simulation, which repeats to the digit; measured for recorded requests, which are noisy.
   */
  kind: "exact" | "measured";
  /**
   * The subject, conditions, load, group and origin as flat text, for tables and exports.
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
  metrics: Record<MetricId, Summary | null>;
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
  subject: SubjectInfo;
  origin?: Origin;
  /**
   * For a simulation: the names of its presets, as the command line takes them.
   */
  conditions?: {
    /**
     * The workload.
     */
    workload?: string;
    /**
     * The engine.
     */
    engine?: string;
    /**
     * The network.
     */
    network?: string;
    /**
     * The screen.
     */
    screen?: string;
  };
  load?: Load;
  /**
   * The records' labels that this result was grouped by.
   */
  group?: {
    [k: string]: string;
  };
  /**
   * The span of wall-clock time in which its requests started.
   */
  window?: {
    /**
     * ISO 8601, in UTC.
     */
    start: string;
    /**
     * Its length.
     */
    seconds: number;
  };
  /**
   * Requests that their user stopped. They are no failures, and are not among the requests.
   */
  cancelled?: number;
  /**
   * What the whole run achieved.
   */
  throughput?: {
    /**
     * Successful requests.
     */
    requests_per_second: number;
    /**
     * Their output tokens.
     */
    output_tokens_per_second: number;
    /**
     * Requests that met the SLO, where one was given.
     */
    goodput_per_second?: number;
  };
  /**
   * tune chose it.
   */
  is_winner?: boolean;
  sample?: RequestSample;
  model_calls?: ModelCalls;
  /**
   * What came of each situation that applies to the subject.
   */
  checks?: SituationCheck[];
  /**
   * For a page: the CPU that it ran on. CPU figures are compared only between like machines.
   */
  machine?: string;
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
 * What was measured. Release 0.1.0 wrote only labels.
 */
export interface SubjectInfo {
  /**
   * The kind of subject.
   */
  type: "policy" | "transform" | "route" | "component" | "endpoint" | "recording" | "gateway" | "page" | "capacity";
  /**
   * The server's flush policy.
   */
  policy?: string;
  /**
   * The client's.
   */
  client_policy?: string;
  /**
   * The format of a live stream.
   */
  dialect?: string;
  /**
   * The model that was asked for.
   */
  model?: string;
}
/**
 * The Vitest test that measured it.
 */
export interface Origin {
  /**
   * Its project, if that has a name.
   */
  project?: string;
  /**
   * Its file, from the root.
   */
  file?: string;
  /**
   * Its full name.
   */
  test?: string;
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
 * What came of one situation.
 */
export interface SituationCheck {
  /**
   * Its name, such as cut-off.
   */
  situation: string;
  /**
   * not_run is never a pass.
   */
  status: "passed" | "failed" | "not_run";
  /**
   * For failed: what is broken.
   */
  faults?: FoundFault[];
  /**
   * For not_run: the reason.
   */
  why?: string;
}
/**
 * Something that a user would call broken.
 */
export interface FoundFault {
  /**
   * Its kind, such as runs on.
   */
  name: string;
  /**
   * The part of the reply or request that it concerns, such as usage.
   */
  part?: string;
  /**
   * Kinds with a lower rank do more harm.
   */
  rank: number;
  /**
   * What the user suffers.
   */
  harm: string;
  /**
   * What was seen.
   */
  evidence: string;
  /**
   * What is likely to mend it.
   */
  cure: string;
  /**
   * For a page: the path of a picture of it.
   */
  screenshot?: string;
}
/**
 * What a search for capacity found. The results are the loads that it tried.
 */
export interface Capacity {
  /**
   * The most requests in flight at which enough of them meet the SLO. 0 when even one is too many.
   */
  concurrency: number;
  /**
   * The share that had to meet it.
   */
  attainment: number;
  /**
   * Where the search would have stopped.
   */
  max_concurrency: number;
  /**
   * The search reached that cap, so the capacity may be higher.
   */
  is_capped: boolean;
  /**
   * Both that this load meets the goal, and that the next does not, are 95% sure.
   */
  is_sure: boolean;
}
