import { meanOf } from '../common/averages.ts'
import type { Result } from '../generated/results.ts'
import { catalogue, type MetricId } from './catalogue.ts'

/** The mean of a metric's means, or NaN when a result lacks it. */
export function meanOver(results: readonly Pick<Result, 'metrics'>[], id: MetricId): number {
  return meanOf(results, ({ metrics }) => metrics[id]?.mean ?? Number.NaN)
}

/** The items that no other beats on one of these metrics and equals or beats on the rest. */
export function frontierOf<T>(
  items: readonly T[],
  ids: readonly MetricId[],
  valueOf: (item: T, id: MetricId) => number,
): T[] {
  const costs = items.map((item) => ids.map((id) => (catalogue[id].better === 'lower' ? 1 : -1) * valueOf(item, id)))
  const beats = (a: number[], b: number[]): boolean =>
    a.every((cost, i) => cost <= b[i]) && a.some((cost, i) => cost < b[i])
  return items.filter((_, i) => !costs.some((other) => beats(other, costs[i])))
}
