import { expect, test } from 'vitest'
import { analyze, catalogue } from '../../src/index.ts'
import { simulate } from '../../src/simulate/matrix.ts'
import { recordOf } from '../support/records.ts'

const near = (value: number) => expect.closeTo(value, 3)

test('a result says why a metric is null, and keeps three causes of failure', () => {
  const failing = [1, 2, 3, 4].map((i) => recordOf([], [], { outcome: 'error', cause: `${i}`.repeat(3000) }))
  const result = analyze(failing)
  expect([result.errors?.map(({ length }) => length), result.null_reasons?.spis_r, result.sample]).toEqual([
    [2000, 2000, 2000],
    'no request succeeded',
    undefined,
  ])
  const { tokens } = recordOf([5, 9])
  const toolsOnly = analyze([{ tokens: tokens.map((token) => ({ ...token, kind: 'tool' as const })) }])
  expect(toolsOnly.null_reasons).toMatchObject({
    spis_r: expect.stringContaining('text'),
    capacity: catalogue.capacity.nullWhen,
  })
  expect(toolsOnly.null_reasons?.spis_r).not.toBe(analyze([{ tokens }]).null_reasons?.spis_r)
  expect(Object.keys(toolsOnly).filter((key) => ['errors', 'score_factors', 'diagnosis'].includes(key))).toEqual([])
  expect(toolsOnly.null_reasons).not.toHaveProperty('ttft_ms')
})

test("gaps are pooled, and their interval's width comes from the requests", () => {
  const { itl_ms } = analyze([recordOf([0, 10, 20, 30]), recordOf([0, 50])]).metrics
  expect(itl_ms).toMatchObject({ n: 2, mean: 20, max: 50, ci95: [near(20 - 254.1241), near(20 + 254.1241)] })
})

test('only a measured result allows for requests that resemble their neighbours', () => {
  const measured = analyze([recordOf([10, 20]), recordOf([30, 40])])
  expect([measured, simulate('hybrid', { requests: 2 })].map(({ metrics }) => 'se' in metrics.ttft_ms!)).toEqual([
    true,
    false,
  ])
})
