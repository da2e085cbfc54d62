import { NS_PER_MS, NS_PER_SECOND } from '../../common/units.ts'
import {
  EXACT_MEAN,
  EXACT_WORST,
  MEASURED_MEAN,
  type MetricDefinitions,
  NO_VISIBLE_TEXT,
  PAGE_BEST,
  TIME,
} from '../definition.ts'
import { waitMs } from '../score.ts'

const seen = { ...TIME, nullWhen: NO_VISIBLE_TEXT } as const

/** How long a reader waits. Text that comes earlier never makes these worse. */
export const waitMetrics = {
  first_paint_ms: {
    ...seen,
    title: 'time to the first paint',
    meaning: 'Time until any of the answer is on screen.',
    ofScreen: ({ timeline }) => timeline.paints.atNs[0] / NS_PER_MS,
  },
  // This is the idle latency of "smooth goodput" (arXiv 2410.14257).
  reader_wait_ms: {
    ...seen,
    title: 'wait with nothing left to read',
    meaning: 'How long someone who skims 20 tokens a second waits in all.',
    ofScreen({ timeline: { reply, paints }, options }) {
      const { piecesDone, tokensBefore } = reply.script
      const { count, atNs, end } = paints
      const readNs = NS_PER_SECOND / options.readerTokensPerSecond
      let longestNs = 0
      for (let i = 0, shown = 0; i < count; i++) {
        const done = piecesDone[end[i]]
        const waitNs = atNs[i] - tokensBefore[shown] * readNs
        if (done > shown && waitNs > longestNs) longestNs = waitNs
        shown = done
      }
      return longestNs / NS_PER_MS
    },
  },
  wait_ms: {
    ...seen,
    title: 'total wait of a reader',
    meaning:
      'The mean of two waits, each with the start: time at a screen that stands still, and time with nothing to read.',
    tolerances: {
      policy: [EXACT_MEAN, EXACT_WORST],
      code: [EXACT_MEAN, EXACT_WORST],
      traffic: [MEASURED_MEAN],
      page: [PAGE_BEST],
    },
    ofScreen(_, { ttrc_ms, first_paint_ms, stall_ms, reader_wait_ms }) {
      return waitMs(Number.isNaN(ttrc_ms) ? first_paint_ms : ttrc_ms, first_paint_ms + stall_ms, reader_wait_ms)
    },
  },
} satisfies MetricDefinitions
