// Changes to measured traffic, as seeded records.
import type { TimedToken, TimingRecord } from '../../src/index.ts'
import { type Random, randomStream } from '../../src/pipeline/random.ts'

/** Makes request `index` of a run. */
export type Traffic = (random: Random, index: number) => TimingRecord

export interface TrafficCase {
  name: string
  before: Traffic
  after: Traffic
  requests?: number
  /** The verdict must be this one, and not just red or green. */
  outcome?: string
}

export function recordsOf(traffic: Traffic, count: number, seed: number) {
  const random = randomStream(seed, count, 'traffic')
  return Array.from({ length: count }, (_, index) => traffic(random, index))
}

const WORDS = [' the', ' tide', ' rises', ' and', ' falls', ' with', ' a', ' moon']
const withTokens = (tokens: Omit<TimedToken, 'index'>[], rest?: Partial<TimingRecord>): TimingRecord => ({
  tokens: tokens.map((token, index) => ({ ...token, index })),
  ...rest,
})
const msOf = (token: TimedToken) => Number(token.elapsed_ns) / 1e6

/** Whole words at an even pace, each reply with words of its own. */
export const steady =
  (firstMs = 200, stepMs = 20, count = 128): Traffic =>
  (random) => {
    const [startMs, paceMs] = [firstMs + 40 * random(), stepMs * (0.98 + 0.04 * random())]
    const token = (i: number) => ({
      elapsed_ns: Math.round((startMs + i * paceMs) * 1e6),
      text: WORDS[Math.floor(8 * random())],
    })
    return withTokens(Array.from({ length: count }, (_, i) => token(i)))
  }

type Retime = (ms: number, i: number, allMs: number[], request: number) => number

export const retimed =
  (traffic: Traffic, retime: Retime): Traffic =>
  (random, request) => {
    const record = traffic(random, request)
    const allMs = record.tokens.map(msOf)
    return {
      ...record,
      tokens: record.tokens.map((token, i) => ({
        ...token,
        elapsed_ns: Math.round(retime(allMs[i], i, allMs, request) * 1e6),
      })),
    }
  }

const paused = (traffic: Traffic, at: number, pauseMs: number, when = (_request: number) => true) =>
  retimed(traffic, (ms, i, _, request) => (i >= at && when(request) ? ms + pauseMs : ms))
/** Text is held from token `at` for a while, and then catches up. */
const frozen = (traffic: Traffic, at: number, forMs: number) =>
  retimed(traffic, (ms, i, all) => (i >= at ? Math.max(ms, all[at] + forMs) : ms))
const buffered = (traffic: Traffic, size: number) =>
  retimed(traffic, (_, i, all) => all[Math.min(all.length, i - (i % size) + size) - 1])
export const sometimes =
  (isOdd: (request: number, random: Random) => boolean, odd: Traffic, usual = steady()): Traffic =>
  (random, request) =>
    (isOdd(request, random) ? odd : usual)(random, request)
export const http500: Traffic = () => ({ tokens: [], outcome: 'error', error: 'HTTP 500' })
const ofKind =
  (traffic: Traffic, kind: TimedToken['kind'], isOfKind: (i: number) => boolean): Traffic =>
  (random, request) =>
    withTokens(traffic(random, request).tokens.map((token, i) => (isOfKind(i) ? { ...token, kind } : token)))
const withFields =
  (traffic: Traffic, fields: Partial<TimingRecord>): Traffic =>
  (random, request) => ({ ...traffic(random, request), ...fields })

/** Each word's first letter goes with the token before it. */
const cutMidWord =
  (traffic: Traffic): Traffic =>
  (random, request) => {
    const { tokens } = traffic(random, request)
    const texts = tokens.map(({ text }) => `${text}s`)
    return withTokens(
      tokens.map((token, i) => ({
        ...token,
        text: texts[i].slice(i ? 2 : 0, texts[i].length - 1) + (texts[i + 1]?.slice(0, 2) ?? ''),
      })),
    )
  }

/** A page that paints a character at a time, and takes twice as long. */
const typewriter: Traffic = (random, request) => {
  const { tokens } = steady()(random, request)
  const characters = tokens
    .map(({ text }) => text)
    .join('')
    .split('')
  const stepMs = (2 * (msOf(tokens.at(-1)!) - msOf(tokens[0]))) / characters.length
  const atNs = (i: number) => Math.round((msOf(tokens[0]) + i * stepMs) * 1e6)
  return withTokens(
    characters.map((text, i) => ({ text, elapsed_ns: atNs(i) })),
    { painted: true },
  )
}

/** Twelve seeded replies that score very differently, and each repeat closely. */
const seededPage: Traffic = (random, request) => {
  const own = randomStream(request, 0, 'reply')
  const { tokens } = paused(steady(150, 20, 60), 30, 12_000 * (request / 11) ** 2)(own, request)
  const shiftNs = Math.round(15e6 * random())
  return withTokens(
    tokens.map((token) => ({ ...token, elapsed_ns: Number(token.elapsed_ns) + shiftNs })),
    { painted: true },
  )
}

const toolPause = paused(steady(200, 20, 400), 20, 3000)
const withToolCall = ofKind(steady(200, 20, 160), 'tool', (i) => i >= 40)

export const trafficRegressions: TrafficCase[] = [
  { name: '3 of 30 requests freeze for 2 s', before: steady(), after: paused(steady(), 60, 2000, (k) => k % 10 === 4) },
  {
    name: '2 of 30 requests freeze for 20 s',
    before: steady(),
    after: paused(steady(), 60, 20_000, (k) => k % 15 === 4),
  },
  {
    name: 'five freezes of 1 s that catch up, after a tool pause',
    before: toolPause,
    after: [60, 120, 180, 240, 300].reduce((traffic, at) => frozen(traffic, at, 1000), toolPause),
    outcome: 'regressed',
  },
  {
    name: 'a faster model, clumped and cut mid-word',
    before: steady(),
    after: cutMidWord(buffered(steady(200, 17.5), 7)),
    outcome: 'regressed',
  },
  {
    name: 'a typewriter doubles the time, on a page without usage',
    before: withFields(steady(), { painted: true }),
    after: typewriter,
    outcome: 'regressed',
  },
  { name: '4 of 30 requests return HTTP 500', before: steady(), after: sometimes((k) => k % 8 === 3, http500) },
  {
    name: '8 of 200 requests return HTTP 500',
    before: steady(),
    after: sometimes((k) => k % 25 === 3, http500),
    requests: 200,
  },
  {
    name: '2 in 5 replies stop at a fifth of their length',
    before: steady(),
    after: sometimes((k) => k % 5 < 2, steady(200, 20, 26)),
  },
  {
    name: 'a slower drip, with the backlog dumped at the end',
    before: steady(),
    after: retimed(steady(), (_, i, all) => Math.min(all[0] + 33 * i, all.at(-1)!)),
    outcome: 'regressed',
  },
  {
    name: 'tool arguments are held for 2.4 s',
    before: withToolCall,
    after: frozen(withToolCall, 40, 2400),
    outcome: 'regressed',
  },
  { name: 'tool calls vanish', before: withToolCall, after: steady(200, 20, 40), outcome: 'not_comparable' },
  {
    name: 'concurrency 2 becomes 8',
    before: withFields(steady(), { load: { concurrency: 2 } }),
    after: withFields(steady(), { load: { concurrency: 8 } }),
    outcome: 'not_comparable',
  },
  {
    name: 'HTTP/2 falls back to HTTP/1.1',
    before: withFields(steady(), { load: { concurrency: 1, protocol: '2' } }),
    after: withFields(steady(), { load: { concurrency: 1, protocol: '1.1' } }),
    outcome: 'not_comparable',
  },
  { name: 'a slower decode', before: steady(), after: steady(200, 26), outcome: 'regressed' },
  { name: 'a start that is 280 ms later', before: steady(11), after: steady(291), outcome: 'regressed' },
  {
    name: '28 of 32 requests queue',
    before: steady(),
    after: retimed(steady(), (ms, _i, _all, k) => ms + 2560 * Math.floor(k / 4)),
    requests: 32,
    outcome: 'regressed',
  },
  {
    name: 'a later start behind one cold request',
    before: steady(35),
    after: sometimes((k) => k === 0, steady(5000), steady(230)),
  },
  {
    name: 'a later start against a cold baseline',
    before: sometimes((k) => k === 0, steady(9000), steady(35)),
    after: steady(335),
  },
  {
    name: 'a backlog that grows through the run',
    before: steady(),
    after: (random, k) => steady(200, 28 + k / 20)(random, k),
    requests: 240,
  },
  {
    name: 'every other reply shows only reasoning',
    before: steady(),
    after: sometimes(
      (k) => k % 2 === 0,
      ofKind(steady(), 'reasoning', () => true),
    ),
  },
  { name: 'a proxy starts to buffer 16 events', before: steady(), after: buffered(steady(), 16), outcome: 'regressed' },
]

export const harmlessTraffic: TrafficCase[] = [
  { name: 'the same steady traffic', before: steady(), after: steady() },
  { name: 'the same 12 seeded replies on a page', before: seededPage, after: seededPage, requests: 12 },
  {
    name: 'the preamble is shown before a 3 s tool call',
    before: retimed(toolPause, (ms, _, all) => Math.max(ms, all[20])),
    after: toolPause,
  },
  {
    name: 'a short reply streams, with a 200 ms hiccup',
    before: buffered(paused(steady(200, 20, 24), 12, 200), 24),
    after: paused(steady(200, 20, 24), 12, 200),
  },
  {
    name: 'the first token comes 207 ms sooner, with the same end',
    before: steady(196, 10, 40),
    after: retimed(steady(196, 10, 40), (ms, i) => Math.max(0, ms - 207 * (1 - i / 39))),
  },
  { name: 'a model twice as fast', before: steady(), after: steady(200, 10) },
  { name: 'a model ten times as fast', before: steady(), after: steady(200, 2) },
  { name: 'a fast model four times as fast', before: steady(200, 4, 256), after: steady(200, 1, 256) },
  { name: 'nginx buffering is cured', before: buffered(steady(), 15), after: steady() },
  { name: 'a start that is 30 ms later', before: steady(), after: steady(230) },
  {
    name: 'a little drift, as on a busy machine',
    before: steady(),
    after: (random, k) => steady(200, 19 + k / 15)(random, k),
  },
]
