import type { MetricDefinition, MetricInfo } from './definition.ts'
import { activityMetrics } from './definitions/activity.ts'
import { costMetrics } from './definitions/cost.ts'
import { lagMetrics } from './definitions/lag.ts'
import { modelUseMetrics } from './definitions/model-use.ts'
import { pageMetrics } from './definitions/page.ts'
import { pauseMetrics } from './definitions/pauses.ts'
import { scoreMetrics } from './definitions/scores.ts'
import { serverMetrics } from './definitions/server.ts'
import { situationMetrics } from './definitions/situations.ts'
import { sizeMetrics } from './definitions/size.ts'
import { startMetrics } from './definitions/start.ts'
import { waitMetrics } from './definitions/waits.ts'
import { wordMetrics } from './definitions/words.ts'

/** A metric comes after those that it is made from. */
const all = {
  ...serverMetrics,
  ...sizeMetrics,
  ...activityMetrics,
  ...startMetrics,
  ...pauseMetrics,
  ...wordMetrics,
  ...lagMetrics,
  ...waitMetrics,
  ...modelUseMetrics,
  ...situationMetrics,
  ...pageMetrics,
  ...costMetrics,
  ...scoreMetrics,
}

/** The one name of a metric in code, JSON, thresholds and flags. */
export type MetricId = keyof typeof all

export const definitions: Readonly<Record<MetricId, MetricDefinition>> = all

/** Every metric's title, unit and meaning, and its tolerances in the gate. */
export const catalogue: Readonly<Record<MetricId, MetricInfo>> = all

export function isMetricId(id: string): id is MetricId {
  return Object.hasOwn(all, id)
}

/** The ids of the catalogue, in its order. */
export const metricIds: readonly MetricId[] = Object.keys(all).filter(isMetricId)

/** Whether a timing record alone can give the metric. */
export function isInRecords(id: MetricId): boolean {
  return 'ofOutput' in all[id] || 'ofScreen' in all[id]
}

/** How many replies showed text. Every such reply has a TTI, whether or not its words are known. */
export function repliesWithText(metrics: { tti_ms?: { n?: number } | null }): number {
  return metrics.tti_ms?.n ?? 0
}

/** One request's metrics. Those that cannot be computed are absent or NaN. */
export type RequestMetrics = Partial<Record<MetricId, number>>

export function byMetric<T>(make: (id: MetricId) => T): Record<MetricId, T> {
  // oxlint-disable-next-line no-unsafe-type-assertion -- fromEntries forgets its keys
  return Object.fromEntries(metricIds.map((id) => [id, make(id)])) as Record<MetricId, T>
}
