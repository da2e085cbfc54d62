import { expect, test } from 'vitest'
import { changeOf } from '../../src/gate/change.ts'
import { pairedDifferences } from '../../src/gate/pairing.ts'
import { type Baseline } from '../../src/index.ts'
import { sampled, ttft, TTFT } from '../support/figures.ts'

const differences = (before: Baseline, after: Baseline) => pairedDifferences(before, after, 'ttft_ms')
const before = sampled([10, 20, 30, NaN], { replies: 'a b c d' })

test("pairing is by key, in the new run's order, and a request without a partner meets the mean", () => {
  expect(differences(before, sampled([33, 11, 99, 22], { replies: 'c a - b' }))).toEqual([3, 1, 79, 2])
  expect(changeOf(before, sampled([33, 11, 22], { replies: 'c a b' }), TTFT)).toMatchObject({
    value: 2,
    isPaired: true,
    requests: 3,
  })
})

test('pairing pairs the k-th of a repeated key, and averages what is left over', () => {
  expect(
    differences(sampled([10, 20, 30], { prompts: 'a b a' }), sampled([11, 22, 33, 26], { prompts: 'a b a b' })),
  ).toEqual([1, 4, 3])
})

test('pairing takes the finer key', () => {
  const keyed = (values: number[], prompts: string) => sampled(values, { replies: 'x x y', prompts })
  expect(differences(keyed([10, 20, 30], 'a b c'), keyed([21, 11, 31], 'b a c'))).toEqual([1, 1, 1])
})

test('pairing needs most requests, several keys and the whole run', () => {
  expect(differences(before, sampled([1, 2, 3], { replies: 'a b x' }))).toBeUndefined()
  expect(differences(sampled([1, 2], { prompts: 'a a' }), sampled([1, 2], { prompts: 'a a' }))).toBeUndefined()
  expect(differences(before, { ...before, metrics: ttft(1).metrics })).toBeUndefined()
  expect(differences(ttft(1), ttft(1))).toBeUndefined()
})
