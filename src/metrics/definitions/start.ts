import { NS_PER_MS } from '../../common/units.ts'
import { EXACT_MEAN, MEASURED_MEAN, type MetricDefinitions, NO_VISIBLE_TEXT, NO_WORDS, TIME } from '../definition.ts'

/** Shared tokens are fractions, whose sum may fall this far short. */
const ROUNDING_TOKENS = 1e-9

/** When a reply starts on screen. */
export const startMetrics = {
  tti_ms: {
    ...TIME,
    title: 'time to the first five tokens',
    meaning: 'Time to interactive (TTI): the fifth token is on screen.',
    nullWhen: NO_VISIBLE_TEXT,
    ofScreen({ timeline: { reply, paints }, options }) {
      const { piecesDone, tokensBefore } = reply.script
      const wanted = Math.min(options.minInteractiveTokens, tokensBefore[reply.tokens.count]) - ROUNDING_TOKENS
      let i = 0
      while (i < paints.count - 1 && tokensBefore[piecesDone[paints.end[i]]] < wanted) i++
      return paints.atNs[i] / NS_PER_MS
    },
  },
  ttrc_ms: {
    ...TIME,
    title: 'wait for the first whole word',
    meaning: 'Time to readable chunk (TTRC): the text on screen first ends on a whole word.',
    nullWhen: NO_WORDS,
    tolerances: { policy: [EXACT_MEAN], code: [EXACT_MEAN], traffic: [MEASURED_MEAN] },
    ofScreen({ timeline: { reply, paints } }) {
      const { words } = reply.script
      if (!words) return NaN
      let i = 0
      while (i < paints.count - 1 && !(paints.end[i] > words.firstWordOffset && words.at(paints.end[i]))) i++
      return paints.atNs[i] / NS_PER_MS
    },
  },
} satisfies MetricDefinitions
