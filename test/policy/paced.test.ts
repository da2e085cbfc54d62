import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { policies, type Scenario, simulate } from '../../src/index.ts'
import { meanOver } from '../../src/metrics/frontier.ts'
import { readRecords } from '../../src/node.ts'
import { engines } from '../../src/pipeline/engine.ts'
import { Events } from '../../src/pipeline/events.ts'
import { flush } from '../../src/pipeline/flush.ts'
import { simulateMatrix } from '../../src/simulate/matrix.ts'
import { CORPUS } from '../support/process.ts'
import { SEEDED } from '../support/records.ts'

/** What `paced` on the client adds to plain pass-through. */
function gainOf(scenario: Scenario, id: 'spis_r' | 'lag_ms' = 'spis_r') {
  const [paced, plain] = ['paced', undefined].map(
    (clientPolicy) =>
      simulate('token_1', { requests: 40, stuckRequests: 1, ...scenario, clientPolicy }).metrics[id]!.mean,
  )
  return paced - plain
}
const steady = (tokenMs: number) => ({ tokenMs, perBatchMs: 0 })

test('it is never more than a point below pass-through, at any steady speed or on any engine', async () => {
  const speed = fc.oneof(
    fc.integer({ min: 4, max: 100 }).map((n) => n / 4),
    fc.integer({ min: 25, max: 200 }),
  )
  const scenario = fc.record({
    engine: fc.oneof(
      { arbitrary: speed.map(steady), weight: 4 },
      { arbitrary: fc.constantFrom(...Object.values(engines)), weight: 1 },
    ),
    screen: fc.constantFrom('hz_60', 'hz_120'),
    network: fc.constantFrom('lan', 'broadband', 'mobile'),
    workload: fc.constantFrom('natural_text', 'english'),
  })
  await fc.assert(
    fc.property(scenario, (one) => {
      expect(gainOf(one as Scenario)).toBeGreaterThanOrEqual(-1)
    }),
    SEEDED,
  )
})

test.skipIf(!CORPUS)('nor on any public trace', async () => {
  const folder = join(CORPUS, 'traces')
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((one) =>
    one.includes('.json'),
  )) {
    const trace = await readRecords(join(folder, name))
    for (const workload of trace[0].tokens[0]?.text ? [undefined] : (['natural_text', 'english'] as const)) {
      expect.soft(gainOf({ trace, workload, requests: 200 }), name).toBeGreaterThanOrEqual(-1)
    }
  }
})

test.for([3, 6, 8.5, 14, 50, 100, 200])('an even stream at %d ms a token gets next to no lag', (tokenMs) => {
  expect(gainOf({ engine: steady(tokenMs), network: 'lan' }, 'lag_ms')).toBeLessThan(5)
})

test.for<[() => unknown, string]>([
  [() => policies.paced({ maxWait: 5 } as any), 'paced: there is no option "maxWait". It takes maxWaitMs'],
  [() => policies.timer({ intervalMs: '50' } as any), 'intervalMs must be a number above 0, not the string "50"'],
  [() => policies.hybrid({ tokens: 1.5 }), 'tokens must be a whole number'],
  [() => policies.timer(50 as any), 'as in { intervalMs: 50 }'],
])('a wrong option is named', ([make, message]) => expect(make).toThrow(message))

test('meets its targets on a seed that it was not tuned on', () => {
  const scenario = { requests: 60, seed: 5 }
  const onClient = { policies: ['token_1'], scenario: { ...scenario, clientPolicy: 'paced' } }
  const [client, bursty] = [simulateMatrix(onClient), simulateMatrix({ ...onClient, engines: ['bursty'] })]
  const [server, timer] = ['paced', 'timer_50ms'].map((policy) => simulateMatrix({ policies: [policy], scenario }))
  expect(meanOver(client, 'spis_r')).toBeGreaterThanOrEqual(83)
  expect(meanOver(client, 'lag_ms')).toBeLessThanOrEqual(200)
  expect(meanOver(server, 'spis_r')).toBeGreaterThanOrEqual(76)
  expect(meanOver(server, 'flushes')).toBeLessThanOrEqual(meanOver(timer, 'flushes'))
  expect(meanOver(bursty, 'spis_r')).toBeGreaterThanOrEqual(81)
  expect(meanOver(bursty, 'lag_ms')).toBeLessThanOrEqual(250)
})

test('never holds text past its bound', async () => {
  const arrival = fc.tuple(
    fc.string({ unit: fc.constantFrom('a', 'b', ' ', '中', '文'), minLength: 1, maxLength: 30 }),
    fc.oneof(fc.nat(30), fc.nat(2000)),
  )
  await fc.assert(
    fc.property(
      fc.array(arrival, { minLength: 1, size: 'medium' }),
      fc.integer({ min: 1, max: 900 }),
      (arrivals, maxWaitMs) => {
        const input = new Events()
        for (const [text, gapMs] of arrivals) {
          input.add((input.atNs[input.count - 1] ?? 0) + gapMs * 1e6, input.length + text.length)
        }
        const sent = flush(
          policies.paced({ maxWaitMs }),
          arrivals.map(([text]) => text),
          input,
          new Events(),
          1e15,
        )
        for (let i = 0; i < input.count; i++) {
          expect(sent.atNs[sent.end.findIndex((end) => end >= input.end[i])] - input.atNs[i]).toBeLessThanOrEqual(
            maxWaitMs * 1e6,
          )
        }
      },
    ),
    SEEDED,
  )
})
