import { expect, test } from 'vitest'
import { checkFailures, checkMetric } from '../../src/gate/rule.ts'
import { type Baseline } from '../../src/index.ts'
import { RISKS, side, ttft, TTFT } from '../support/figures.ts'
import { nearTo } from '../support/near.ts'

const near = nearTo(2)

test.for<[string, Baseline, string, number?]>([
  ['at its tolerance', ttft(1100, 1), 'ok'],
  ['past it', ttft(1101, 1), 'worse'],
  ['past it, but not surely, and short of a large loss', ttft(1130, 50), 'ok'],
  ['where a large loss is possible', ttft(1130, 80), 'unsure', 120],
  ['far past it, but not surely', ttft(1400, 200), 'unsure', 120],
  ['nearly settled', ttft(1000, 110), 'ok'],
  ['on nine requests', ttft(1000, 1, 9), 'unsure', 18],
  ['on ten', ttft(1000, 1, 10), 'ok'],
  ['on one', ttft(5000, 0, 1), 'unsure', 10],
  ['on four, which count as one', ttft(1200, 15, 4), 'unsure', 10],
  ['on four that are far worse', ttft(2000, 15, 4), 'worse'],
  ['better by its tolerance', ttft(900, 1), 'ok'],
  ['better by more', ttft(899, 1), 'better'],
  ['better, but not surely', ttft(800, 100), 'ok'],
])('%s', ([, after, status, requestsNeeded]) => {
  const check = checkMetric(ttft(1000), after, TTFT, RISKS)
  expect([check.status, check.requestsNeeded]).toEqual([status, requestsNeeded])
})

test('it has its interval, and an exact one has limits alone', () => {
  expect(checkMetric(ttft(1000), ttft(1050, 10), TTFT, RISKS)).toMatchObject({
    ci95: [near(29.548), near(70.452)],
    isPaired: false,
  })
  const statusAt = (ms: number) => checkMetric(ttft(100), ttft(ms, 999, 1, { kind: 'exact' }), TTFT, RISKS).status
  expect([151, 150, 50, 49].map(statusAt)).toEqual(['worse', 'ok', 'ok', 'better'])
})

test.for<[number, number, number, Baseline['subject'], string]>([
  [3, 3, 30, 'recording', 'ok'],
  [0, 1, 30, 'recording', 'unsure'],
  [0, 1, 300, 'recording', 'ok'],
  [0, 12, 30, 'recording', 'worse'],
  [0, 1, 300, 'gateway', 'worse'],
  [0, 12, 30, 'capacity', 'ok'],
])('from %i failures to %i of %i, in a %s, is %s', ([was, now, requests, subject, status]) => {
  const [before, after] = [was, now].map((failed) => side({}, { failed, requests, subject }))
  expect(checkFailures(before, after, RISKS)).toEqual({
    before: { hits: was, count: requests },
    after: { hits: now, count: requests },
    status,
  })
})

test('a rise in failures counts from any share, not only from none', () => {
  const [before, after] = [10, 100].map((failed) => side({}, { failed, requests: 300 }))
  expect(checkFailures(before, after, RISKS).status).toBe('worse')
})
