import { expect, test } from 'vitest'
import { analyze, score } from '../../src/index.ts'
import { pointsByFactor } from '../../src/metrics/score-causes.ts'
import { recordOf, steadyMs, words } from '../support/records.ts'

const near = (value: number) => expect.closeTo(value, 3)

test('each ingredient costs what the formula says', () => {
  const times = { tti_ms: 0, ttrc_ms: 0, first_paint_ms: 0, stall_ms: 0, reader_wait_ms: 0 }
  const perfect = { ...times, beat_ms: 0, beat_cv: 0, chunk_tokens: 0, boundary_fraction: 1, midword_fraction: 0 }
  const changes = [
    {},
    { ttrc_ms: 3000 },
    { stall_ms: 4000, first_paint_ms: 2000 },
    { beat_ms: 300 },
    { beat_cv: 1 },
    { chunk_tokens: 99 },
    { boundary_fraction: 0 },
    { midword_fraction: 1 },
  ]
  expect(changes.map((change) => score({ ...perfect, ...change }).spis_r)).toEqual(
    [100, 50, 50, 65, 65 + 35 / 7.25, 65 + (35 * 16) / 17, 90, 85].map(near),
  )
  expect(score({ ...perfect, tti_ms: 3000, midword_fraction: 1 }).spis).toBe(50)
})

test('a change of score splits exactly among its causes', () => {
  const [before, after] = [20, 2000].map((pauseMs) =>
    analyze([recordOf([...steadyMs(60, 300, 50), 3250 + pauseMs], words(61))]),
  )
  expect(Object.values(after.score_factors!).reduce((a, b) => a * b, 100)).toEqual(near(after.metrics.spis_r!.mean))
  expect(after.score_factors!.ttrc_ms).toEqual(near(1 / 1.1))
  const points = Object.fromEntries(pointsByFactor(before.score_factors!, after.score_factors!))
  expect(Object.values(points).reduce((a, b) => a + b)).toEqual(
    near(after.metrics.spis_r!.mean - before.metrics.spis_r!.mean),
  )
  expect(points.wait_ms).toBeLessThan(-20)
  expect(pointsByFactor({ a: 0.5 }, { a: 0.5 })).toEqual([['a', 0]])
})
