import { msToNs, NS_PER_MS, NS_PER_SECOND } from '../../common/units.ts'
import type { Output } from '../../pipeline/recorded.ts'
import { differenceNs } from '../../record/u64.ts'
import {
  EXACT_MEAN,
  MEASURED_MEAN,
  type MetricDefinitions,
  type MetricOptions,
  NO_VISIBLE_TEXT,
  TIME,
} from '../definition.ts'

const server = { ...TIME, nullWhen: 'no reply has two tokens' } as const

/** The figures that other tools report too. */
export const serverMetrics = {
  ttft_ms: {
    ...server,
    title: 'time to the first token',
    meaning: 'Time to the first token of any kind.',
    tolerances: { code: [EXACT_MEAN], traffic: [MEASURED_MEAN] },
    ofOutput: ({ atNs }) => Number(atNs[0]) / NS_PER_MS,
  },
  ttfo_ms: {
    ...TIME,
    title: 'time to the answer',
    meaning: 'Time to the first token of the answer, after any reasoning.',
    nullWhen: NO_VISIBLE_TEXT,
    ofOutput: ({ firstTextNs }) => Number(firstTextNs) / NS_PER_MS,
  },
  itl_ms: {
    ...server,
    title: 'time between tokens',
    meaning: 'Time between consecutive arrivals, pooled over requests.',
    ofOutput: ({ atNs }) => Number(differenceNs(atNs[atNs.length - 1], atNs[0])) / NS_PER_MS / (atNs.length - 1),
  },
  total_ms: {
    ...server,
    title: 'time to the last token',
    meaning: 'Time to the last token.',
    ofOutput: ({ atNs }) => Number(atNs[atNs.length - 1]) / NS_PER_MS,
  },
  tpot_ms: {
    ...server,
    title: 'time per token',
    meaning: 'Time per output token, after the first chunk.',
    ofOutput: ({ atNs, decode }) =>
      decode.tokens > 0 ? Number(differenceNs(atNs[atNs.length - 1], decode.fromNs)) / NS_PER_MS / decode.tokens : NaN,
  },
  tokens_per_second: {
    title: 'speed of a reply',
    unit: 'tokens/s',
    better: 'higher',
    meaning: 'Output tokens over the time to the last.',
    nullWhen: 'every reply took no time',
    ofOutput({ atNs, tokens }) {
      const totalNs = Number(atNs[atNs.length - 1])
      return totalNs > 0 ? (tokens * NS_PER_SECOND) / totalNs : NaN
    },
  },
  fluidity: {
    ...server,
    title: 'fluidity',
    unit: 'ratio',
    better: 'higher',
    meaning: "Etalon's fluidity index: the share of token deadlines that the server met.",
    ofOutput: fluidityOf,
  },
} satisfies MetricDefinitions

/**
 * Etalon's walk (Agrawal et al., 2024): early tokens build up slack, and a late one misses every deadline that it
 * overran.
 */
function fluidityOf({ atNs }: Output, { fluidityFirstMs, fluidityGapMs }: MetricOptions): number {
  const gapDeadlineNs = msToNs(fluidityGapMs)
  let counted = 0
  let missed = 0
  let slackNs = 0
  for (let i = 0; i < atNs.length; i++) {
    const waitNs = Number(i === 0 ? atNs[0] : differenceNs(atNs[i], atNs[i - 1]))
    const lateNs = waitNs - slackNs - (i === 0 ? msToNs(fluidityFirstMs) : gapDeadlineNs)
    const overrun = lateNs > 0 ? 1 + Math.floor(lateNs / gapDeadlineNs) : 0
    missed += overrun
    counted += Math.max(1, overrun)
    slackNs = Math.max(0, -lateNs)
  }
  return 1 - missed / counted
}
