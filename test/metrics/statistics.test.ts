// Expected values are SciPy's, or worked by hand.
import { expect, test } from 'vitest'
import {
  chanceAboveZero,
  difference,
  fisher,
  largestRise,
  margin,
  serialMean,
  shareInterval,
} from '../../src/metrics/statistics.ts'
import { nearTo } from '../support/near.ts'

const near = nearTo(4)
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
