import { simulate } from 'streamfeel'
import { addPolicy } from 'streamfeel/tinybench'
import { Bench } from 'tinybench'
import { expect, test } from 'vitest'

test('wall time to simulate 200 requests', async () => {
  const bench = new Bench({ time: 100, iterations: 5, warmupTime: 50, warmupIterations: 2, throws: true })
  for (const preset of ['token_1', 'timer_50ms', 'word_boundary']) bench.add(preset, () => void simulate(preset))
  const tasks = await bench.run()
  console.table(bench.table())
  expect(tasks.map(({ result }) => result.state)).toEqual(['completed', 'completed', 'completed'])
})

test('simulated latencies as tinybench samples', async () => {
  const bench = new Bench({ time: 0, iterations: 200, warmup: false })
  const [tti] = await addPolicy(bench, 'timer_50ms', 'timer_50ms').run()
  console.table(bench.table())
  expect(tti.result).toMatchObject({
    latency: { mean: expect.closeTo(simulate('timer_50ms').metrics.tti_ms!.mean, 6) },
  })
})
