import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { highRanks, percentiles } from '../../src/metrics/percentile.ts'
import { nearTo } from '../support/near.ts'
import { SEEDED } from '../support/records.ts'

const near = nearTo(4)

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
