// Written by `npm run generate`. Do not edit.
/**
 * A built-in text: synthetic tokens, or a real passage.
 */
export type WorkloadName =
  "natural_text" | "code_heavy" | "subword_heavy" | "mixed" | "english" | "markdown" | "code" | "german" | "chinese";
/**
 * A built-in model's pace.
 */
export type EngineName =
  | "batch_1"
  | "batch_8"
  | "batch_32"
  | "fast"
  | "bursty"
  | "variable"
  | "stalling"
  | "shared"
  | "qwen27b_c1"
  | "qwen27b_c10";
/**
 * A built-in path from the server to the client.
 */
export type NetworkName =
  "lan" | "broadband" | "mobile" | "heavy_tail" | "lossy" | "congested" | "nginx_4k" | "nginx_16k";
/**
 * A built-in display.
 */
export type ScreenName = "hz_60" | "hz_30" | "hz_120" | "janky" | "slow_render";

/**
 * The conditions under which a flush policy is simulated. Everything is optional. A workload, engine or network is a preset's name, or an object that overrides a preset's numbers.
 */
export interface ScenarioDocument {
  /**
   * Lets an editor find this schema.
   */
  $schema?: string;
  /**
   * What the model writes. Default natural_text.
   */
  workload?: WorkloadName | WorkloadOptions;
  /**
   * When the model writes it. Default batch_1.
   */
  engine?: EngineName | EngineOptions;
  /**
   * The path to the client. Default broadband.
   */
  network?: NetworkName | NetworkOptions;
  /**
   * How the client paints. Default hz_60.
   */
  screen?: ScreenName | ScreenOptions;
  /**
   * Path of a file of recorded requests, whose token times replace the engine.
   */
  trace?: string;
  /**
   * A second policy between the network and the screen: a preset's name, or family:option=value.
   */
  clientPolicy?: string;
  /**
   * Requests to simulate. Default 200.
   */
  requests?: number;
  /**
   * Seeds every random draw. Default 1.
   */
  seed?: number;
  /**
   * Bytes that an SSE event adds to its text. Default 260.
   */
  envelopeBytes?: number;
  /**
   * Time to write one SSE event. Default 0.05.
   */
  writeMs?: number;
  /**
   * Tokens on screen at tti_ms. Default 5.
   */
  minInteractiveTokens?: number;
  /**
   * Reading speed behind reader_wait_ms. Default 20.
   */
  readerTokensPerSecond?: number;
  /**
   * Requests that are run again with a stopped model, for stuck_tokens. Default 32.
   */
  stuckRequests?: number;
  /**
   * How long after the model stops a waiting token counts as stuck. Default 1000.
   */
  stuckAfterMs?: number;
  /**
   * Keep a trace's real text in the stored timeline. Default false: stand-in text of the same shape.
   */
  includeText?: boolean;
  /**
   * Deadline of the first token in the fluidity index. Default 100.
   */
  fluidityFirstMs?: number;
  /**
   * Deadline of each later token. Default 50.
   */
  fluidityGapMs?: number;
}
/**
 * A workload preset with some of its numbers changed, or your own replies.
 */
export interface WorkloadOptions {
  preset?: WorkloadName;
  /**
   * Tokens in a reply. A text workload comes as near as whole paragraphs allow.
   */
  tokens?: number;
  /**
   * Bytes that a synthetic token takes on the wire.
   */
  tokenBytes?: number;
  /**
   * Chance that a synthetic token ends a word.
   */
  wordBoundaryProbability?: number;
  /**
   * Chance that a synthetic token ends a sentence, and so a word.
   */
  punctuationProbability?: number;
  /**
   * Chance, at each synthetic token, that the reply moves between prose and code. Code has the properties of code_heavy.
   */
  switchProbability?: number;
  /**
   * Your own replies, each a list of tokens, used in turn. Takes no other option.
   *
   * @minItems 1
   */
  replies?: string[][];
}
/**
 * An engine preset with some of its numbers changed.
 */
export interface EngineOptions {
  preset?: EngineName;
  /**
   * Requests that decode together.
   */
  batchSize?: number;
  /**
   * Time for one token, before the batch's share.
   */
  tokenMs?: number;
  /**
   * Time added to a token by each request in the batch.
   */
  perBatchMs?: number;
  /**
   * Time to the first token, before the prompt's share.
   */
  firstTokenMs?: number;
  /**
   * Time added to the first token by each prompt token.
   */
  perPromptTokenMs?: number;
  /**
   * Shortest prompt. Lengths are uniform.
   */
  minPromptTokens?: number;
  /**
   * Longest prompt.
   */
  maxPromptTokens?: number;
  /**
   * Tokens come in groups of 1 to this many, each at its last token's time.
   */
  maxBurstTokens?: number;
  /**
   * Deviation of the logarithm of a token's time. The mean stays as it is.
   */
  decodeSigma?: number;
  /**
   * Chance of a stall before each token after the first.
   */
  stallProbability?: number;
  /**
   * Mean length of a stall.
   */
  stallMs?: number;
  /**
   * Deviation of the logarithm of a stall's length.
   */
  stallSigma?: number;
  /**
   * Other requests that join the batch, at random times.
   */
  arrivalsPerSecond?: number;
  /**
   * Other users, each of whom sends a new request when the last one ends. Not with arrivalsPerSecond.
   */
  otherUsers?: number;
  /**
   * Under load, the most prompt tokens in one step. Decoding waits for them.
   */
  prefillChunkTokens?: number;
  /**
   * Under load, the most requests that decode together. Others queue.
   */
  maxBatchRequests?: number;
}
/**
 * A network preset with some of its numbers changed.
 */
export interface NetworkOptions {
  preset?: NetworkName;
  /**
   * One-way delay.
   */
  baseMs?: number;
  /**
   * Standard deviation of the delay.
   */
  jitterMs?: number;
  /**
   * Delay added by each 1,024 bytes of an event.
   */
  perKbMs?: number;
  /**
   * Mean of a further delay with a heavy tail: Pareto, of index 2.
   */
  tailMs?: number;
  /**
   * Chance that a packet is lost. It blocks all that follows it.
   */
  lossProbability?: number;
  /**
   * How much later a lost packet arrives.
   */
  retransmitMs?: number;
  /**
   * Kilobits a second. 0 is unlimited.
   */
  bandwidthKbps?: number;
  /**
   * With limited bandwidth: while more than this is unsent, flushes wait and merge.
   */
  sendBufferBytes?: number;
  /**
   * A proxy passes bytes on only in buffers of this size, and at the end. 0 is no proxy.
   */
  proxyBufferBytes?: number;
}
/**
 * A screen preset with some of its numbers changed.
 */
export interface ScreenOptions {
  preset?: ScreenName;
  /**
   * Frames a second.
   */
  fps?: number;
  /**
   * Chance that a frame is dropped.
   */
  dropProbability?: number;
  /**
   * Time to render, for each 1,024 bytes of the message so far.
   */
  renderMsPerKb?: number;
}
