import { fullName } from '../../metrics/labels.ts'
import type { Result, ResultsDocument, Summary } from '../../generated/results.ts'
import { catalogue, type MetricId, metricIds } from '../../metrics/catalogue.ts'
import type { MetricInfo } from '../../metrics/definition.ts'

function summariesOf({ metrics }: Result): [MetricId, Summary][] {
  return metricIds.flatMap((id) => (metrics[id] ? [[id, metrics[id]]] : []))
}

/**
 * Bencher Metric Format version 1, which new projects require: each mean with its 95% interval, and the percentiles.
 */
export function bencher({ results }: ResultsDocument): string {
  const measuresOf = (result: Result): object =>
    Object.fromEntries(
      summariesOf(result).map(([id, { mean, ci95, p50, p95, p99 }]) => [
        id,
        { value: mean, lower_value: ci95?.[0], upper_value: ci95?.[1], p50, p95, p99 },
      ]),
    )
  return JSON.stringify(
    Object.fromEntries(results.map((result) => [fullName(result), [{ measures: measuresOf(result) }]])),
    null,
    2,
  )
}

/** github-action-benchmark takes one direction in a file: `customBiggerIsBetter` or `customSmallerIsBetter`. */
export function githubAction({ results }: ResultsDocument, better: MetricInfo['better']): string {
  const entries = results.flatMap((result) =>
    summariesOf(result)
      .filter(([id]) => catalogue[id].better === better)
      .map(([id, { mean, ci95 }]) => ({
        name: `${fullName(result)} ${id}`,
        unit: catalogue[id].unit,
        value: mean,
        ...(ci95 && { range: `± ${(ci95[1] - mean).toPrecision(3)}` }),
        extra: `${result.failed} of ${result.requests} requests failed`,
      })),
  )
  return JSON.stringify(entries, null, 2)
}
