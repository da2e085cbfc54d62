import { expect, test } from 'vitest'
import { baselineKey } from '../../src/gate/baseline.ts'
import { simulate, toBaseline } from '../../src/index.ts'
import { goodRun, steadyRun } from '../support/figures.ts'
import { nearTo } from '../support/near.ts'

const near = nearTo(2)

test('a baseline keeps what the gate needs, rounded', () => {
  const result = { ...steadyRun((i) => 200 + i / 7), load: { rate: 1 }, error_share: 0.5, untrusted: 'busy' }
  const baseline = toBaseline(result, 't')
  expect(baseline).toMatchObject({
    test: 't',
    load: { rate: 1 },
    error_share: 0.5,
    untrusted: 'busy',
    sample: result.sample,
    scenario: {},
  })
  expect(baseline.metrics.ttft_ms).toMatchObject({
    worst: near(200 + 11 / 7),
    n: 12,
    se: near(result.metrics.ttft_ms!.se!),
  })
  expect(baseline.metrics.spis_r?.worst).toEqual(near(result.metrics.spis_r!.min))
  const { se: _, df: __, ...foreign } = result.metrics.ttft_ms!
  const { metrics } = toBaseline({
    ...result,
    metrics: { ...result.metrics, ttft_ms: foreign, cpu_us_per_token: foreign },
  })
  expect([metrics.ttft_ms?.se, metrics.ttft_ms?.df, metrics.cpu_us_per_token]).toEqual([
    near(foreign.sd / Math.sqrt(12)),
    11,
    undefined,
  ])
  const exact = toBaseline(simulate('hybrid', { requests: 2 }))
  expect([exact.policy, exact.test, Object.keys(exact.metrics.lag_ms!)]).toEqual([
    'hybrid',
    '',
    ['mean', 'p50', 'p95', 'p99', 'worst'],
  ])
  expect(baselineKey({ test: 'a', name: 'b c' })).not.toBe(baselineKey({ test: 'a b', name: 'c' }))
})

test("a baseline keeps the score's factors, so that a later change can be explained", () => {
  const result = goodRun()
  expect(toBaseline(result).score_factors?.ttrc_ms).toEqual(near(result.score_factors!.ttrc_ms, 5))
})
