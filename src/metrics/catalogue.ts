import type { Timeline } from './timeline.ts'

export type Statistic = 'mean' | 'p95' | 'worst'

/** A metric is worse when it moves by more than both its tolerance and its floor. */
export interface Hold {
  stat: Statistic
  tolerancePercent: number
  /** In the metric's own unit. */
  floor: number
}

export interface MetricInfo {
  unit: 'ms' | 'points' | 'tokens' | 'tokens/s' | 'ratio' | 'count' | 'bytes' | 'µs'
  better: 'lower' | 'higher'
  meaning: string
  /** Why it can be null although a request succeeded. */
  nullWhen: string
  /** Computes it for one request, or NaN. The others share their loops, in `server.ts` and `reader.ts`. */
  derive?: (timeline: Timeline) => number
  /** It differs from machine to machine, so baselines leave it out. */
  isLocal?: boolean
  /** How the default gate holds it for a simulation. */
  exact?: Hold
  /** How it holds it for recorded requests. */
  measured?: Hold
}

const NO_VISIBLE_TEXT = 'no reply has visible text'
const server = { unit: 'ms', better: 'lower', nullWhen: 'no reply has two tokens' } as const
const seen = { unit: 'ms', better: 'lower', nullWhen: NO_VISIBLE_TEXT } as const
const read = { ...seen, nullWhen: 'the records have no text, so word boundaries are unknown' } as const
/** Three frames: less than a reader notices in one stall. */
const worstStall: Hold = { stat: 'worst', tolerancePercent: 10, floor: 50 }

/** Its floor keeps a shift of a few frames from failing a build. */
const meanWait: Hold = { stat: 'mean', tolerancePercent: 10, floor: 50 }

const definitions = {
  ttft_ms: { ...server, meaning: 'Time to the first token of any kind.', measured: meanWait },
  ttfo_ms: { ...seen, meaning: 'Time to the first token of the answer, after any reasoning.' },
  itl_ms: { ...server, meaning: 'Time between consecutive tokens, pooled over requests.' },
  total_ms: { ...server, meaning: 'Time to the last token.' },
  tpot_ms: { ...server, meaning: 'Time per output token after the first.', measured: { ...meanWait, floor: 0.5 } },
  tokens_per_second: {
    unit: 'tokens/s',
    better: 'higher',
    nullWhen: 'every reply took no time',
    meaning: 'Output tokens over the time to the last.',
  },
  reply_tokens: { ...server, unit: 'count', better: 'higher', meaning: 'Tokens streamed in a reply.' },
  reply_characters: {
    ...read,
    unit: 'count',
    better: 'higher',
    meaning: 'Characters that a reply shows.',
    derive: ({ reply: { script } }) => (script.words ? script.text.length : Number.NaN),
  },
  fluidity: {
    ...server,
    unit: 'ratio',
    better: 'higher',
    meaning: "Etalon's fluidity index: the share of token deadlines that the server met.",
  },
  tti_ms: { ...seen, meaning: 'Time to interactive: the fifth token is on screen.' },
  ttrc_ms: {
    ...read,
    meaning: 'Time to readable chunk: the text on screen first ends on a whole word.',
    measured: meanWait,
  },
  gap_p95_ms: { ...seen, meaning: 'A long pause between paints: the 95th percentile in a reply.', measured: meanWait },
  gap_max_ms: {
    ...seen,
    meaning: 'The longest pause between paints in a reply.',
    exact: worstStall,
    measured: meanWait,
  },
  gap_cv: { ...seen, unit: 'ratio', meaning: 'Unevenness of the pauses: deviation over mean.' },
  chunk_tokens: { ...seen, unit: 'tokens', meaning: 'Tokens that appear together in one paint.' },
  boundary_fraction: {
    ...read,
    unit: 'ratio',
    better: 'higher',
    meaning: 'Share of flushes that end on a word boundary.',
  },
  midword_fraction: { ...read, unit: 'ratio', meaning: 'Share of paints that end inside a word.' },
  lag_ms: {
    ...seen,
    meaning: 'How far the screen runs behind the model, on average.',
    exact: { stat: 'mean', tolerancePercent: 10, floor: 17 },
  },
  lag_max_ms: { ...seen, meaning: 'The furthest that the screen falls behind the model.', exact: worstStall },
  reader_wait_ms: {
    ...seen,
    meaning: 'How long someone reading five tokens a second waits in all.',
    exact: worstStall,
    measured: meanWait,
  },
  stuck_tokens: {
    unit: 'tokens',
    better: 'lower',
    nullWhen: 'only a simulation can stop the model',
    meaning: 'Tokens still held back a second after the model stalls.',
    exact: { stat: 'mean', tolerancePercent: 10, floor: 0.25 },
  },
  flushes: { ...seen, unit: 'count', meaning: 'Events sent for a reply.' },
  wire_bytes: {
    ...seen,
    unit: 'bytes',
    nullWhen: 'the records have no text',
    meaning: 'Bytes sent for a reply, SSE envelopes included.',
    derive: ({ wireBytes }) => wireBytes,
  },
  spis: {
    ...read,
    unit: 'points',
    better: 'higher',
    meaning: 'Streaming Perceived Interactivity Score, 0 to 100: a quick start and an even flow.',
  },
  spis_r: {
    ...read,
    unit: 'points',
    better: 'higher',
    meaning: 'SPIS for a reader, 0 to 100: it also wants whole words.',
    exact: { stat: 'mean', tolerancePercent: 1, floor: 0 },
    measured: { ...meanWait, floor: 0 },
  },
  slo_attainment: {
    unit: 'ratio',
    better: 'higher',
    nullWhen: 'no slo limits were given',
    meaning: 'Share of requests that succeeded and met every given limit.',
  },
  cpu_us_per_token: {
    unit: 'µs',
    better: 'lower',
    nullWhen: 'only a transform runs your code',
    meaning: 'Real CPU time that a transform takes for a token, with the harness around it.',
    isLocal: true,
  },
} satisfies Record<string, MetricInfo>

export type MetricId = keyof typeof definitions

/** Drives the tables, matchers, exports and help. */
export const catalogue: Readonly<Record<MetricId, MetricInfo>> = definitions

export function isMetricId(id: string): id is MetricId {
  return Object.hasOwn(definitions, id)
}

export const metricIds: readonly MetricId[] = Object.keys(definitions).filter(isMetricId)

/** No record gives these by itself. */
export const NOT_IN_A_RECORD: ReadonlySet<string> = new Set<MetricId>([
  'stuck_tokens',
  'slo_attainment',
  'cpu_us_per_token',
])

/** One request's metrics. Those that cannot be computed are absent or NaN. */
export type RequestMetrics = Partial<Record<MetricId, number>>

export function byMetric<T>(make: (id: MetricId) => T): Record<MetricId, T> {
  // oxlint-disable-next-line no-unsafe-type-assertion -- fromEntries forgets its keys
  return Object.fromEntries(metricIds.map((id) => [id, make(id)])) as Record<MetricId, T>
}
