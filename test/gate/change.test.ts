import { expect, test } from 'vitest'
import { changeOf, farOutliersOf, requestsToSee } from '../../src/gate/change.ts'
import { judge, toBaseline } from '../../src/index.ts'
import { figure, sampled, side, steadyRun, ttft, TTFT } from '../support/figures.ts'
import { nearTo } from '../support/near.ts'

const near = nearTo(2)

test('a percentile needs a request beyond it, and takes its interval from the sample', () => {
  expect((['mean', 'p50', 'p95', 'p99'] as const).map(requestsToSee)).toEqual([10, 10, 59, 299])
  const values = Array.from({ length: 101 }, (_, i) => (i * 50) % 101)
  const withMedian = (median: number) => ({ ...sampled(values), metrics: { ttft_ms: figure(median, 0, 101) } })
  const change = changeOf(withMedian(50), withMedian(50), { metric: 'ttft_ms', stat: 'p50' })
  expect(change).toMatchObject({ value: 0, se: near(Math.SQRT2 * 100 * Math.sqrt(0.25 / 101), 1), isPaired: false })
  expect(changeOf(ttft(50), withMedian(50), { metric: 'ttft_ms', stat: 'p50' })).toBeUndefined()
  const slowTail = steadyRun((i) => 200 + (i % 7) + (i % 8 === 3 ? 400 : 0), 200)
  const verdict = judge(toBaseline(steadyRun((i) => 200 + (i % 7), 200)), toBaseline(slowTail), {
    ttft_ms: { stat: 'p95' },
  })
  expect(verdict.checks.find(({ metric }) => metric === 'ttft_ms')).toMatchObject({ stat: 'p95', status: 'worse' })
})

test("far outliers are over three times the baseline's worst, and its floor", () => {
  expect(farOutliersOf(ttft(100), sampled([100, 350, 351, NaN]), TTFT)).toEqual([
    { hits: 0, count: 30 },
    { hits: 1, count: 3 },
  ])
  const scores = side({}, { sample: { metrics: { spis_r: '29 31 90' } } })
  expect(farOutliersOf(side({ spis_r: figure(90) }), scores, { metric: 'spis_r', floor: 0 })[1].hits).toBe(1)
})

test('a percentile is less sure when slow requests come in runs, and it is never paired', () => {
  const keys = { replies: Array.from({ length: 101 }, (_, i) => `k${i}`).join(' ') }
  const changeIn = (order: (i: number) => number) => {
    const one = {
      ...sampled(
        Array.from({ length: 101 }, (_, i) => order(i)),
        keys,
      ),
      metrics: { ttft_ms: figure(50, 0, 101) },
    }
    return changeOf(one, one, { metric: 'ttft_ms', stat: 'p50' })!
  }
  const [mixed, rising] = [changeIn((i) => (i * 50) % 101), changeIn((i) => i)]
  expect(rising.se).toBeGreaterThan(3 * mixed.se)
  expect(mixed.isPaired).toBe(false)
})
