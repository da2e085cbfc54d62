// The ingredients are those of token-streaming-latency-bench. The constants are ours, chosen so that its orderings
// and the laws in docs/metrics.md hold. They come from no user study.

/** Names the score's constants. Scores of different profiles are not comparable. */
export const SCORE_PROFILE = 'v2'

/** A pause counts as a stall for what it lasts beyond this. */
export const STALL_MS = 150
/** Each of these alone halves the score. */
const HALF = { waitMs: 3000, beatMs: 300, beatCv: 1, chunkTokens: 32 }
/** A larger paint comes from a fast model or a buffer. The first is no fault, and the second is priced as waiting. */
const MAX_COUNTED_CHUNK_TOKENS = 8

type ScoreInputId =
  | 'tti_ms'
  | 'ttrc_ms'
  | 'first_paint_ms'
  | 'stall_ms'
  | 'reader_wait_ms'
  | 'beat_ms'
  | 'beat_cv'
  | 'chunk_tokens'
  | 'boundary_fraction'
  | 'midword_fraction'

/** The metrics of one request that its scores are made of. */
export type ScoreInputs = Readonly<Record<ScoreInputId, number>>

type Known = Readonly<Record<string, number>>

/** A reader waits in two ways: at a screen where nothing moves, and with nothing left to read. This is their mean. */
export function waitMs(startMs: number, standingStillMs: number, runningDryMs: number): number {
  return (Math.max(startMs, standingStillMs) + Math.max(startMs, runningDryMs)) / 2
}

function patience(ms: number): number {
  return 1 / (1 + ms / HALF.waitMs)
}

/** 1 at zero, and a half at `half`. */
function quality(value: number, half: number): number {
  return 1 / (1 + (value / half) * (value / half))
}

function waitFrom(startMs: number, inputs: Known): number {
  return waitMs(startMs, inputs.first_paint_ms + inputs.stall_ms, inputs.reader_wait_ms)
}

/** The factors of SPIS-R, each named for the metric that drives it. `wait_ms` is what stalls and running dry add to the start. */
export const scoreFactors = {
  ttrc_ms: (inputs: Known) => patience(inputs.ttrc_ms),
  wait_ms: (inputs: Known) => patience(waitFrom(inputs.ttrc_ms, inputs)) / patience(inputs.ttrc_ms),
  beat_ms: (inputs: Known) => quality(inputs.beat_ms, HALF.beatMs),
  beat_cv: (inputs: Known) => quality(inputs.beat_cv, HALF.beatCv),
  chunk_tokens: (inputs: Known) => quality(Math.min(inputs.chunk_tokens, MAX_COUNTED_CHUNK_TOKENS), HALF.chunkTokens),
  boundary_fraction: (inputs: Known) => 0.9 + 0.1 * inputs.boundary_fraction,
  midword_fraction: (inputs: Known) => 1 - 0.2 * inputs.midword_fraction,
}

function cadenceOf(inputs: Known): number {
  const { beat_ms, beat_cv, chunk_tokens, boundary_fraction } = scoreFactors
  return beat_ms(inputs) * beat_cv(inputs) * chunk_tokens(inputs) * boundary_fraction(inputs)
}

export function spisOf(inputs: Known): number {
  return 100 * patience(waitFrom(inputs.tti_ms, inputs)) * cadenceOf(inputs)
}

export function spisROf(inputs: Known): number {
  return 100 * patience(waitFrom(inputs.ttrc_ms, inputs)) * cadenceOf(inputs) * scoreFactors.midword_fraction(inputs)
}

/** Both scores of one request, from 0 to 100. */
export function score(inputs: ScoreInputs): { spis: number; spis_r: number } {
  return { spis: spisOf(inputs), spis_r: spisROf(inputs) }
}
