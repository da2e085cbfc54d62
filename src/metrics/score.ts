export const SCORE_PROFILE = 'v1'

/** What the scores are made of. */
export type ScoreInputs = {
  tti_ms: number
  ttrc_ms: number
  gap_p95_ms: number
  chunk_tokens: number
  gap_cv: number
  boundary_fraction: number
  midword_fraction: number
}

/** The factors of SPIS-R, each named for the metric that drives it, in the order of `factorsOf`. */
export const FACTOR_IDS = [
  'ttrc_ms',
  'midword_fraction',
  'gap_p95_ms',
  'chunk_tokens',
  'gap_cv',
  'boundary_fraction',
] as const

/** 1 at zero, and a half at `half`. */
function quality(value: number, half: number): number {
  return 1 / (1 + (value / half) * (value / half))
}

/** The constants make the orderings of token-streaming-latency-bench hold. They come from no user study. */
function factorsOf(inputs: ScoreInputs): number[] {
  return [
    quality(inputs.ttrc_ms, 1000),
    1 - 0.2 * inputs.midword_fraction,
    quality(inputs.gap_p95_ms, 300),
    quality(inputs.chunk_tokens, 32),
    quality(inputs.gap_cv, 1),
    0.9 + 0.1 * inputs.boundary_fraction,
  ]
}

export function score(inputs: ScoreInputs): { spis: number; spis_r: number } {
  const factors = factorsOf(inputs)
  const cadence = factors[2] * factors[3] * factors[4] * factors[5]
  return { spis: 100 * quality(inputs.tti_ms, 1000) * cadence, spis_r: 100 * factors[0] * cadence * factors[1] }
}

/** Turns a difference of logarithms into a difference of values. */
function logarithmicMean(a: number, b: number): number {
  return Math.abs(a - b) < 1e-9 * a ? a : (a - b) / Math.log(a / b)
}

/** Adds the points that one request lost to each factor. Together they are 100 less its SPIS-R. */
export function addPointsLost(totals: Float64Array, inputs: ScoreInputs, spisR: number): void {
  const weight = logarithmicMean(100, spisR)
  const factors = factorsOf(inputs)
  for (let i = 0; i < factors.length; i++) totals[i] -= weight * Math.log(factors[i])
}

/** Factors whose product is the mean score, which the factors' own means would not give. */
export function meanFactors(pointsLost: Float64Array, meanSpisR: number): Record<string, number> {
  const total = pointsLost.reduce((sum, points) => sum + points)
  return Object.fromEntries(
    FACTOR_IDS.map((id, i) => [id, total > 0 ? (meanSpisR / 100) ** (pointsLost[i] / total) : 1]),
  )
}

/** Splits a change of SPIS-R exactly among its factors. Negative points were lost. */
export function pointsByFactor(before: Record<string, number>, after: Record<string, number>): [string, number][] {
  const scoreOf = (factors: Record<string, number>): number =>
    FACTOR_IDS.reduce((product, id) => product * factors[id], 100)
  const weight = logarithmicMean(scoreOf(before), scoreOf(after))
  return FACTOR_IDS.map((id) => [id, weight * Math.log(after[id] / before[id])])
}
