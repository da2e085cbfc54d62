import { chanceAboveZero, difference, serialMean } from '../metrics/statistics.ts'
import type { Tally } from '../metrics/tally.ts'

/** The metrics that are watched, and the least change of each that is worth a note. */
const WATCHED = [
  { id: 'ttft_ms', floorMs: 50 },
  { id: 'tpot_ms', floorMs: 0.5 },
] as const
const MIN_REQUESTS = 20
const MIN_SHARE = 0.1
const SIGNIFICANCE = 0.01

/** Says so when a run's second half differs from its first. */
export function driftNotes(tally: Tally): string[] {
  return WATCHED.flatMap(({ id, floorMs }) => {
    const values = tally.series(id)
    if (values.length < MIN_REQUESTS) return []
    const half = values.length >> 1
    const [early, late] = [values.subarray(0, half), values.subarray(half)].map(serialMean)
    const change = difference(late, early)
    const size = Math.abs(change.value)
    if (size <= Math.max(MIN_SHARE * early.value, floorMs)) return []
    if (chanceAboveZero({ ...change, value: size }) > SIGNIFICANCE) return []
    const halves = `${early.value.toFixed(1)} in its first half and ${late.value.toFixed(1)} in its second`
    return [`The run drifts: ${id} is ${halves}. Warm up for longer, or hold the load steady.`]
  })
}
