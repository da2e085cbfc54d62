import { describe, expect, test } from 'vitest'
import {
  checkThresholds,
  describeReason,
  explain,
  judge,
  type MetricId,
  type Policy,
  type Result,
  simulate,
  toBaseline,
} from '../../src/index.ts'
import { recordOf, steadyMs } from '../support/records.ts'

const verdictOf = (before: Result, after: Result, tolerances?: object) =>
  judge(toBaseline(before), toBaseline(after), tolerances)
const worse = (before: Result, after: Result) =>
  verdictOf(before, after)
    .checks.filter(({ status }) => status === 'worse')
    .map(({ metric }) => metric)
const base = simulate('timer_50ms')
const changed = (id: MetricId, summary: object | null): Result => ({
  ...base,
  metrics: { ...base.metrics, [id]: summary && { ...base.metrics[id], ...summary } },
})

describe('the exact gate', () => {
  test.for([
    ['spis_r', 'mean', 100, 99.01, 98.99],
    ['lag_ms', 'mean', 50, 66.9, 67.1],
    ['lag_ms', 'mean', 500, 517, 517.1],
    ['lag_max_ms', 'max', 100, 149, 151],
    ['ttrc_ms', 'mean', 10_000, 10_049, 10_051],
    ['wait_ms', 'max', 1000, 1049, 1051],
    ['wait_ms', 'mean', 100, 149, 151],
    ['stuck_tokens', 'mean', 0, 0.24, 0.26],
  ] as const)('%s (%s) from %d: %d passes and %d fails', ([id, stat, from, green, red]) => {
    const at = (value: number) => changed(id, { [stat]: value })
    expect(verdictOf(at(from), at(green)).outcome).toBe('pass')
    expect(worse(at(from), at(red))).toEqual([id])
  })

  test('a drip slower than the model scores better, and is red as a trade-off', () => {
    const drip: Policy = {
      name: 'drip',
      start() {
        let nextNs = 0
        return {
          onToken: () => 0,
          deadlineNs: () => nextNs,
          onDeadline: (_, nowNs) => ((nextNs = nowNs + 33.33e6), 4),
        }
      },
    }
    const [before, after] = ['token_1', drip].map((policy) => simulate(policy, { engine: 'batch_8', network: 'lan' }))

    expect(worse(before, after)).toContain('lag_ms')
    expect(explain(verdictOf(before, after))).toMatch(/regressed[^]*trade-off/)
  })

  test('a 3 s stall in 1% of requests is red, though the score barely moves', () => {
    const trace = (stalls: number) =>
      Array.from({ length: 200 }, (_, k) =>
        recordOf(steadyMs(256, 150, 20.5).map((ms, i) => ms + (k < stalls && i > 99 ? 3000 : 0))),
      )
    const [before, after] = [0, 2].map((stalls) => ({
      ...simulate('punctuation', { trace: trace(stalls) }),
      scenario: {},
    }))
    expect(worse(before, after)).toEqual(['wait_ms'])
  })

  test('a lost timeout is red', () => expect(worse(simulate('hybrid'), simulate('token_4'))).toEqual(['stuck_tokens']))
  test('an improvement is green', () => expect(verdictOf(simulate('timer_100ms'), base).outcome).toBe('improved'))
  test('one failed request is red', () => expect(verdictOf(base, { ...base, failed: 1 }).outcome).toBe('regressed'))

  test('a held metric that is null or NaN is red, and so is one that the user names and the baseline lacks', () => {
    expect(verdictOf(base, changed('lag_ms', null)).reasons).toEqual([{ code: 'metric_lost', metric: 'lag_ms' }])
    expect(verdictOf(base, changed('spis_r', { mean: Number.NaN })).outcome).toBe('regressed')
    expect(verdictOf(changed('spis_r', null), base, { spis_r: {} }).outcome).toBe('not_comparable')
  })

  test('another scenario or profile is not comparable', () => {
    expect(verdictOf(base, simulate('timer_50ms', { network: 'lan' })).reasons.map(describeReason)).toEqual([
      'The scenario\'s network changed from its default to "lan".',
    ])
    expect(
      verdictOf(simulate('timer_50ms', { network: { baseMs: 1 } }), simulate('timer_50ms', { network: { baseMs: 2 } }))
        .outcome,
    ).toBe('not_comparable')
    expect(judge(toBaseline(base, '', 'v0'), toBaseline(base)).outcome).toBe('not_comparable')
  })

  test('users can change a tolerance, drop a metric and hold another', () => {
    expect(verdictOf(base, changed('spis_r', { mean: 70 }), { spis_r: { tolerancePercent: 20 } }).outcome).toBe('pass')
    expect(verdictOf(base, changed('lag_ms', { mean: 900 }), { lag_ms: false }).outcome).toBe('pass')
    expect(verdictOf(base, changed('flushes', { p95: 900 }), { flushes: { stat: 'p95' } }).outcome).toBe('regressed')
  })

  test.for<[object, RegExp]>([
    [{ spis_rr: {} }, /Did you mean "spis_r"/],
    [{ spis_r: { tolerance: 1 } }, /unknown tolerance option/],
    [{ spis_r: 0.05 }, /must be false or an object/],
    [{ spis_r: { tolerancePercent: Number.NaN } }, /0 or more/],
    [{ spis_r: { stat: 'p42' } }, /unknown stat/],
    [
      {
        spis_r: false,
        lag_ms: false,
        lag_max_ms: false,
        ttrc_ms: false,
        wait_ms: false,
        stuck_tokens: false,
      },
      /never fail/,
    ],
  ])('tolerances %j are refused', ([tolerances, message]) =>
    expect(() => verdictOf(base, base, tolerances)).toThrow(message),
  )
})

describe('thresholds', () => {
  const result = changed('ttrc_ms', { mean: 300, p95: 500, max: 900 })

  test('a bare bound is on the mean, and a bound itself passes', () => {
    expect(checkThresholds(result, { ttrc_ms: { min: 300, max: 300, p95: { max: 500 } } })).toEqual([])
    expect(checkThresholds(result, { ttrc_ms: { min: 301, p95: { max: 499 }, max: { max: 800 } } })).toEqual([
      'ttrc_ms mean is 300, below the min of 301.',
      'ttrc_ms p95 is 500, above the max of 499.',
      'ttrc_ms max is 900, above the max of 800.',
    ])
  })

  test('failed requests, no requests, null and NaN are misses', () => {
    const easy = { spis_r: { min: 0 } }
    expect(checkThresholds({ ...base, failed: 2 }, easy)).toEqual([expect.stringMatching(/2 of 200 requests failed/)])
    expect(checkThresholds({ ...base, failed: 2 }, { ...easy, failed: { max: 2 } })).toEqual([])
    expect(checkThresholds({ ...base, requests: 0 }, easy)).toEqual(['There were no requests.'])
    expect(checkThresholds(changed('spis_r', null), easy)).toEqual(['spis_r is null.'])
    expect(checkThresholds(changed('spis_r', { mean: Number.NaN }), easy)).toEqual(['spis_r is null.'])
  })

  test.for<[unknown, RegExp]>([
    [{}, /empty/],
    [undefined, /must be an object/],
    [{ spis_r: {} }, /empty/],
    [{ spis_r: { p95: {} } }, /empty/],
    [{ spis_r: 60 }, /must be an object/],
    [{ spis_r: { p95: 60 } }, /must be an object/],
    [{ spsi_r: { min: 1 } }, /unknown metric/],
    [{ spis_r: { minimum: 1 } }, /unknown bound/],
    [{ spis_r: { p95: { below: 1 } } }, /unknown bound/],
    [{ spis_r: { min: undefined } }, /finite number/],
    [{ spis_r: { min: Number.NaN } }, /finite number/],
    [{ failed: { max: { max: 1 } } }, /finite number/],
  ])('%j is refused', ([thresholds, message]) =>
    expect(() => checkThresholds(base, thresholds as never)).toThrow(message),
  )
})
