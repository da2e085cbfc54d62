import { expect, test } from 'vitest'
import { analyze, simulate, toBaseline } from '../../src/index.ts'
import { readEvents } from '../../src/metrics/stored-timeline.ts'
import { recordOf, steadyMs } from '../support/records.ts'

test('a stored timeline gives its paints back, with cuts inside words marked', () => {
  const record = recordOf([50, 100, 300], ['Hel', 'lo', ' you'])
  const { typical } = analyze([record], { includeText: true }).timelines!
  expect(typical).toEqual({
    request: 0,
    text: 'Hello you',
    arrived: '50:3 50:2 200:4',
    painted: '50:3* 50:2 200:4',
    lag_ms: 0,
    spis_r: expect.closeTo(analyze([record]).metrics.spis_r!.mean, 1.9),
  })
  expect(readEvents(typical!.painted)).toEqual(
    [
      [50, 3, true],
      [100, 5, false],
      [300, 9, false],
    ].map(([atMs, end, isMidword]) => ({ atMs, end, isMidword })),
  )
  expect(analyze([recordOf([50, 100])], { includeText: true }).timelines?.typical).toMatchObject({
    has_words: false,
    stand_in: true,
    painted: '50:5 50:5',
  })
  const long = analyze([recordOf(steadyMs(4, 0, 50), Array(4).fill('word '.repeat(2000)))]).timelines!.typical!
  expect([long.text.length, long.painted]).toEqual([16_000, '0:10000 50:6000'])
  const simulated = simulate('token_4', { requests: 1 })
  expect(readEvents(simulated.timelines!.typical!.generated!).length).toBe(
    4 * readEvents(simulated.timelines!.typical!.flushed!).length,
  )
  expect(Object.keys(toBaseline(simulated).timelines!.typical!)).not.toContain('flushed')
})

test('times and lengths of several digits are read whole', () => {
  expect(readEvents('120:34* 5:100')).toEqual([
    { atMs: 120, end: 34, isMidword: true },
    { atMs: 125, end: 134, isMidword: false },
  ])
})
