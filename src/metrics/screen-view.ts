import { NS_PER_MS } from '../common/units.ts'
import type { MetricOptions } from './definition.ts'
import { highRanks } from './percentile.ts'
import type { Timeline } from './timeline.ts'

/** A request's paints, with the work that several metrics share done once. It is valid until the next view is made. */
export interface ScreenView {
  timeline: Timeline
  options: MetricOptions
  /** The pauses between paints. Only the first `gapCount` belong to this request. */
  gapsMs: Float64Array
  gapCount: number
  /** The two sorted gaps that the 95th percentile lies between, or zeros. */
  gapsAroundP95Ms: readonly [number, number]
}

let gapsMs = new Float64Array(1024)

export function viewOf(timeline: Timeline, options: MetricOptions): ScreenView {
  const { count, atNs } = timeline.paints
  if (gapsMs.length < count) gapsMs = new Float64Array(2 * count)
  const gaps = gapsMs
  const gapCount = count - 1
  for (let i = 0; i < gapCount; i++) gaps[i] = (atNs[i + 1] - atNs[i]) / NS_PER_MS
  const gapsAroundP95Ms = gapCount > 0 ? highRanks(gaps, gapCount, 0.95) : ([0, 0] as const)
  return { timeline, options, gapsMs: gaps, gapCount, gapsAroundP95Ms }
}
