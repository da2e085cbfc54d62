import { expect, test } from 'vitest'
import { gatedMetricsOf } from '../../src/gate/tolerances.ts'
import { type Baseline } from '../../src/index.ts'

test('tolerances change both limits of a metric, unless they name a statistic', () => {
  const limitsOf = (given: object) =>
    gatedMetricsOf({ kind: 'exact', subject: 'route' }, { wait_ms: given }).filter(({ metric }) => metric === 'wait_ms')
  expect(limitsOf({ floor: 0 }).map(({ stat, floor }) => [stat, floor])).toEqual([
    ['mean', 0],
    ['worst', 0],
  ])
  for (const stat of ['mean', 'p50', 'p95', 'p99', 'worst']) {
    expect(limitsOf({ stat })).toEqual([{ metric: 'wait_ms', stat, tolerancePercent: 0, floor: 50, isExplicit: true }])
  }
  const measured = (tolerances: any) => () => gatedMetricsOf({ kind: 'measured', subject: 'endpoint' }, tolerances)
  expect(measured({ tpot_ms: { stat: 'p99' }, ttft_ms: { stat: 'p50' } })()[0].metric).toBe('spis_r')
  expect(measured({ ttft_ms: { stat: 'worst' } })).toThrow(/stat of ttft_ms/)
  expect(measured({ ttft_ms: { floor: -1 } })).toThrow('ttft_ms.floor must be a number of 0 or more, not -1')
  expect(measured({ cpu_us_per_token: {} })).toThrow(/depends on the machine/)
  expect(measured({ ttft_ms: 5 })).toThrow(/false or an object/)
  expect(measured(5)).toThrow(
    expect.objectContaining({ code: 'bad_option', message: expect.stringContaining('must be an object') }),
  )
  const firstOf = (subject: Baseline['subject']) =>
    gatedMetricsOf({ kind: 'exact', subject }).map(({ metric }) => metric)
  expect([firstOf('component'), firstOf('transform')]).toEqual([firstOf('route'), firstOf('route')])
  expect([firstOf('capacity'), firstOf('page')[0]]).toEqual([['capacity'], 'reply_characters'])
})
