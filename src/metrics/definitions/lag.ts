import { NS_PER_MS } from '../../common/units.ts'
import type { Reply } from '../../pipeline/recorded.ts'
import { EXACT_WORST, type Tolerance, type MetricDefinitions, NO_VISIBLE_TEXT, TIME } from '../definition.ts'

const ONE_FRAME: Tolerance = { stat: 'mean', tolerancePercent: 0, floor: 17 }
export const UNNOTICED_STUCK_TOKENS = 0.25
const QUARTER_TOKEN: Tolerance = { stat: 'mean', tolerancePercent: 0, floor: UNNOTICED_STUCK_TOKENS }

/**
 * How far the screen is behind the model. A backlog that stays ahead of the reader costs the score nothing, so the gate
 * checks these.
 */
export const lagMetrics = {
  lag_ms: {
    ...TIME,
    title: 'lag behind the model',
    meaning: 'How far the screen runs behind the model, on average.',
    nullWhen: NO_VISIBLE_TEXT,
    tolerances: { policy: [ONE_FRAME], code: [ONE_FRAME] },
    ofScreen({ timeline: { reply, paints } }) {
      const { piecesDone, tokensBefore } = reply.script
      const { count, atNs, end } = paints
      let paintedSumNs = 0
      let shown = 0
      for (let i = 0; i < count; i++) {
        const tokens = tokensBefore[piecesDone[end[i]]]
        paintedSumNs += atNs[i] * (tokens - shown)
        shown = tokens
      }
      return Math.max(0, paintedSumNs - generatedSumNs(reply)) / shown / NS_PER_MS
    },
  },
  lag_max_ms: {
    ...TIME,
    title: 'largest lag behind the model',
    meaning: 'The furthest that the screen falls behind the model.',
    nullWhen: NO_VISIBLE_TEXT,
    tolerances: { policy: [EXACT_WORST], code: [EXACT_WORST] },
    ofScreen({ timeline: { reply, paints } }) {
      const { piecesDone } = reply.script
      const { count, atNs, end } = paints
      const generatedNs = reply.tokens.atNs
      let longestNs = 0
      for (let i = 0, shown = 0; i < count; i++) {
        // Of the tokens that a paint completes, the first has waited longest.
        const done = piecesDone[end[i]]
        if (done > shown && atNs[i] - generatedNs[shown] > longestNs) longestNs = atNs[i] - generatedNs[shown]
        shown = done
      }
      return longestNs / NS_PER_MS
    },
  },
  stuck_tokens: {
    title: 'text held back when the model stalls',
    unit: 'tokens',
    better: 'lower',
    meaning: 'Tokens still held back a second after the model stalls.',
    nullWhen: 'only a simulation can stop the model',
    tolerances: { policy: [QUARTER_TOKEN], code: [QUARTER_TOKEN] },
  },
} satisfies MetricDefinitions

/** Every policy and network of a simulation meets the same reply in turn, so the last sum is kept. */
let last: { reply: Reply; sumNs: number } | undefined

function generatedSumNs(reply: Reply): number {
  if (last?.reply === reply) return last.sumNs
  const { tokensBefore } = reply.script
  const { count, atNs } = reply.tokens
  let sumNs = 0
  for (let i = 0; i < count; i++) sumNs += atNs[i] * (tokensBefore[i + 1] - tokensBefore[i])
  last = { reply, sumNs }
  return sumNs
}
