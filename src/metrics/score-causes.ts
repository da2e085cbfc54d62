// The score is a product, so the logarithmic mean Divisia index (Ang, 2005) splits any change exactly among its factors.
import { sumOf } from '../common/averages.ts'
import type { RequestMetrics } from './catalogue.ts'
import { scoreFactors, type ScoreInputs } from './score.ts'

const FACTORS = Object.entries(scoreFactors).map(([id, compute]) => ({ id, compute }))

/** Turns a difference of logarithms into a difference of values. */
function logarithmicMean(a: number, b: number): number {
  return Math.abs(a - b) < 1e-9 * a ? a : (a - b) / Math.log(a / b)
}

/** A request that has a score has all its inputs too. */
function hasScore(metrics: RequestMetrics): metrics is ScoreInputs & { spis_r: number } {
  return Number(metrics.spis_r) > 0
}

/** The points that a run's requests lost to each factor of SPIS-R. */
export class PointsLost {
  private readonly totals = new Float64Array(FACTORS.length)

  /** Metrics without a score are passed over. */
  add(metrics: RequestMetrics): void {
    if (!hasScore(metrics)) return
    const weight = logarithmicMean(100, metrics.spis_r)
    for (let i = 0; i < FACTORS.length; i++) this.totals[i] -= weight * Math.log(FACTORS[i].compute(metrics))
  }

  /** Factors whose product is the mean score, which the factors' own means would not give. */
  factors(meanSpisR: number): Record<string, number> {
    const total = sumOf(this.totals)
    return Object.fromEntries(
      FACTORS.map(({ id }, i) => [id, total > 0 ? (meanSpisR / 100) ** (this.totals[i] / total) : 1]),
    )
  }
}

/** Splits a change of SPIS-R among its factors. Negative points were lost. Both sides must be of one score profile. */
export function pointsByFactor(before: Record<string, number>, after: Record<string, number>): [string, number][] {
  const ids = Object.keys(after)
  const scoreOf = (factors: Record<string, number>): number => ids.reduce((product, id) => product * factors[id], 100)
  const weight = logarithmicMean(scoreOf(before), scoreOf(after))
  return ids.map((id) => [id, weight * Math.log(after[id] / before[id])])
}
