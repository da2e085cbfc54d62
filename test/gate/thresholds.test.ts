import { expect, test } from 'vitest'
import { checkThresholds } from '../../src/index.ts'
import { assertValidThresholds, missedThresholds } from '../../src/gate/thresholds.ts'
import { goodRun, simulated, simulatedWith } from '../support/figures.ts'

test('a threshold on a metric that most requests lack is a miss', () => {
  const rare = (failed: number, requests: number) =>
    missedThresholds({ ...goodRun(), requests, failed }, { spis_r: { min: 1 }, failed: { max: 1 } })
  expect([rare(0, 24), rare(1, 25), rare(0, 25)]).toEqual([
    [],
    [],
    [{ code: 'metric_rare', metric: 'spis_r', count: 12, requests: 25 }],
  ])
  expect(rare(2, 14)).toEqual([{ code: 'too_many_failed', failed: 2, requests: 14, allowed: 1 }])
  expect(missedThresholds({ ...goodRun(), untrusted: 'busy' }, { spis_r: { min: 1 } })).toEqual([
    { code: 'untrusted', why: 'busy' },
  ])
  const bounds = Object.fromEntries(
    ['mean', 'p50', 'p95', 'p99', 'min', 'max'].map((stat) => [stat, { min: 200, max: 200 }]),
  )
  expect(missedThresholds(goodRun(), { ttft_ms: { ...bounds, sd: { max: 0 } } })).toEqual([])
})

test('a bare bound is on the mean, and a bound itself passes', () => {
  const result = simulatedWith('ttrc_ms', { mean: 300, p95: 500, max: 900 })
  expect(checkThresholds(result, { ttrc_ms: { min: 300, max: 300, p95: { max: 500 } } })).toEqual([])
  expect(checkThresholds(result, { ttrc_ms: { min: 301, p95: { max: 499 }, max: { max: 800 } } })).toEqual([
    'ttrc_ms mean is 300, below the min of 301.',
    'ttrc_ms p95 is 500, above the max of 499.',
    'ttrc_ms max is 900, above the max of 800.',
  ])
})

test('failed requests, no requests, null and NaN are misses', () => {
  const easy = { spis_r: { min: 0 } }
  expect(checkThresholds({ ...simulated(), failed: 2 }, easy)).toEqual([
    expect.stringMatching(/2 of 8 requests failed/),
  ])
  expect(checkThresholds({ ...simulated(), failed: 2 }, { ...easy, failed: { max: 2 } })).toEqual([])
  expect(checkThresholds({ ...simulated(), requests: 0 }, easy)).toEqual(['There were no requests.'])
  expect(checkThresholds(simulatedWith('spis_r', null), easy)).toEqual(['spis_r is null.'])
  expect(checkThresholds(simulatedWith('spis_r', { mean: Number.NaN }), easy)).toEqual(['spis_r is null.'])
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
  expect(() => checkThresholds(simulated(), thresholds as never)).toThrow(message),
)

test('only a measured metric that every record could have can be too rare', () => {
  const result = { ...goodRun(), requests: 99 }
  const withCapacity = { ...result, metrics: { ...result.metrics, capacity: result.metrics.spis_r } }
  expect(missedThresholds({ ...result, kind: 'exact' }, { spis_r: { min: 1 } })).toEqual([])
  expect(missedThresholds(withCapacity, { capacity: { min: 1 } })).toEqual([])
})

test('thresholds can be checked before there is a result', () => {
  expect(() => assertValidThresholds({ failed: { min: 1 } as never })).toThrow(/unknown bound of failed/)
  expect(() => assertValidThresholds({ spis_r: { p95: {} } })).toThrow('spis_r.p95 is empty')
})
