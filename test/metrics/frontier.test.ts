import { expect, test } from 'vitest'
import { frontierOf, meanOver } from '../../src/metrics/frontier.ts'

test('the frontier holds what nothing beats', () => {
  const points = [
    [80, 100],
    [70, 50],
    [70, 100],
    [80, 100],
    [80, 120],
    [60, 60],
  ].map(([spis_r, lag_ms]) => ({ spis_r, lag_ms }))
  expect(frontierOf(points, ['spis_r', 'lag_ms'], (point: any, id) => point[id])).toEqual([
    points[0],
    points[1],
    points[3],
  ])
  const results: any = [{ metrics: { spis: { mean: 1 } } }, { metrics: { spis: { mean: 4 } } }]
  expect([meanOver(results, 'spis'), meanOver(results, 'lag_ms')]).toEqual([2.5, Number.NaN])
})
