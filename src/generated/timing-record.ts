// Written by `npm run generate`. Do not edit.
/**
 * Nanoseconds since the request was sent, as an unsigned 64-bit integer. elapsed_ns is when a token arrived and total_ns when the stream closed.
 */
export type U64 = number | bigint;

/**
 * One streamed request: the raw signal and nothing derived. Three rules are beyond a schema and must be checked in code: index rises, elapsed_ns never falls, and total_ns is not before the last token. Unknown fields are tolerated.
 */
export interface TimingRecord {
  /**
   * Format version. 1 when absent.
   */
  version?: 1;
  /**
   * Identifies the request in reports.
   */
  id?: string;
  /**
   * Free-form tags to group requests by.
   */
  labels?: {
    [k: string]: string;
  };
  /**
   * Arrivals in order. An empty list is a valid record, and a failed request.
   */
  tokens: TimedToken[];
  total_ns?: U64;
  /**
   * How the stream ended. ok when absent; any other value is a failed request.
   */
  outcome?: "ok" | "error" | "truncated" | "timeout";
  /**
   * What went wrong, for a failed request.
   */
  error?: string;
  /**
   * Why the timings may be wrong. Such a record cannot pass a gate.
   */
  untrusted?: string;
  /**
   * True when the times are paint times already.
   */
  painted?: boolean;
  usage?: Usage;
}
/**
 * One arrival. It may hold several model tokens.
 */
export interface TimedToken {
  /**
   * Position in the stream, from 0.
   */
  index: number;
  elapsed_ns: U64;
  /**
   * The text that arrived.
   */
  text?: string;
  /**
   * text when absent. Only text is visible to the reader.
   */
  kind?: "text" | "reasoning" | "tool";
  /**
   * Where there is no text: whether the token ends a word.
   */
  word_boundary?: boolean;
  /**
   * Where there is no text: whether the token ends a sentence.
   */
  punctuation?: boolean;
}
/**
 * Token counts as the server reported them.
 */
export interface Usage {
  /**
   * Tokens in the prompt.
   */
  input_tokens?: number;
  /**
   * Tokens generated, reasoning included.
   */
  output_tokens?: number;
  /**
   * The part of output_tokens that was reasoning, streamed or not.
   */
  reasoning_tokens?: number;
}
