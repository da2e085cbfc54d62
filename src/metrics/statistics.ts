import { combinationln, studentt } from 'jstat'

/** A figure, its standard error, and that error's degrees of freedom. */
export interface Estimate {
  value: number
  se: number
  df: number
}

/**
 * At one or two degrees of freedom an interval is so wide that a little drift would leave steady traffic inconclusive.
 */
const MIN_DF = 4
/** Beyond this, the t distribution is the normal one for any use here. */
const MAX_DF = 10_000
/** The normal quantile that leaves 2.5% above it. */
export const Z_975 = 1.96

/**
 * The mean of requests in the order they were made. Under load a request is like its neighbour, so n of them are worth
 * n (1 - r) / (1 + r) independent ones, where r is their lag-one correlation (Bayley and Hammersley, 1946).
 */
export function serialMean(values: ArrayLike<number>): Estimate {
  const n = values.length
  let sum = 0
  // Summing differences from one value keeps a constant series' mean exact.
  for (let i = 0; i < n; i++) sum += values[i] - values[0]
  const mean = values[0] + sum / n
  let squares = 0
  let products = 0
  for (let i = 0; i < n; i++) {
    squares += (values[i] - mean) ** 2
    if (i > 0) products += (values[i] - mean) * (values[i - 1] - mean)
  }
  if (squares === 0) return { value: mean, se: 0, df: n - 1 }
  const sampleR = products / squares
  // A sample's r is too low by about (1 + 4 r) / n (Marriott and Pope, 1954).
  const r = Math.min(0.99, Math.max(0, sampleR + (1 + 4 * sampleR) / n))
  const independent = Math.max(2, (n * (1 - r)) / (1 + r))
  const df = Math.max(independent - 1, Math.min(MIN_DF, n - 1))
  return { value: mean, se: Math.sqrt(squares / (n - 1) / independent), df }
}

/** `a` minus `b`, with Welch's degrees of freedom. */
export function difference(a: Estimate, b: Estimate): Estimate {
  const variance = a.se ** 2 + b.se ** 2
  const df = variance ** 2 / (a.se ** 4 / a.df + b.se ** 4 / b.df)
  return { value: a.value - b.value, se: Math.sqrt(variance), df: df > 0 ? Math.min(df, MAX_DF) : 1 }
}

/** The chance of a figure this far above zero when the true one is zero. */
export function chanceAboveZero({ value, se, df }: Estimate): number {
  return se === 0 ? Number(value <= 0) : 1 - studentt.cdf(value / se, df)
}

/** Inverting the distribution is slow, and a simulation asks for the same quantile thousands of times. */
let last = { chance: NaN, df: NaN, t: NaN }

/** How far above its estimate the true figure lies with probability `chance`. */
export function margin({ se, df }: Pick<Estimate, 'se' | 'df'>, chance: number): number {
  if (se === 0) return 0
  if (last.chance !== chance || last.df !== df) last = { chance, df, t: studentt.inv(1 - chance, df) }
  return se * last.t
}

/** So many of so many requests. */
export interface Share {
  hits: number
  count: number
}

/** Fisher's exact test, one-sided: the chance of at least this many hits `after`, if both sides have one rate. */
export function fisher(before: Share, after: Share): number {
  const hits = before.hits + after.hits
  const allWays = combinationln(after.count + before.count, hits)
  let chance = 0
  for (let k = after.hits; k <= Math.min(hits, after.count); k++) {
    chance += Math.exp(combinationln(after.count, k) + combinationln(before.count, hits - k) - allWays)
  }
  return Math.min(1, chance)
}

/** Wilson's interval of a share. The true share lies beyond each end with probability `chance`. */
export function shareInterval({ hits, count }: Share, chance: number): [number, number] {
  const z = margin({ se: 1, df: MAX_DF }, chance)
  const centre = (hits + z ** 2 / 2) / (count + z ** 2)
  const half = (z * Math.sqrt((hits * (count - hits)) / count + z ** 2 / 4)) / (count + z ** 2)
  return [Math.max(0, centre - half), Math.min(1, centre + half)]
}

/** The largest rise of a share that these counts allow, by Newcombe's method (1998). */
export function largestRise(before: Share, after: Share, chance: number): number {
  const was = before.hits / before.count
  const now = after.hits / after.count
  return now - was + Math.hypot(shareInterval(after, chance)[1] - now, was - shareInterval(before, chance)[0])
}
