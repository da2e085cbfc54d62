// Expected values are SciPy's, or worked by hand.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Column } from '../../src/metrics/column.ts'
import { frontierOf, meanOver } from '../../src/metrics/frontier.ts'
import { highRanks, percentiles } from '../../src/metrics/percentile.ts'
import {
  chanceAboveZero,
  difference,
  fisher,
  largestRise,
  margin,
  serialMean,
  shareInterval,
} from '../../src/metrics/statistics.ts'
import { SEEDED } from '../support/records.ts'

const near = (value: number, digits = 4) => expect.closeTo(value, digits)
const columnOf = (values: number[], maxCount?: number) =>
  values.reduce((column, value) => (column.push(value), column), new Column(maxCount))

test("Student's t", () => {
  expect([margin({ se: 2, df: 10 }, 0.025), margin({ se: 2, df: 3 }, 0.025), margin({ se: 2, df: 3 }, 0.05)]).toEqual([
    near(4.45628),
    near(6.36489),
    near(4.70673),
  ])
  expect(margin({ se: 0, df: 0 }, 0.025)).toBe(0)
  expect(chanceAboveZero({ value: 4.45628, se: 2, df: 10 })).toEqual(near(0.025))
  expect([1, 0, -1].map((value) => chanceAboveZero({ value, se: 0, df: 1 }))).toEqual([0, 1, 1])
})

test("Welch's difference", () => {
  expect(difference({ value: 9, se: 3, df: 9 }, { value: 2, se: 4, df: 4 })).toEqual({
    value: 7,
    se: 5,
    df: near(625 / 73),
  })
  expect(difference({ value: 1, se: 0, df: 9 }, { value: 1, se: 0, df: 9 }).df).toBe(1)
  expect(difference({ value: 1, se: 1, df: 1e6 }, { value: 1, se: 1, df: 1e6 }).df).toBe(10_000)
})

test('requests that resemble their neighbours count as fewer', () => {
  const alternating = Array.from({ length: 20 }, (_, i) => 10 + 2 * (i % 2))
  expect(serialMean(alternating)).toEqual({ value: 11, se: near(Math.sqrt(1 / 19)), df: 19 })
  // In runs of four, r is 31 / 56 before its correction.
  const runs = Array.from({ length: 56 }, (_, i) => 10 + 2 * ((i >> 2) % 2))
  const r = 29 / 56 + (1 + (4 * 29) / 56) / 56
  const worth = (56 * (1 - r)) / (1 + r)
  expect(serialMean(runs)).toEqual({ value: 11, se: near(Math.sqrt(56 / 55 / worth)), df: near(worth - 1) })
  expect(serialMean([0.1, 0.1, 0.1])).toEqual({ value: 0.1, se: 0, df: 2 })
  expect(serialMean([1, 2, 3, 4])).toMatchObject({ se: near(Math.sqrt(5 / 3 / 2)), df: 3 })
})

test("Fisher's test, and Wilson's and Newcombe's intervals", () => {
  expect(fisher({ hits: 1, count: 10 }, { hits: 6, count: 12 })).toEqual(near(0.05878, 3))
  expect(fisher({ hits: 0, count: 4 }, { hits: 4, count: 4 })).toEqual(near(1 / 70))
  expect(fisher({ hits: 3, count: 9 }, { hits: 0, count: 9 })).toEqual(near(1))
  expect(shareInterval({ hits: 81, count: 263 }, 0.025)).toEqual([near(0.2553, 3), near(0.3662, 3)])
  expect(largestRise({ hits: 48, count: 80 }, { hits: 56, count: 70 }, 0.025)).toEqual(near(0.3339, 3))
})

test('percentiles agree with sorting', async () => {
  await fc.assert(
    fc.property(
      fc
        .integer({ min: 1, max: 900 })
        .chain((length) => fc.array(fc.nat(500), { minLength: length, maxLength: length })),
      (values) => {
        const sorted = values.toSorted((a, b) => a - b)
        const around = (share: number) =>
          [0, 1].map((step) => sorted[Math.min(values.length - 1, Math.floor(share * (values.length - 1)) + step)])
        const padded = () => Float64Array.from([...values, 1e9, -1])
        const shares = [0.1, 0.5, 0.95]
        const expected = shares.map((share) =>
          around(share).reduce((low, high) => low + ((share * (values.length - 1)) % 1) * (high - low)),
        )
        expect(percentiles(padded(), values.length, shares)).toEqual(expected.map((value) => near(value)))
        expect(highRanks(padded(), values.length, 0.95)).toEqual(around(0.95))
      },
    ),
    { ...SEEDED, numRuns: 40 },
  )
})

test('a summary leaves NaN out, and one value has no interval', () => {
  const expected = { n: 3, mean: 4, sd: near(Math.sqrt(7)), p50: 5, p95: near(5.9), p99: near(5.98), min: 1, max: 6 }
  const column = columnOf([5, Number.NaN, 1, 6])
  expect(column.summarise(false)).toEqual({ ...expected, ci95: [near(-2.5724), near(10.5724)] })
  expect(column.summarise(true)).toMatchObject({ ...expected, se: near(Math.sqrt(7 / 3)), df: 2 })
  expect([...column.filled]).toEqual([5, 1, 6])
  expect(columnOf([2]).summarise(false)).toMatchObject({ sd: 0, ci95: null })
  expect(columnOf([]).summarise(true)).toBeNull()
})

test('past its limit, a column keeps a fair sample', () => {
  const column = columnOf(
    Array.from({ length: 4000 }, (_, i) => i),
    400,
  )
  expect([column.count, column.seen]).toEqual([400, 4000])
  expect(Math.abs(column.summarise(false)!.mean - 2000)).toBeLessThan(200)
})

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
