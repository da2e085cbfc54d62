import { meanOf, median, sumOf } from '../../common/averages.ts'
import { NS_PER_MS } from '../../common/units.ts'
import { type Tolerance, type MetricDefinitions, TIME } from '../definition.ts'
import type { ModelUse } from '../model-use.ts'

const known = { ...TIME, nullWhen: 'only a run against the stand-in model knows its calls' } as const

/** A busy machine only adds delay, so the quickest request tells what a gateway itself adds. */
const RELAY: Tolerance = { stat: 'best', tolerancePercent: 10, floor: 20 }
/** A browser needs a frame or two to take a click, and to paint. */
const BROWSER: Tolerance = { ...RELAY, floor: 40 }
const STALLS: Tolerance = { stat: 'mean', tolerancePercent: 10, floor: 10 }
const PROMPT: Tolerance = { stat: 'mean', tolerancePercent: 25, floor: 1000 }

const share = {
  unit: 'ratio',
  better: 'higher',
  nullWhen: 'the stand-in model sent none',
  tolerances: { code: [{ stat: 'mean', tolerancePercent: 1, floor: 0 }] },
} as const
/** Any machine can delay one token by this much. */
const MACHINE_NOISE_MS = 50
/** On a busy one, a token waits for the CPU at each of its hops, as long as the measuring process may. */
const HOPS = 4

/** Where a request's time went, by the true times of the stand-in model. */
export const modelUseMetrics = {
  before_call_ms: {
    ...known,
    title: 'time before the first model call',
    meaning: 'From the request to its first call of the model.',
    tolerances: { gateway: [RELAY], page: [{ ...BROWSER, floor: 100 }] },
    ofModelUse: ({ calls }) => (calls[0]?.startNs ?? NaN) / NS_PER_MS,
  },
  in_model_ms: {
    ...known,
    title: 'time in the model',
    meaning: 'Time in which a model call was running, up to the last token.',
    ofModelUse: (use) => coverageOf(use).busyNs / NS_PER_MS,
  },
  between_calls_ms: {
    ...known,
    title: 'time between model calls',
    meaning: 'Time in which no call was running, as while a tool works.',
    tolerances: { gateway: [RELAY], page: [BROWSER] },
    ofModelUse: (use) => coverageOf(use).idleNs / NS_PER_MS,
  },
  added_lag_ms: {
    ...known,
    title: 'delay added to each token',
    meaning: "From the model's sending a token to its coming out, on average: the time in the flush.",
    ofModelUse: ({ lagsNs }) => meanOf(lagsNs) / NS_PER_MS,
  },
  median_lag_ms: {
    ...known,
    title: 'delay added to a typical token',
    meaning: "The median of the delays that added_lag_ms averages. A busy machine's few long waits do not move it.",
    tolerances: { gateway: [RELAY], page: [BROWSER] },
    ofModelUse: ({ lagsNs }) => median(lagsNs) / NS_PER_MS,
  },
  added_stall_ms: {
    ...known,
    title: 'longest hold-up of a token',
    meaning: 'The longest that a token was held, beyond what the machine can add: 50 ms, and more when it is busy.',
    tolerances: { gateway: [STALLS], page: [{ ...BROWSER, floor: 100 }] },
    ofModelUse({ lagsNs, noiseNs = 0 }) {
      const longestNs = lagsNs.reduce((longest, lagNs) => Math.max(longest, lagNs), 0)
      return Math.max(0, (longestNs - HOPS * noiseNs) / NS_PER_MS - MACHINE_NOISE_MS)
    },
  },
  close_delay_ms: {
    ...known,
    title: 'time after the last token',
    meaning: "From the model's last token to the end of the stream.",
    tolerances: { gateway: [RELAY] },
    ofModelUse: (use) => Math.max(0, (use.closeNs ?? NaN) - lastTokenNs(use)) / NS_PER_MS,
  },
  calls_in_flight: {
    title: 'number of replies that stream at once',
    unit: 'count',
    better: 'higher',
    meaning: 'The most requests for which the model was at work at one time. A pool or a lock lowers it.',
    nullWhen: 'only a gateway is put under load in front of the stand-in model',
    isCertain: true,
    tolerances: { gateway: [{ stat: 'mean', tolerancePercent: 30, floor: 0 }] },
  },
  prompt_tokens: {
    ...known,
    unit: 'tokens',
    title: 'size of the prompts',
    meaning:
      'What a request sends to the model in all its calls, at 4 characters a token. A real model is slower to start on more.',
    isCertain: true,
    tolerances: { code: [PROMPT], gateway: [PROMPT], page: [PROMPT] },
    ofModelUse: ({ calls }) => sumOf(calls, ({ promptTokens }) => promptTokens),
  },
  reasoning_share: {
    ...share,
    title: 'share of the reasoning that gets through',
    meaning: "Share of the model's reasoning that comes out.",
    ofModelUse: ({ shares }) => shares.reasoning,
  },
  tool_share: {
    ...share,
    title: 'share of the tool calls that gets through',
    meaning: "Share of the input of the model's tool calls that comes out.",
    ofModelUse: ({ shares }) => shares.tool,
  },
} satisfies MetricDefinitions

function lastTokenNs({ calls }: ModelUse): number {
  return Math.max(0, ...calls.filter(({ isMain }) => isMain).map(({ endNs }) => endNs))
}

/** Splits the time from the first call to the last token by whether a call was running. Calls can overlap. */
function coverageOf(use: ModelUse): { busyNs: number; idleNs: number } {
  const untilNs = lastTokenNs(use)
  const firstNs = use.calls[0]?.startNs ?? NaN
  let reachedNs = firstNs
  let idleNs = 0
  for (const { startNs, endNs } of use.calls.filter((call) => call.startNs <= untilNs)) {
    idleNs += Math.max(0, startNs - reachedNs)
    reachedNs = Math.max(reachedNs, endNs)
  }
  return { busyNs: untilNs - firstNs - idleNs, idleNs }
}
