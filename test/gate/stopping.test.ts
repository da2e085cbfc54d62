import { expect, test } from 'vitest'
import { type Mode } from '../../src/gate/decide.ts'
import { wantsMore } from '../../src/gate/stopping.ts'
import { type Baseline, type Result, toBaseline } from '../../src/index.ts'
import { goodRun, steadyRun } from '../support/figures.ts'

test('more requests are taken only where they can help', () => {
  const noisy = steadyRun((i) => 200 + 3000 * (i % 2))
  const more = (result: Result, mode: Mode, baseline?: Baseline, isCountFixed = false) =>
    wantsMore(result, { stored: baseline, mode }, isCountFixed)
  expect([
    more(noisy, 'local'),
    more(noisy, 'update', toBaseline(goodRun())),
    more(
      steadyRun(() => 200, 3),
      'ci',
      toBaseline(steadyRun(() => 201)),
    ),
  ]).toEqual([true, true, true])
  const hopeless = [
    more(goodRun(), 'local'),
    more(noisy, 'ci'),
    more(noisy, 'local', undefined, true),
    more(goodRun(), 'local', toBaseline(goodRun())),
    more(noisy, 'update', toBaseline(goodRun()), true),
    more({ ...noisy, untrusted: 'busy' }, 'local'),
    more({ ...goodRun(), untrusted: 'busy' }, 'local', toBaseline(goodRun())),
    more({ ...noisy, failed: 1, subject: { type: 'gateway' } }, 'local'),
    more(goodRun(), 'local', toBaseline(steadyRun(() => 201, 1))),
  ]
  expect(hopeless).toEqual(hopeless.map(() => false))
  expect(more({ ...noisy, failed: 1 }, 'local')).toBe(true)
})

test('a noisy gateway takes more requests for its first baseline, unless one has failed', () => {
  const noisy = steadyRun((i) => 200 + 3000 * (i % 2))
  const state = { stored: undefined, mode: 'local', tolerances: { ttft_ms: {} } } as const
  const gateway = (failed: number): Result => ({ ...noisy, failed, subject: { type: 'gateway' } })
  expect([0, 1].map((failed) => wantsMore(gateway(failed), state, false))).toEqual([true, false])
})

test('no number of requests can settle a comparison with one that succeeded', () => {
  const stored = { ...toBaseline(steadyRun(() => 201, 1)), requests: 4, failed: 3 }
  expect(wantsMore(goodRun(), { stored, mode: 'ci' }, false)).toBe(false)
})
