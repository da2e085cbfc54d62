// The ingredients are those of token-streaming-latency-bench. The constants are ours, chosen so that its orderings
// and the laws in docs/metrics.md hold. They come from no user study.

/** Names the score's constants. Scores of different profiles are not comparable. */
export const SCORE_PROFILE = 'v3'

/** A pause counts as a stall for what it lasts beyond this. */
export const STALL_MS = 150
/** The value at which each factor is a half. The size of a paint is capped below its own. */
const HALF = { waitMs: 3000, beatCv: 0.4, chunkTokens: 32 }
/** The rhythm of text that comes in whole clumps. What is worse than a clump is a wait, and is priced as one. */
const WORST_RHYTHM = 0.65
/** A larger paint comes from a fast model or a buffer. The first is no fault, and the second is priced as waiting. */
const MAX_COUNTED_CHUNK_TOKENS = 8

/** The metrics of one request that its scores are made of. The catalogue says what each means. */
export interface ScoreInputs {
  tti_ms: number
  ttrc_ms: number
  first_paint_ms: number
  stall_ms: number
  reader_wait_ms: number
  beat_ms: number
  beat_cv: number
  chunk_tokens: number
  boundary_fraction: number
  midword_fraction: number
}

/** A reader waits in two ways: at a screen where nothing moves, and with nothing left to read. This is their mean. */
export function waitMs(startMs: number, standingStillMs: number, runningDryMs: number): number {
  return (Math.max(startMs, standingStillMs) + Math.max(startMs, runningDryMs)) / 2
}

/** 1 for no wait, and a half at `HALF.waitMs`. */
function patience(ms: number): number {
  return 1 / (1 + ms / HALF.waitMs)
}

/** 1 at zero, and a half at `half`. */
function quality(value: number, half: number): number {
  return 1 / (1 + (value / half) * (value / half))
}

function waitFrom(startMs: number, inputs: ScoreInputs): number {
  return waitMs(startMs, inputs.first_paint_ms + inputs.stall_ms, inputs.reader_wait_ms)
}

/**
 * The factors of SPIS-R, each named for the metric that drives it. `wait_ms` is what stalls and running dry add to the
 * start, and `beat_ms` is the whole rhythm.
 */
export const scoreFactors = {
  ttrc_ms: (inputs: ScoreInputs) => patience(inputs.ttrc_ms),
  wait_ms: (inputs: ScoreInputs) => patience(waitFrom(inputs.ttrc_ms, inputs)) / patience(inputs.ttrc_ms),
  beat_ms: rhythmOf,
  boundary_fraction: (inputs: ScoreInputs) => 0.9 + 0.1 * inputs.boundary_fraction,
  midword_fraction: (inputs: ScoreInputs) => 1 - 0.15 * inputs.midword_fraction,
}

function rhythmOf({ beat_ms, beat_cv, chunk_tokens }: ScoreInputs): number {
  const quickness = 1 - Math.min(1, beat_ms / STALL_MS) ** 3
  const smallness = quality(Math.min(chunk_tokens, MAX_COUNTED_CHUNK_TOKENS), HALF.chunkTokens)
  return WORST_RHYTHM + (1 - WORST_RHYTHM) * quickness * quality(beat_cv, HALF.beatCv) * smallness
}

function cadenceOf(inputs: ScoreInputs): number {
  return rhythmOf(inputs) * scoreFactors.boundary_fraction(inputs)
}

export function spisOf(inputs: ScoreInputs): number {
  return 100 * patience(waitFrom(inputs.tti_ms, inputs)) * cadenceOf(inputs)
}

export function spisROf(inputs: ScoreInputs): number {
  return 100 * patience(waitFrom(inputs.ttrc_ms, inputs)) * cadenceOf(inputs) * scoreFactors.midword_fraction(inputs)
}

/** Both scores of one request, from 0 to 100. */
export function score(inputs: ScoreInputs): { spis: number; spis_r: number } {
  return { spis: spisOf(inputs), spis_r: spisROf(inputs) }
}
