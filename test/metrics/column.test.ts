import { expect, test } from 'vitest'
import { Column } from '../../src/metrics/column.ts'
import { nearTo } from '../support/near.ts'

const near = nearTo(4)
const columnOf = (values: number[], maxCount?: number) =>
  values.reduce((column, value) => (column.push(value), column), new Column(maxCount))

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

test('summaries match NumPy and the t-table', () => {
  const column = new Column()
  for (const value of [9, 1, 4, 2]) column.push(value)
  expect(column.summarise()).toMatchObject({
    n: 4,
    mean: 4,
    sd: near(3.559026),
    p50: 3,
    p95: near(8.25),
    p99: near(8.85),
    min: 1,
    max: 9,
    ci95: [near(-1.663205), near(9.663205)],
  })
})

test('a column keeps all its values as it grows', () => {
  const values = Array.from({ length: 3000 }, (_, i) => i)
  expect([...columnOf(values).filled]).toEqual(values)
})
