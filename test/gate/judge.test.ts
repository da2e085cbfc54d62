import { expect, test } from 'vitest'
import { errorShareOf } from '../../src/gate/stopping.ts'
import { isGreen } from '../../src/gate/verdict.ts'
import { type Baseline, judge } from '../../src/index.ts'
import { figure, reasonsOf, setupChanged, side, ttft } from '../support/figures.ts'

const base = ttft(100)

test.for<[Partial<Baseline>, unknown[]]>([
  [{ requests: 0 }, ['regressed', { code: 'no_requests' }]],
  [{ failed: 30 }, ['regressed', { code: 'requests_failed', failed: 30, requests: 30, canBeAccepted: false }]],
  [{ untrusted: 'busy' }, ['inconclusive', { code: 'untrusted', why: 'busy' }]],
  [{ metrics: {} }, ['regressed', { code: 'metric_lost', metric: 'ttft_ms' }]],
  [{ score_profile: 'v9' }, ['not_comparable', { code: 'profile_changed', before: 'v3', after: 'v9' }]],
  [{ subject: 'gateway' }, setupChanged('subject', 'kind', 'traffic', 'gateway')],
  [{ kind: 'exact' }, setupChanged('subject', 'kind', 'traffic', 'exact')],
  [{ scenario: { seed: 2 } }, setupChanged('scenario', 'seed', undefined, 2)],
  [{ subject: 'endpoint', load: { rate: 2 } }, ['pass']],
])('when the new side has %j', ([more, expected]) => expect(reasonsOf(base, { ...base, ...more })).toEqual(expected))

test('false alarms are shared among the comparisons, and among looks', () => {
  // With three comparisons the limit of t is 2.92, and with a tenth of the error rates it is 3.81.
  expect([ttft(1150, 53), ttft(1150, 50)].map((after) => judge(ttft(1000), after).checks[0].status)).toEqual([
    'unsure',
    'worse',
  ])
  expect(judge(ttft(1000), ttft(1150, 50, 30, { error_share: 0.1 })).outcome).toBe('inconclusive')
  expect([1, 0.1].map((error_share) => judge(ttft(1000), ttft(1000, 100, 30, { error_share })).outcome)).toEqual([
    'pass',
    'inconclusive',
  ])
  expect([errorShareOf(0, false), errorShareOf(2, false), errorShareOf(2, true)]).toEqual([0.5, 0.125, 0.25])
})

test('identical data passes however noisy, unless more of it failed', () => {
  const noisy = ttft(1000, 500)
  expect(judge(noisy, noisy)).toMatchObject({ outcome: 'pass', isIdentical: true, checks: [{ status: 'ok' }] })
  const reordered = side({ ttft_ms: Object.fromEntries(Object.entries(figure(1000, 500)).toReversed()) as any })
  expect(judge(reordered, noisy).isIdentical).toBe(true)
  expect(judge(noisy, { ...noisy, failed: 1 }).outcome).toBe('inconclusive')
})

test('a trade-off is a score and a lag that both moved, opposite ways', () => {
  const exact = (score: number, lagMs: number) =>
    side({ spis_r: figure(score), lag_ms: figure(lagMs) }, { kind: 'exact', subject: 'policy' })
  const verdicts = [exact(60, 200), exact(40, 20), exact(40, 200), exact(50, 200), exact(40, 117), exact(50, 100)].map(
    (after) => judge(exact(50, 100), after),
  )
  expect(verdicts.map(({ isTradeOff }) => isTradeOff)).toEqual([true, true, undefined, undefined, undefined, undefined])
  expect(verdicts.at(-1)?.isIdentical).toBeUndefined()
})

test('only a pass and an improvement are green', () => {
  const outcomes = ['pass', 'improved', 'regressed', 'not_comparable', 'inconclusive'] as const
  expect(outcomes.map((outcome) => isGreen({ outcome }))).toEqual([true, true, false, false, false])
})

test('a metric that chance cannot move takes no share of the false alarms, and a size that is compared does', () => {
  // This change has t = 2.97. The limit is 2.92 with three comparisons, and 3.04 with four.
  const statusBeside = (others: Baseline['metrics'], subject: Baseline['subject']) => {
    const [before, after] = [figure(1000), figure(1150, 50.5)].map((ttft_ms) =>
      side({ ttft_ms, ...others }, { subject }),
    )
    return judge(before, after, { ttft_ms: {} }).checks[0].status
  }
  expect(statusBeside({ calls_in_flight: figure(1), reply_tokens: figure(9) }, 'gateway')).toBe('worse')
  expect(statusBeside({ reply_tokens: figure(9) }, 'recording')).toBe('unsure')
})
