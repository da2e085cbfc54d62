import jStat from 'jstat'

/** A mean, its standard error, and that error's degrees of freedom. */
export interface Estimate {
  mean: number
  se: number
  df: number
}

const MIN_DF = 4

/**
 * The mean of requests in the order they were made. Under load a request is like its neighbour, so n of them are
 * worth n (1 - r) / (1 + r) independent ones, with r their lag-one correlation.
 */
export function serialEstimate(values: Float64Array): Estimate {
  const n = values.length
  const mean = values[0] + values.reduce((sum, value) => sum + value - values[0], 0) / n
  let squares = 0
  let products = 0
  for (let i = 0; i < n; i++) {
    squares += (values[i] - mean) ** 2
    if (i > 0) products += (values[i] - mean) * (values[i - 1] - mean)
  }
  if (squares === 0) return { mean, se: 0, df: n - 1 }
  // A sample's r is too low by about (1 + 4 r) / n.
  const r = Math.min(0.99, Math.max(0, products / squares + (1 + (4 * products) / squares) / n))
  const effective = Math.max(2, (n * (1 - r)) / (1 + r))
  // At one or two degrees of freedom an interval is so wide that a few points of drift would leave steady traffic inconclusive.
  return { mean, se: Math.sqrt(squares / (n - 1) / effective), df: Math.max(effective - 1, Math.min(MIN_DF, n - 1)) }
}

/** `a` less `weight` times `b`, with Welch's degrees of freedom. */
export function difference(a: Estimate, b: Estimate, weight = 1): Estimate {
  const [varianceA, varianceB] = [a.se ** 2, (weight * b.se) ** 2]
  const df = (varianceA + varianceB) ** 2 / (varianceA ** 2 / a.df + varianceB ** 2 / b.df)
  return { mean: a.mean - weight * b.mean, se: Math.sqrt(varianceA + varianceB), df: df > 0 ? Math.min(df, 1e4) : 1 }
}

/** The chance of a mean this far above zero when the true one is zero. */
export function chanceAboveZero({ mean, se, df }: Estimate): number {
  return se === 0 ? Number(mean <= 0) : 1 - jStat.studentt.cdf(mean / se, df)
}

/** How far above its estimate the true mean lies with probability `chance`. */
export function margin({ se, df }: Estimate, chance: number): number {
  return se * jStat.studentt.inv(1 - chance, df)
}

/** Fisher's exact test, one-sided: the chance of at least `hits` in the second group, if both have one rate. */
export function fisher(hitsBefore: number, countBefore: number, hits: number, count: number): number {
  const total = hitsBefore + hits
  let chance = 0
  for (let k = hits; k <= Math.min(total, count); k++) {
    chance += Math.exp(
      jStat.combinationln(count, k) +
        jStat.combinationln(countBefore, total - k) -
        jStat.combinationln(count + countBefore, total),
    )
  }
  return Math.min(1, chance)
}
