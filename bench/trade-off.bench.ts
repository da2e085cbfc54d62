import { type MetricId, simulateMatrix } from 'streamfeel'
import { expect, test } from 'vitest'

test('no policy is at once the first to start, the smoothest and the most readable', () => {
  const results = simulateMatrix({
    policies: ['render_frame_aware', 'timer_50ms', 'hybrid', 'word_boundary', 'punctuation'],
  })
  const rank = (id: MetricId, ...policies: string[]) => {
    const means = policies.map((policy) => {
      const cells = results.filter(({ labels }) => labels.policy === policy)
      return { policy, mean: cells.reduce((sum, { metrics }) => sum + metrics[id]!.mean, 0) / cells.length }
    })
    const rising = means.toSorted((a, b) => a.mean - b.mean)
    console.log(`${id}: ${rising.map(({ policy, mean }) => `${policy} ${mean.toPrecision(3)}`).join(' < ')}`)
    expect(rising.map(({ policy }) => policy)).toEqual(policies)
  }
  rank('tti_ms', 'render_frame_aware', 'timer_50ms', 'word_boundary')
  rank('spis', 'punctuation', 'word_boundary', 'hybrid', 'timer_50ms')
  rank('spis_r', 'word_boundary', 'hybrid', 'timer_50ms')
  rank('midword_fraction', 'word_boundary', 'punctuation', 'timer_50ms')
})
