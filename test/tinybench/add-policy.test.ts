import { Bench } from 'tinybench'
import { expect, test } from 'vitest'
import { simulate } from '../../src/index.ts'
import { addPolicy } from '../../src/tinybench/index.ts'

test('the samples are the simulated latencies', async () => {
  const bench = addPolicy(new Bench({ time: 0, iterations: 200 }), 'h', 'hybrid', { network: 'mobile' })
  const [, ttrc] = await bench.run()
  const { mean, max } = simulate('hybrid', { network: 'mobile' }).metrics.ttrc_ms!
  expect(ttrc.name).toBe('h ttrc_ms')
  expect(ttrc.result).toMatchObject({ latency: { mean: expect.closeTo(mean, 8), max, samplesCount: 200 } })
})

test('a metric that is always zero ends on a default bench', () => {
  const [task] = addPolicy(new Bench(), 'one', 'token_1', {
    workload: { tokens: 1 },
    metrics: ['gap_max_ms'],
  }).runSync()
  expect(task.result).toMatchObject({ latency: { max: 0 } })
})

test('a metric that is no latency, or null, is refused', () => {
  expect(() => addPolicy(new Bench(), 'x', 'hybrid', { metrics: ['spis'] })).toThrow(/unknown latency metric/)
  expect(() => addPolicy(new Bench(), 'x', 'hybrid', { metrics: ['tpot_ms'], workload: { tokens: 1 } })).toThrow(
    /tpot_ms is null/,
  )
})
