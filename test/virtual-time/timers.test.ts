import '../../src/vitest/setup.ts'
import { AsyncLocalStorage } from 'node:async_hooks'
import util from 'node:util'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { measureAfter } from '../support/subjects.ts'

const sleep = util.promisify(setTimeout)
const ACTS = {
  clear: (timer: NodeJS.Timeout) => clearTimeout(timer),
  clearByNumber: (timer: NodeJS.Timeout) => clearTimeout(Number(timer)),
  clearByString: (timer: NodeJS.Timeout) => clearInterval(String(Number(timer))),
  close: (timer: NodeJS.Timeout) => timer.close(),
  dispose: (timer: NodeJS.Timeout) => timer[Symbol.dispose](),
  refresh: (timer: NodeJS.Timeout) => timer.refresh(),
  ref: (timer: NodeJS.Timeout) => timer.ref(),
  unref: (timer: NodeJS.Timeout) => timer.unref(),
}
const acts = fc.array(fc.constantFrom(...(Object.keys(ACTS) as (keyof typeof ACTS)[])), { maxLength: 3 })
const programs = fc.record({ repeats: fc.boolean(), before: acts, inside: acts, after: acts })

/** What a timer is seen to do. Each step waits for the timers before it, so a slow machine changes nothing. */
async function logOf({ repeats, before, inside, after }: any) {
  const log: unknown[] = []
  const storage = new AsyncLocalStorage()
  const act = (names: (keyof typeof ACTS)[]) => names.forEach((name) => ACTS[name](timer))
  function fire(this: unknown, value: string) {
    log.push([this === timer, value, storage.getStore()])
    if (log.length === 1) act(inside)
    if (log.length >= 3) clearTimeout(timer)
  }
  const timer = storage.run('mine', () => (repeats ? setInterval : setTimeout)(fire, 1, 'argument'))
  for (const names of [before, after]) {
    act(names)
    for (let i = 0; i < 4; i++) await sleep(1)
  }
  clearTimeout(timer)
  return log
}

test("a timer does as Node's does", async () => {
  for (const program of await fc.sample(programs, { seed: 1, numRuns: 150 })) {
    let virtual: unknown
    await measureAfter(async () => (virtual = await logOf(program)))
    expect(virtual, JSON.stringify(program)).toEqual(await logOf(program))
  }
})

const outside = AsyncLocalStorage.snapshot()

test.for<[string, () => unknown]>([
  ['promisify(setTimeout)', () => util.promisify(setTimeout)(300)],
  ['a timer under a snapshot from outside', () => new Promise((resolve) => outside(() => setTimeout(resolve, 300)))],
  [
    'util.debounce',
    async () => {
      const debounced = (util as any).debounce(() => {}, 200)
      debounced().catch(() => {})
      await sleep(100)
      await debounced()
    },
  ],
])('%s waits in virtual time', async ([, wait]) => {
  const { errors, metrics } = await measureAfter(wait)
  expect([errors, metrics.before_call_ms?.mean]).toEqual([undefined, 300])
})
