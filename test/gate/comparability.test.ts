import { expect, test } from 'vitest'
import { type Baseline } from '../../src/index.ts'
import { figure, reasonsOf, setupChanged, side, ttft } from '../support/figures.ts'

const base = ttft(100)

test('loads are compared where both state one, and the order of keys is no change', () => {
  expect(reasonsOf({ ...base, load: { rate: 1 } }, { ...base, load: { rate: 2 } })).toEqual(
    setupChanged('load', 'rate', 1, 2),
  )
  expect(
    reasonsOf(
      { ...base, scenario: { engine: { a: 1, c: null, b: [2] } } },
      { ...base, scenario: { engine: { b: [2], a: 1, c: null } } },
    ),
  ).toEqual(['pass'])
  expect(reasonsOf({ ...base, scenario: { engine: { a: 1 } } }, { ...base, scenario: { engine: { a: 2 } } })[0]).toBe(
    'not_comparable',
  )
  expect(reasonsOf(side({}), base)).toEqual(['not_comparable', { code: 'nothing_gated' }])
  expect(reasonsOf(base, base, { lag_ms: {} })).toEqual([
    'not_comparable',
    { code: 'metric_not_in_baseline', metric: 'lag_ms' },
  ])
})

test('replies differ when the change is both large and sure', () => {
  const sized = (metrics: Baseline['metrics'], more?: Partial<Baseline>) => side({ ...base.metrics, ...metrics }, more)
  const before = sized({ reply_characters: figure(400), reply_tokens: figure(100), tti_ms: figure(1) })
  const after = (mean: number, se: number, n = 30) =>
    sized({ reply_characters: figure(mean, se), reply_tokens: figure(9), tti_ms: figure(1, 0, n) })
  expect([after(300, 1), after(200, 150), after(400, 1, 24)].map((one) => reasonsOf(before, one))).toEqual([
    ['pass'],
    ['pass'],
    ['pass'],
  ])
  expect(reasonsOf(before, after(501, 1))).toEqual([
    'not_comparable',
    { code: 'replies_changed', metric: 'reply_characters', before: 400, after: 501 },
  ])
  expect(reasonsOf(before, sized({ reply_tokens: figure(9), tti_ms: figure(1) }))[1]).toMatchObject({
    metric: 'reply_tokens',
  })
  const shares = { before: { hits: 30, count: 30 }, after: { hits: 10, count: 30 } }
  expect(reasonsOf(before, after(400, 1, 10))).toEqual(['not_comparable', { code: 'text_share_changed', ...shares }])
  expect(reasonsOf(after(400, 1, 10), sized({ tti_ms: figure(1) }))[0]).toBe('not_comparable')
  const many = (n: number) => sized({ tti_ms: figure(1, 0, n) }, { requests: 5000 })
  expect(reasonsOf(many(5000), many(4600))).toEqual(['pass'])
})

test('the share with text is of the requests that succeeded, and only real traffic can differ in it', () => {
  const showing = (replies: number, more?: Partial<Baseline>) =>
    side({ ttft_ms: figure(100), tti_ms: figure(1, 0, replies) }, { requests: 300, ...more })
  expect(reasonsOf(showing(150, { failed: 150 }), showing(300))).toEqual(['pass'])
  const [before, after] = [300, 30].map((replies) => showing(replies, { subject: 'gateway' }))
  expect(reasonsOf(before, after, { ttft_ms: {} })).toEqual(['pass'])
})
