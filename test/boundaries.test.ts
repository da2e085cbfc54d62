// The edges of each rule, where a small slip in the gate or a metric would otherwise go unnoticed.
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { objectionsTo } from '../src/gate/admit.ts'
import {
  analyze,
  type Baseline,
  checkThresholds,
  compare,
  isGreen,
  judge,
  resultsDocument,
  simulate,
  type TimingRecord,
  toBaseline,
  type Tolerances,
} from '../src/index.ts'
import { highPercentile } from '../src/metrics/percentile.ts'
import { fisher } from '../src/metrics/statistics.ts'
import { recordOf, SEEDED, steadyMs, words } from './support/records.ts'

const reply = (firstMs = 35, stepMs = 24, count = 40) => recordOf(steadyMs(count, firstMs, stepMs), words(count))
const run = (make: (i: number) => TimingRecord = () => reply(), count = 30) =>
  Array.from({ length: count }, (_, i) => make(i))
const side = (records = run()) => toBaseline(analyze(records))
const outcome = (before: TimingRecord[], after: TimingRecord[], tolerances?: Tolerances) =>
  judge(side(before), side(after), tolerances).outcome
const reasoning: TimingRecord = { tokens: reply().tokens.map((token) => ({ ...token, kind: 'reasoning' })) }

/** A baseline with these means and standard errors, and well-behaved otherwise. */
function withMetrics(
  base: Baseline,
  changes: Record<string, [mean: number, se?: number]>,
  rest: Partial<Baseline> = {},
): Baseline {
  const metrics = Object.entries(changes).map(([id, [mean, se = 0]]) => [
    id,
    { mean, p50: mean, p95: mean + 9 * se, worst: mean, n: 30, se, df: 29 },
  ])
  return { ...base, ...rest, metrics: { ...base.metrics, ...Object.fromEntries(metrics) } }
}

describe('never green', () => {
  test.for<[string, TimingRecord[], TimingRecord[]]>([
    ['a later start behind one cold request', run(), run((i) => reply(i === 0 ? 5000 : 230))],
    ['a later start against a cold baseline', run((i) => reply(i === 0 ? 9000 : 35)), run(() => reply(335))],
    ['a backlog that grows through the run', run(undefined, 240), run((i) => reply(35, 35 + i / 20), 240)],
    ['a later start that steps up midway', run(), run((i) => reply(i < 15 ? 200 : 260))],
    ['longer replies', run(), run(() => reply(35, 24, 52))],
    ['replies that show no text', run(), run((i) => (i % 2 ? reply() : reasoning))],
    ['a quarter failing, in a small run', run(undefined, 4), run((i) => (i < 5 ? recordOf([]) : reply()), 16)],
    ['an untrusted baseline', run(() => ({ ...reply(), untrusted: 'busy' })), run()],
  ])('%s', ([, before, after]) => expect(isGreen({ outcome: outcome(before, after) })).toBe(false))

  test('a fall of the score is waived only for a faster model with no longer waits', () => {
    const fallen = (more: Parameters<typeof withMetrics>[1]) =>
      judge(side(), withMetrics(side(), { spis_r: [60], ...more }), { gap_max_ms: false }).outcome
    expect([fallen({ tpot_ms: [9] }), fallen({}), fallen({ tpot_ms: [9], gap_max_ms: [200] })]).toEqual([
      'improved',
      'regressed',
      'regressed',
    ])
  })

  test('thresholds, with one failure or with few replies that have the metric', () => {
    expect(checkThresholds(analyze([reply(), recordOf([])]), { spis_r: { min: 1 } })).toEqual([
      expect.stringContaining('1 of 2 requests failed'),
    ])
    expect(checkThresholds(analyze([reply(), reasoning, reasoning]), { spis_r: { min: 1 } })).toEqual([
      expect.stringContaining('Only 1 of 3'),
    ])
    expect(checkThresholds(analyze([reply(), reply(), reasoning]), { spis_r: { min: 1 } })).toEqual([])
  })

  test('a run without a success, a named metric that the baseline lacks, and a result that vanished', () => {
    expect(judge(side(), side([recordOf([])])).reasons).toEqual(['All 1 requests failed.'])
    const textless = run(() => recordOf([1, 30]))
    expect(outcome(textless, textless, { spis_r: {} })).toBe('not_comparable')
    const [a, b] = ['a', 'b'].map((name) => ({ ...analyze(run()), name }))
    expect(compare(resultsDocument([a, b]), resultsDocument([a]))).toMatchObject({ isGreen: false, vanished: ['b'] })
  })

  test('-u accepts some measured failures, but never untrusted timings or a run that wholly failed', () => {
    const objections = (records: TimingRecord[]) => objectionsTo(analyze(records), undefined, true).length
    expect([[reply(), recordOf([])], [recordOf([])], [{ ...reply(), untrusted: 'busy' }]].map(objections)).toEqual([
      0, 1, 1,
    ])
  })
})

describe('never red', () => {
  test('the same text in larger flushes, without usage', () => {
    const paired = recordOf(
      steadyMs(20, 35, 40),
      words(20).map(() => ' an own'),
    )
    expect(
      outcome(
        run(() =>
          recordOf(
            steadyMs(40, 35, 20),
            words(40).map((_, i) => (i % 2 ? ' own' : ' an')),
          ),
        ),
        run(() => paired),
      ),
    ).not.toMatch(/regressed|comparable|inconclusive/)
  })

  test('a few points of drift, as on a busy machine', () => {
    expect(
      outcome(
        run(() => reply(200)),
        run((i) => reply(200, 21 + i / 8)),
      ),
    ).toBe('pass')
    const drifting = withMetrics(side(), { spis_r: [82, 3] })
    const { df } = side(run((i) => reply(200 + 5 * i))).metrics.spis_r!
    expect(
      judge(side(), { ...drifting, metrics: { ...drifting.metrics, spis_r: { ...drifting.metrics.spis_r!, df } } })
        .outcome,
    ).toBe('pass')
  })

  test('a loss within a tolerance that was loosened', () => {
    expect(
      judge(side(), withMetrics(side(), { spis_r: [60, 0.1] }), { spis_r: { tolerancePercent: 50 } }).outcome,
    ).toBe('pass')
  })

  test('without text, a large share of a wait that is within its floor', () => {
    expect(
      outcome(
        run(() => recordOf([10, 30])),
        run((i) => recordOf([40 + (i % 3), 60 + (i % 3)])),
      ),
    ).toBe('pass')
  })

  test('a move of exactly the allowance', () => {
    const lagging = (lagMs: number) =>
      withMetrics(toBaseline(simulate('token_1', { requests: 2 })), { lag_ms: [lagMs] })
    expect([47, 47.001].map((lagMs) => judge(lagging(30), lagging(lagMs)).outcome)).toEqual(['pass', 'regressed'])
  })
})

test('there is a verdict when the only metric held is waived', () => {
  const others = ['ttft_ms', 'ttrc_ms', 'reader_wait_ms', 'gap_p95_ms', 'gap_max_ms', 'tpot_ms']
  const faster = withMetrics(side(), { spis_r: [80], tpot_ms: [9] })
  expect(judge(side(), faster, Object.fromEntries(others.map((id) => [id, false])))).toMatchObject({
    outcome: 'pass',
    checks: [{ status: 'waived' }],
  })
})

test('a later look has less of both error rates', () => {
  const at = (id: string, was: number, now: number, se: number) =>
    [1, 0.01].map(
      (error_share) =>
        judge(withMetrics(side(), { [id]: [was, se] }), withMetrics(side(), { [id]: [now, se] }, { error_share }))
          .outcome,
    )
  expect(at('ttft_ms', 500, 570, 13)).toEqual(['regressed', 'pass'])
  expect(at('spis_r', 80, 79, 5)).toEqual(['pass', 'inconclusive'])
})

test('a baseline holds the worst request, whichever way is worse', () => {
  const result = analyze([reply(), reply(900)])
  const { metrics } = toBaseline(result)
  expect([metrics.spis_r?.worst, metrics.ttft_ms?.worst]).toEqual([expect.closeTo(result.metrics.spis_r!.min, 3), 900])
  const exact = toBaseline(simulate('token_1', { requests: 2 }))
  const stalled = { ...exact, metrics: { ...exact.metrics, gap_max_ms: { ...exact.metrics.gap_max_ms!, worst: 3000 } } }
  expect(judge(exact, stalled).outcome).toBe('regressed')
})

test("Fisher's test gives the odds of the lady tasting tea", () => expect(fisher(1, 4, 3, 4)).toBeCloseTo(17 / 70, 9))

test('a high percentile equals that of the sorted list, at any length', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(999), { minLength: 1, maxLength: 1500, size: 'max' }), (values) => {
      const sorted = values.toSorted((a, b) => a - b)
      const rank = 0.95 * (values.length - 1)
      const expected = sorted[Math.floor(rank)] + (rank % 1) * (sorted[Math.ceil(rank)] - sorted[Math.floor(rank)])
      expect(highPercentile(Float64Array.from(values), values.length, 0.95)).toBeCloseTo(expected, 9)
    }),
    SEEDED,
  )
})

test('markup alone is not readable, flushes at one instant are one, and reasoning may be counted apart', () => {
  const metricsOf = (record: TimingRecord) => analyze([record]).metrics
  expect(metricsOf(recordOf([100, 500, 900], ['## ', 'Title', ' two'])).ttrc_ms?.mean).toBe(500)
  expect(metricsOf(recordOf([100, 100, 200, 300], ['a', 'b', ' c', 'd'])).boundary_fraction?.mean).toBeCloseTo(2 / 3, 9)
  expect(metricsOf({ ...reply(), usage: { output_tokens: 40, reasoning_tokens: 300 } }).tpot_ms?.mean).toBe(24)
})
