import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { policies, type Scenario, simulate } from '../../src/index.ts'
import { readRecords } from '../../src/node.ts'
import { engines } from '../../src/pipeline/engine.ts'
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
