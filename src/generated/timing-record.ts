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
   * How the stream ended. ok when absent. cancelled means that the user stopped it, and is no failure; any other value is one.
   */
  outcome?: "ok" | "error" | "truncated" | "timeout" | "cancelled";
  /**
   * What went wrong, for a failed request. It may quote a prompt, so results show only its kind unless includeText is set.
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
  /**
   * Why the request failed, in words that quote no prompt, reply or key. Results show this in place of error.
   */
  cause?: string;
  /**
   * When parts arrived that show activity but are not the model's output, such as a status message or a tool's result. Nanoseconds since the request was sent.
   */
  status_ns?: number[];
  load?: Load;
  /**
   * Equal for requests that had the same prompt, so that two runs can be paired. It must not hold the prompt.
   */
  prompt_id?: string;
  /**
   * When the request was sent, by the wall clock, in ISO 8601 with a zone. It places the record in time; no duration is taken from it.
   */
  started_at?: string;
  /**
   * The servers that the response headers named, such as "nginx" and "Express". A diagnosis gives their cure.
   */
  servers?: string[];
  finding?: Finding;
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
   * Where there is no text: whether a word ends with this token. That depends on the next one: "Hel" before "lo" ends none, and "lo" before " you" does.
   */
  word_boundary?: boolean;
  /**
   * Where there is no text: whether the token ends a sentence.
   */
  punctuation?: boolean;
  /**
   * Where there is no text: its length, in UTF-16 code units.
   */
  characters?: number;
  /**
   * Where there is no text: true while the reply has shown only white space or markup.
   */
  before_first_word?: boolean;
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
 * What the probe saw holding this reply back, from how its bytes clumped.
 */
export interface Finding {
  /**
   * The kind of fault.
   */
  cause: "proxy_buffering" | "compression_buffering" | "never_streamed" | "held_in_blocks";
  /**
   * What was seen.
   */
  evidence: string;
}
