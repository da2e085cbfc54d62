import { NS_PER_MS } from '../../common/units.ts'
import { type MetricDefinitions, NO_VISIBLE_TEXT, TIME } from '../definition.ts'
import { STALL_MS } from '../score.ts'
import type { ScreenView } from '../screen-view.ts'

const seen = { ...TIME, nullWhen: NO_VISIBLE_TEXT } as const

/** The rhythm of the paints. Removing a buffer can make these worse, so the gate checks them only on request. */
export const pauseMetrics = {
  gap_p95_ms: {
    ...seen,
    title: 'long pause between paints',
    meaning: 'A long pause between paints: the 95th percentile in a reply.',
    ofScreen({ gapsAroundP95Ms: [lowMs, highMs], gapCount }) {
      const rank = Math.max(0, 0.95 * (gapCount - 1))
      return lowMs + (rank % 1) * (highMs - lowMs)
    },
  },
  gap_max_ms: {
    ...seen,
    title: 'longest pause between paints',
    meaning: 'The longest pause between paints in a reply.',
    ofScreen({ gapsMs, gapCount }) {
      let longestMs = 0
      for (let i = 0; i < gapCount; i++) if (gapsMs[i] > longestMs) longestMs = gapsMs[i]
      return longestMs
    },
  },
  gap_cv: {
    ...seen,
    title: 'unevenness of the pauses',
    unit: 'ratio',
    meaning: 'Unevenness of the pauses: deviation over mean.',
    ofScreen: (view, earlier) => unevenness(view, earlier.gap_max_ms),
  },
  stall_ms: {
    ...seen,
    title: 'time spent in stalls',
    meaning: 'How long the screen stood still in all, counting what each pause lasts beyond 150 ms.',
    ofScreen({ gapsMs, gapCount }, earlier) {
      if (earlier.gap_max_ms <= STALL_MS) return 0
      let sumMs = 0
      for (let i = 0; i < gapCount; i++) sumMs += Math.max(0, gapsMs[i] - STALL_MS)
      return sumMs
    },
  },
  beat_ms: {
    ...seen,
    title: 'usual pause between paints',
    meaning: 'The rhythm: the 95th-percentile pause between paints, capped at 150 ms. With one paint, the wait for it.',
    ofScreen: ({ gapsAroundP95Ms, gapCount, timeline }) =>
      Math.min(STALL_MS, gapCount > 0 ? gapsAroundP95Ms[0] : timeline.paints.atNs[0] / NS_PER_MS),
  },
  beat_cv: {
    ...seen,
    title: 'unevenness of the rhythm',
    unit: 'ratio',
    meaning: 'Unevenness of the pauses, with none counted as longer than beat_ms.',
    ofScreen: (view, earlier) => unevenness(view, earlier.beat_ms),
  },
  chunk_tokens: {
    ...seen,
    title: 'size of each paint',
    unit: 'tokens',
    meaning: 'Tokens that appear together in one paint.',
    ofScreen: ({ timeline: { reply, paints } }) => reply.script.tokensBefore[reply.tokens.count] / paints.count,
  },
} satisfies MetricDefinitions

/** Population deviation over mean of the gaps, each capped at `capMs`. */
function unevenness({ gapsMs, gapCount }: ScreenView, capMs: number): number {
  // Measuring from the cap keeps the result of equal gaps at exactly zero.
  let sum = 0
  let squares = 0
  for (let i = 0; i < gapCount; i++) {
    const belowMs = gapsMs[i] < capMs ? capMs - gapsMs[i] : 0
    sum += belowMs
    squares += belowMs * belowMs
  }
  if (sum === 0) return 0
  const meanBelowMs = sum / gapCount
  return Math.sqrt(Math.max(0, squares / gapCount - meanBelowMs * meanBelowMs)) / (capMs - meanBelowMs)
}
