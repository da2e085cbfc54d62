import { presetNames } from 'streamfeel'
import { test } from 'streamfeel/vitest'
import { expect } from 'vitest'

// Budgets that hold on all three workloads. The baselines catch anything finer.
const BUDGETS: Record<string, { minSpisR: number; maxTtiMs: number }> = {
  token_1: { minSpisR: 60, maxTtiMs: 320 },
  token_4: { minSpisR: 50, maxTtiMs: 380 },
  token_8: { minSpisR: 28, maxTtiMs: 380 },
  timer_25ms: { minSpisR: 60, maxTtiMs: 340 },
  timer_50ms: { minSpisR: 60, maxTtiMs: 360 },
  timer_100ms: { minSpisR: 47, maxTtiMs: 400 },
  hybrid: { minSpisR: 50, maxTtiMs: 380 },
  word_boundary: { minSpisR: 35, maxTtiMs: 480 },
  punctuation: { minSpisR: 30, maxTtiMs: 480 },
  render_frame_aware: { minSpisR: 59, maxTtiMs: 330 },
}

test.for(['english', 'markdown', 'code', 'german', 'chinese'] as const)('%s', async (workload, { stream }) => {
  for (const policy of ['timer_50ms', 'word_boundary']) {
    expect.soft(await stream(policy, policy, { workload })).toMatchBaseline()
  }
  const paced = await stream('paced on the client', 'token_1', { workload, clientPolicy: 'paced' })
  expect.soft(paced).toMeetThresholds({ spis_r: { min: 82 }, lag_ms: { max: 250 } })
  expect.soft(paced).toMatchBaseline()
})

test.for(['natural_text', 'code_heavy', 'subword_heavy'] as const)('%s', async (workload, { stream }) => {
  for (const preset of presetNames) {
    const result = await stream(preset, preset, { workload })
    const { minSpisR, maxTtiMs } = BUDGETS[preset]
    expect.soft(result).toMeetThresholds({ spis_r: { min: minSpisR }, tti_ms: { p95: { max: maxTtiMs } } })
    expect.soft(result).toMatchBaseline()
  }
})
