import { expect, test } from 'vitest'
import { readKeys, readValues, SampleKeeper } from '../../src/metrics/sample.ts'

test('a sample is ordered, bounded, and marks what is absent', () => {
  const keeper = new SampleKeeper()
  keeper.add({ reply: 'a' }, { ttft_ms: 1.234567, cpu_us_per_token: 1, capacity: 1, calls_in_flight: 1 })
  keeper.add({}, { ttft_ms: NaN, spis_r: 2 })
  expect(keeper.toSample()).toEqual({ replies: 'a -', metrics: { ttft_ms: '1.2346 -', spis_r: '- 2' } })
  for (let i = 0; i < 1200; i++) keeper.add({ prompt: 'p' }, {})
  expect(readKeys(keeper.toSample()?.prompts)).toHaveLength(1000)
  expect([readKeys('a -'), readValues('1 -'), readValues(), readKeys()]).toEqual([['a', undefined], [1, NaN], [], []])
})
