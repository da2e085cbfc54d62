import { meanOf } from '../common/averages.ts'
import type { Baseline } from '../generated/baseline.ts'
import type { MetricId } from '../metrics/catalogue.ts'
import { readKeys, readValues } from '../metrics/sample.ts'

/** Below this share of requests with a partner, two runs are not of the same replies or prompts. */
const MIN_PAIRED_SHARE = 0.75

interface Request {
  key: string | undefined
  value: number
}

/** New minus old, request by request, in the new run's order. Undefined when the runs do not pair up. */
export function pairedDifferences(before: Baseline, after: Baseline, metric: MetricId): number[] | undefined {
  const candidates = (['replies', 'prompts'] as const).flatMap((column) => {
    const [olds, news] = [before, after].map((side) => requestsOf(side, column, metric))
    const oldKeys = new Set(olds.map(({ key }) => key).filter(Boolean))
    const pairable = news.filter(({ key }) => oldKeys.has(key))
    // A sample that lacks some of the run could not see a fault in the rest.
    const isWhole = news.length === after.metrics[metric]?.n
    // One key for all says nothing of which request is which.
    const pairsUp = oldKeys.size > 1 && pairable.length >= MIN_PAIRED_SHARE * news.length
    return isWhole && pairsUp ? [{ olds, news, distinctKeys: oldKeys.size }] : []
  })
  // The finer key is the closer match.
  const [best] = candidates.toSorted((a, b) => b.distinctKeys - a.distinctKeys)
  return best && differencesOf(best.olds, best.news)
}

function requestsOf({ sample }: Baseline, column: 'replies' | 'prompts', metric: MetricId): Request[] {
  const keys = readKeys(sample?.[column])
  return readValues(sample?.metrics[metric])
    .map((value, i) => ({ key: keys[i], value }))
    .filter(({ value }) => !Number.isNaN(value))
}

function differencesOf(olds: readonly Request[], news: readonly Request[]): number[] {
  const oldsByKey = Map.groupBy(olds, ({ key }) => key)
  const position = new Map(news.map((request, i) => [request, i]))
  const oldMean = meanValueOf(olds)
  const pairs = [...Map.groupBy(news, ({ key }) => key)].flatMap(([key, own]) => {
    const partners = key === undefined ? undefined : oldsByKey.get(key)
    // A request without a partner still counts: it may be the one that went wrong.
    if (!partners) return own.map((request) => ({ first: request, difference: request.value - oldMean }))
    // Where a key repeats, its k-th requests pair up, and any that one side has left over are averaged in.
    const count = Math.min(own.length, partners.length)
    const kth = (requests: Request[], k: number): number => meanValueOf(requests.filter((_, i) => i % count === k))
    return own.slice(0, count).map((first, k) => ({ first, difference: kth(own, k) - kth(partners, k) }))
  })
  return pairs
    .toSorted((a, b) => Number(position.get(a.first)) - Number(position.get(b.first)))
    .map(({ difference }) => difference)
}

function meanValueOf(requests: readonly Request[]): number {
  return meanOf(requests, ({ value }) => value)
}
