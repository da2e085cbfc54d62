import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { analyze, isGreen, judge, type TimingRecord, toBaseline, type Verdict } from '../../src/index.ts'
import { readRecords } from '../../src/node.ts'
import { type Random, randomStream } from '../../src/pipeline/random.ts'
import { CORPUS } from '../support/process.ts'
import { recordOf, steadyMs, words } from '../support/records.ts'

type Traffic = (random: Random) => TimingRecord
const TOKENS = 32
const TEXT = words(TOKENS)

const side = (records: TimingRecord[]) => toBaseline(analyze(records))
function verdictOf(before: Traffic, after: Traffic, count: number, seed = 1) {
  const random = randomStream(seed, count, 'traffic')
  const [was, now] = [before, after].map((traffic) => side(Array.from({ length: count }, () => traffic(random))))
  return judge(was, now)
}
const rate = (trials: number, trial: (seed: number) => boolean) =>
  Array.from({ length: trials }, (_, seed) => trial(seed)).filter(Boolean).length / trials
const isRegressed = ({ outcome }: Verdict) => outcome === 'regressed'
const worse = ({ checks }: Verdict) => checks.filter(({ status }) => status === 'worse').map(({ metric }) => metric)

const steady =
  (firstMs = 200, stepMs = 25): Traffic =>
  (random) =>
    recordOf(steadyMs(TOKENS, firstMs + 40 * random(), stepMs * (0.98 + 0.04 * random())), TEXT)
/** A long-tailed first token, and stalls in `stallShare` of the requests. */
const ragged =
  (stallShare: number, stallMs = 600): Traffic =>
  (random) => {
    const stallAt = random() < stallShare ? 1 + Math.floor(random() * (TOKENS - 1)) : Infinity
    let ms = 150 - 150 * Math.log(1 - random())
    return recordOf(
      TEXT.map((_, i) => (ms += 10 + 30 * random() + (i === stallAt ? stallMs : 0))),
      TEXT,
    )
  }
const failing =
  (share: number): Traffic =>
  (random) =>
    random() < share ? recordOf([]) : steady()(random)

describe('error rates, by seeded resampling', () => {
  test.for([5, 30, 120])('the same traffic is called regressed at most once in 100, at %i requests', (count) => {
    for (const traffic of [ragged(0.2), failing(0.05)])
      expect(rate(300, (seed) => isRegressed(verdictOf(traffic, traffic, count, seed)))).toBeLessThanOrEqual(0.01)
  })

  test('steady traffic passes at 30 requests', () => {
    expect(rate(200, (seed) => isGreen(verdictOf(steady(), steady(), 30, seed)))).toBe(1)
  })

  const losses: [string, Traffic, Traffic][] = [
    ['a later start', steady(), steady(615)],
    ['more stalls', ragged(0.1), ragged(0.375)],
    ['stalls in steady traffic', steady(), (random) => (random() < 0.27 ? ragged(1, 3000) : steady())(random)],
  ]
  test.for(losses)('a quarter of SPIS-R lost to %s passes at most once in 20', ([, before, after]) => {
    const [score] = verdictOf(before, after, 4000).checks
    expect(score.after / score.before).toBeCloseTo(0.74, 1.4)
    for (const count of [1, 2, 5, 9, 10, 12, 20, 50])
      expect
        .soft(
          rate(300, (seed) => isGreen(verdictOf(before, after, count, seed))),
          `${count} requests`,
        )
        .toBeLessThanOrEqual(0.05)
  })

  test('requests that resemble their neighbours do not raise false alarms', () => {
    const wandering = (): Traffic => {
      let level = Number.NaN
      return (random) => {
        const noise = random() + random() + random() - 1.5
        level = Number.isNaN(level) ? noise / 0.6 : 0.8 * level + noise
        return steady(Math.max(0, 800 + 250 * level))(random)
      }
    }
    expect(rate(300, (seed) => isRegressed(verdictOf(wandering(), wandering(), 100, seed)))).toBeLessThanOrEqual(0.01)
  })

  test
    .skipIf(!CORPUS)
    .for([
      'vllm/qwen27b-c1.json',
      'vllm/qwen27b-c10.json',
      'sglang/qwen3.5-27b-h100.jsonl',
      'aiperf/run1-with-errors.profile_export.jsonl',
    ])('two samples of %s', async (name) => {
    const records = await readRecords(join(CORPUS, 'traces', name))
    const traffic: Traffic = (random) => records[Math.floor(random() * records.length)]
    const verdicts = Array.from({ length: 300 }, (_, seed) => verdictOf(traffic, traffic, 30, seed))
    expect(verdicts.filter(isRegressed).length).toBeLessThanOrEqual(3)
    if (name.endsWith('c1.json')) expect(verdicts.filter(isGreen).length).toBeGreaterThanOrEqual(297)
  })
})

describe('the case behind each rule', () => {
  test('a later first token, which costs the score little', () => {
    expect(worse(verdictOf(steady(11), steady(291), 30))).toEqual(['ttft_ms', 'ttrc_ms', 'reader_wait_ms'])
  })

  test('clumping a ragged stream, which raises its score', () => {
    const pairs: Traffic = (random) =>
      recordOf(
        TEXT.map((_, i) => 200 + 5 * random() + 17 * i + 17 * Math.floor(i / 8)),
        TEXT,
      )
    const clumped: Traffic = (random) => {
      const { tokens } = pairs(random)
      return {
        tokens: tokens.map((token) => ({ ...token, elapsed_ns: Math.ceil(Number(token.elapsed_ns) / 1e8) * 1e8 })),
      }
    }
    expect(worse(verdictOf(pairs, clumped, 30))).toContain('gap_p95_ms')
  })

  test('a backlog shows in TPOT', () => expect(worse(verdictOf(steady(), steady(200, 33), 30))).toEqual(['tpot_ms']))

  test('a shift within the floor passes', () => expect(verdictOf(steady(10), steady(50), 30).outcome).toBe('pass'))

  test('many more failures', () => {
    expect(verdictOf(failing(0.02), failing(0.3), 100)).toMatchObject({
      outcome: 'regressed',
      reasons: [expect.stringContaining('failed')],
    })
  })

  test('shorter replies are not comparable', () => {
    expect(verdictOf(steady(), () => recordOf(steadyMs(20, 200, 25), words(20)), 30).outcome).toBe('not_comparable')
  })

  test('noise is inconclusive, with the requests that it takes', () => {
    expect(verdictOf(ragged(0.5), ragged(0.5), 12)).toMatchObject({
      outcome: 'inconclusive',
      reasons: [expect.stringMatching(/takes about \d+/)],
    })
  })

  test('a faster model is no regression', () => {
    const long =
      (stepMs: number): Traffic =>
      (random) =>
        recordOf(steadyMs(256, 200 + 9 * random(), stepMs), words(256))
    const verdict = verdictOf(long(4), long(1), 30)
    expect(verdict.checks[0].after).toBeLessThan(0.88 * verdict.checks[0].before)
    expect(verdict).toMatchObject({
      outcome: 'improved',
      notes: expect.arrayContaining([expect.stringContaining('got faster')]),
    })
  })

  test.for([8, TOKENS])('curing a buffer of %i tokens is no regression, unless the reply now ends later', (size) => {
    const buffered: Traffic = (random) => {
      const { tokens } = steady(200, 60)(random)
      return {
        tokens: tokens.map((token, i) => ({ ...token, elapsed_ns: tokens[i - (i % size) + size - 1].elapsed_ns })),
      }
    }
    expect(verdictOf(buffered, steady(200, 60), 30).outcome).toBe('improved')
    expect(worse(verdictOf(buffered, steady(200, 70), 30))).toContain('tpot_ms')
  })

  test('untrusted timings never pass', () => {
    const busy: Traffic = (random) => ({ ...steady()(random), untrusted: 'busy' })
    expect(verdictOf(steady(), busy, 30).outcome).toBe('inconclusive')
  })
})
