import { expect, test } from 'vitest'
import { decide, type Mode } from '../../src/gate/decide.ts'
import { analyze, type Result, toBaseline } from '../../src/index.ts'
import { goodRun, steadyRun } from '../support/figures.ts'

const decided = (result: Result, mode: Mode, more = {}) => {
  const { action, isGreen, updateWouldStore, reasons } = decide(result, { stored: undefined, mode, ...more })
  return [action, isGreen, updateWouldStore, ...reasons]
}

test('as for a snapshot', () => {
  expect(decided(goodRun(), 'local')).toEqual(['write', true, true])
  expect(decided(goodRun(), 'ci')).toEqual(['refuse', false, true, { code: 'baseline_missing' }])
  expect(
    decided(
      steadyRun(() => 900),
      'ci',
      { stored: toBaseline(goodRun()) },
    ),
  ).toEqual(['compare', false, true])
  expect(
    decided(
      steadyRun(() => 900),
      'update',
      { stored: toBaseline(goodRun()) },
    ),
  ).toEqual(['write', true, true])
})

test('only the user can accept failures, and only those of real traffic', () => {
  const failures = (failed: number, canBeAccepted: boolean) => [
    'refuse',
    false,
    canBeAccepted,
    { code: 'requests_failed', failed, requests: 12, canBeAccepted },
  ]
  expect(decided({ ...goodRun(), failed: 1 }, 'local')).toEqual(failures(1, true))
  expect(decided({ ...goodRun(), failed: 1 }, 'update')).toEqual(['write', true, true])
  expect(decided({ ...goodRun(), failed: 12 }, 'update')).toEqual(failures(12, false))
  expect(decided({ ...goodRun(), failed: 1, subject: { type: 'gateway' } }, 'update')).toEqual(failures(1, false))
  expect(decided({ ...goodRun(), failed: 1, subject: { type: 'capacity' } }, 'update')[0]).toBe('write')
})

test('what could never gate is refused', () => {
  const ofKind = (kind: 'tool' | 'reasoning') => analyze([{ tokens: [{ index: 0, elapsed_ns: 1, text: 'x', kind }] }])
  expect(decided({ ...goodRun(), requests: 0 }, 'ci')).toEqual(['refuse', false, false, { code: 'no_requests' }])
  expect(decided({ ...goodRun(), untrusted: 'busy' }, 'update')[3]).toEqual({ code: 'untrusted', why: 'busy' })
  expect([decided(ofKind('reasoning'), 'update')[3], decided(ofKind('tool'), 'update')[0]]).toEqual([
    { code: 'nothing_shown' },
    'write',
  ])
  expect(decided(goodRun(), 'update', { tolerances: { capacity: {}, tpot_ms: {} } }).slice(3)).toEqual([
    { code: 'metric_null', metric: 'capacity', why: goodRun().null_reasons?.capacity },
  ])
})
