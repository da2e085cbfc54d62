// How much a measured metric changed, and how precisely that is known.
import type { Baseline } from '../generated/baseline.ts'
import { catalogue, type MetricId } from '../metrics/catalogue.ts'
import type { Statistic } from '../metrics/definition.ts'
import { percentiles } from '../metrics/percentile.ts'
import { readValues } from '../metrics/sample.ts'
import { chanceAboveZero, difference, type Estimate, serialMean, type Share, Z_975 } from '../metrics/statistics.ts'
import { gatedValue, lossOf, type GatedMetric } from './tolerances.ts'
import { pairedDifferences } from './pairing.ts'

/** With fewer, a fault that ruins one request in four would often miss them all, and the run would look steady. */
const MIN_REQUESTS = 10
/** A request this many times as bad as the baseline's worst is no part of the same traffic. */
const FAR_OUTLIER_FACTOR = 3
const PERCENTILES: Partial<Record<Statistic, number>> = { p50: 0.5, p95: 0.95, p99: 0.99 }

/** The new figure minus the old. */
export interface Change extends Estimate {
  isPaired: boolean
  /** Requests that have the metric: on the smaller side, and on the new one. */
  requests: number
  newRequests: number
}

type Figure = Pick<GatedMetric, 'metric' | 'stat'>

/**
 * The fewest requests that can show a statistic to be safe. A percentile needs a 95% chance of one request beyond it.
 */
export function requestsToSee(stat: Statistic): number {
  return Math.max(MIN_REQUESTS, Math.ceil(Math.log(0.05) / Math.log(PERCENTILES[stat] ?? 0.5)))
}

/** By a paired t-test where the requests pair up, else by Welch's. Undefined when a side has no spread to go by. */
export function changeOf(before: Baseline, after: Baseline, figure: Figure): Change | undefined {
  const [oldRequests, newRequests] = [before, after].map(({ metrics }) => metrics[figure.metric]?.n ?? 0)
  const counts = { requests: Math.min(oldRequests, newRequests), newRequests }
  if (counts.requests < 2) return undefined
  const differences = figure.stat === 'mean' ? pairedDifferences(before, after, figure.metric) : undefined
  const estimate = differences ? serialMean(differences) : unpairedChange(before, after, figure)
  return estimate && { ...estimate, ...counts, isPaired: differences !== undefined }
}

/** The chance that unchanged traffic moves as far as `distance` one way. */
export function chanceOfMoving(distance: number, { se, df, requests }: Change): number {
  // Very few requests cannot show how much each is like its neighbour, so together they count as one.
  return chanceAboveZero({ value: distance, se: requests < MIN_REQUESTS ? se * Math.sqrt(requests) : se, df })
}

function unpairedChange(before: Baseline, after: Baseline, figure: Figure): Estimate | undefined {
  const was = estimateOf(before, figure)
  const now = estimateOf(after, figure)
  return was && now && difference(now, was)
}

function estimateOf(side: Baseline, figure: Figure): Estimate | undefined {
  const value = gatedValue(side, figure)
  const share = PERCENTILES[figure.stat]
  if (share === undefined) {
    const { se = 0, df = 1 } = side.metrics[figure.metric] ?? {}
    return { value, se, df }
  }
  // Woodruff's method (1952): take the interval of the share of requests below the percentile, and read off its ends.
  const values = sampleOf(side, figure.metric)
  if (values.length < 2) return undefined
  const below = serialMean(values.map((one) => Number(one <= value)))
  const reach = Z_975 * Math.max(below.se, Math.sqrt((share * (1 - share)) / values.length))
  const ends = [Math.max(0, share - reach), Math.min(1, share + reach)]
  const [low, high] = percentiles(Float64Array.from(values), values.length, ends)
  return { value, se: ((high - low) / (ends[1] - ends[0])) * (reach / Z_975), df: below.df }
}

/**
 * How many requests on each side are far worse than the baseline's worst. Such requests widen the interval of a mean
 * so much that they would hide themselves, so they are also counted, as failures are.
 */
export function farOutliersOf(
  before: Baseline,
  after: Baseline,
  { metric, floor }: Pick<GatedMetric, 'metric' | 'floor'>,
): [Share, Share] {
  const { worst = Number.NaN, n = 0 } = before.metrics[metric] ?? {}
  const limit = catalogue[metric].better === 'lower' ? worst * FAR_OUTLIER_FACTOR : worst / FAR_OUTLIER_FACTOR
  const values = sampleOf(after, metric)
  const outliers = values.filter((value) => lossOf(metric, value - limit) > floor)
  return [
    { hits: 0, count: n },
    { hits: outliers.length, count: values.length },
  ]
}

function sampleOf({ sample }: Baseline, metric: MetricId): number[] {
  return readValues(sample?.metrics[metric]).filter((value) => !Number.isNaN(value))
}

/** How far a side's best request is from its third best. While that is far, a better one may yet come. */
export function spreadOfBest(side: Baseline, metric: MetricId): number {
  const values = sampleOf(side, metric).toSorted((a, b) => lossOf(metric, a - b))
  return values.length < MIN_REQUESTS ? Infinity : Math.abs(values[2] - values[0])
}
