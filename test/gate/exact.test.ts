import { expect, test } from 'vitest'
import { describeReason, explain, judge, type Policy, type Result, simulate, toBaseline } from '../../src/index.ts'
import { simulated, simulatedWith } from '../support/figures.ts'
import { recordOf, steadyMs } from '../support/records.ts'

const verdictOf = (before: Result, after: Result, tolerances?: object) =>
  judge(toBaseline(before), toBaseline(after), tolerances)
const worse = (before: Result, after: Result) =>
  verdictOf(before, after)
    .checks.filter(({ status }) => status === 'worse')
    .map(({ metric }) => metric)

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
  const at = (value: number) => simulatedWith(id, { [stat]: value })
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
test('an improvement is green', () =>
  expect(verdictOf(simulate('timer_100ms', { requests: 8 }), simulated()).outcome).toBe('improved'))
test('one failed request is red', () =>
  expect(verdictOf(simulated(), { ...simulated(), failed: 1 }).outcome).toBe('regressed'))

test('a held metric that is null or NaN is red, and so is one that the user names and the baseline lacks', () => {
  expect(verdictOf(simulated(), simulatedWith('lag_ms', null)).reasons).toEqual([
    { code: 'metric_lost', metric: 'lag_ms' },
  ])
  expect(verdictOf(simulated(), simulatedWith('spis_r', { mean: Number.NaN })).outcome).toBe('regressed')
  expect(verdictOf(simulatedWith('spis_r', null), simulated(), { spis_r: {} }).outcome).toBe('not_comparable')
})

test('another scenario or profile is not comparable', () => {
  expect(
    verdictOf(simulated(), simulate('timer_50ms', { requests: 8, network: 'lan' })).reasons.map(describeReason),
  ).toEqual(['The scenario\'s network changed from its default to "lan".'])
  expect(
    verdictOf(
      simulate('timer_50ms', { requests: 8, network: { baseMs: 1 } }),
      simulate('timer_50ms', { requests: 8, network: { baseMs: 2 } }),
    ).outcome,
  ).toBe('not_comparable')
  expect(judge(toBaseline(simulated(), '', 'v0'), toBaseline(simulated())).outcome).toBe('not_comparable')
})

test('users can change a tolerance, drop a metric and hold another', () => {
  expect(
    verdictOf(simulated(), simulatedWith('spis_r', { mean: 70 }), { spis_r: { tolerancePercent: 20 } }).outcome,
  ).toBe('pass')
  expect(verdictOf(simulated(), simulatedWith('lag_ms', { mean: 900 }), { lag_ms: false }).outcome).toBe('pass')
  expect(verdictOf(simulated(), simulatedWith('flushes', { p95: 900 }), { flushes: { stat: 'p95' } }).outcome).toBe(
    'regressed',
  )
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
  expect(() => verdictOf(simulated(), simulated(), tolerances)).toThrow(message),
)
