// The gate's error rates, by seeded resampling.
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { http500, recordsOf, retimed, sometimes, steady, type Traffic } from '../../bench/trust/traffic.ts'
import { analyze, isGreen, judge, type MetricId, type TimingRecord, toBaseline, type Verdict } from '../../src/index.ts'
import { readRecords } from '../../src/node.ts'
import { hasFailed } from '../../src/record/failure.ts'
import { CORPUS } from '../support/process.ts'

const TRIALS = 300
const short = (firstMs = 200) => steady(firstMs, 25, 16)

function verdictOf(before: Traffic, after: Traffic, count: number, seed = 0) {
  const [was, now] = [before, after].map((traffic, side) =>
    toBaseline(analyze(recordsOf(traffic, count, 2 * seed + side))),
  )
  return judge(was, now)
}
const rateOf = (
  isHit: (verdict: Verdict) => boolean,
  before: Traffic,
  after: Traffic,
  count: number,
  trials = TRIALS,
) => Array.from({ length: trials }, (_, seed) => verdictOf(before, after, count, seed)).filter(isHit).length / trials
const isFalseAlarm = ({ outcome }: Verdict) => outcome === 'regressed' || outcome === 'not_comparable'

/** A long-tailed first token, and a stall in some requests. */
const ragged =
  (stallShare: number, stallMs = 600): Traffic =>
  (random, request) => {
    const pauseMs = random() < stallShare ? stallMs : 0
    return retimed(short(150 - 150 * Math.log(1 - random())), (ms, i) => (i > 8 ? ms + pauseMs : ms))(random, request)
  }

/** As under load, with a correlation of 0.8 between neighbours. */
function wandering(): Traffic {
  let level = 0
  return (random, request) => {
    const noise = random() + random() + random() - 1.5
    level = request === 0 ? noise / 0.6 : 0.8 * level + noise
    return short(Math.max(0, 800 + 250 * level))(random, request)
  }
}

test.for([5, 30, 120])('the same traffic raises a false alarm at most once in 100, at %i requests', (count) => {
  for (const traffic of [ragged(0.2), sometimes((_, random) => random() < 0.05, http500, short()), wandering()]) {
    expect.soft(rateOf(isFalseAlarm, traffic, traffic, count)).toBeLessThanOrEqual(0.01)
  }
})

test('30 steady requests are green at least 98 times in 100', () => {
  expect(rateOf(isGreen, short(), short(), 30)).toBeGreaterThanOrEqual(0.98)
})

test.for<[string, MetricId, number, Traffic, Traffic]>([
  ['a later start', 'spis_r', 0.75, short(), short(1275)],
  [
    'long stalls in a third of the requests',
    'spis_r',
    0.75,
    short(),
    sometimes((_, random) => random() < 0.33, ragged(1, 10_000), short()),
  ],
  ['a later start', 'wait_ms', 1.25, short(400), short(508)],
  ['more stalls', 'wait_ms', 1.25, ragged(0.1), ragged(0.295)],
])('%s, which moves %s by a factor of %d, is green at most once in 20', ([, metric, factor, before, after]) => {
  const check = verdictOf(before, after, 4000).checks.find((one) => one.metric === metric)!
  expect(check.after / check.before).toBeCloseTo(factor, 1.3)
  for (const count of [2, 9, 10, 20, 60]) {
    expect.soft(rateOf(isGreen, before, after, count), `${count} requests`).toBeLessThanOrEqual(0.05)
  }
})

test('ci95 covers the true mean of requests that resemble their neighbours', () => {
  const covers = Array.from({ length: TRIALS }, (_, seed) => {
    const [low, high] = analyze(recordsOf(wandering(), 200, seed)).metrics.ttft_ms!.ci95!
    return low < 820 && 820 < high
  })
  expect(covers.filter(Boolean).length / TRIALS).toBeGreaterThan(0.92)
})

describe.skipIf(!CORPUS)('two samples of a public trace', () => {
  const drawnFrom =
    (records: TimingRecord[]): Traffic =>
    (random) =>
      records[Math.floor(random() * records.length)]
  const succeeded = async (name: string) =>
    (await readRecords(join(CORPUS, 'traces', name))).filter((record) => !hasFailed(record))

  test.for([
    ['vllm/qwen27b-c1.json', 100],
    ['vllm/qwen27b-c10.json', 100],
    ['sglang/qwen3.5-27b-h100.jsonl', 100],
    ['deepseek/hosted-agent.jsonl', 200],
  ] as const)('%s is green at least 9 times in 10 at %i requests', async ([name, count]) => {
    const traffic = drawnFrom(await succeeded(name))
    const verdicts = Array.from({ length: 200 }, (_, seed) => verdictOf(traffic, traffic, count, seed))
    expect.soft(verdicts.filter(isGreen).length).toBeGreaterThanOrEqual(180)
    expect.soft(verdicts.filter(isFalseAlarm).length).toBeLessThanOrEqual(2)
  })

  test.for([
    ['sglang/qwen3.5-27b-h100.jsonl', 30],
    ['sglang/qwen3.5-27b-h100.jsonl', 50],
    ['aiperf/run1-with-errors.profile_export.jsonl', 30],
    ['deepseek/hosted-agent.jsonl', 30],
  ] as const)('%s raises a false alarm at most once in 100 at %i requests', async ([name, count]) => {
    const traffic = drawnFrom(await readRecords(join(CORPUS, 'traces', name)))
    expect(rateOf(isFalseAlarm, traffic, traffic, count)).toBeLessThanOrEqual(0.01)
  })
})
