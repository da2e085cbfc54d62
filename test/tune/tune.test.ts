import { expect, test } from 'vitest'
import { type MetricId, presetNames, type Result, simulate, tune } from '../../src/index.ts'
import { meanOver } from '../../src/metrics/frontier.ts'
import { cli } from '../support/process.ts'
import { recordOf, steadyMs } from '../support/records.ts'

const mean = (result: Result, id: MetricId) => meanOver([result], id)

test('its winner meets the limits on other requests, and beats the presets that do', () => {
  const { winner, frontier } = tune({ maxFlushes: 70, maxLagMs: 100, requests: 30 })
  const confirm = { workload: 'english', seed: 2, requests: 90 } as const
  const fitting = presetNames
    .map((name) => simulate(name, confirm))
    .filter((result) => mean(result, 'flushes') <= 70 && mean(result, 'lag_ms') <= 100)
  expect(winner?.metrics).toEqual(simulate(winner!.name, confirm).metrics)
  expect(frontier).toContain(winner)
  expect(winner!.metrics).toMatchObject({ stuck_tokens: { max: 0 } })
  expect(mean(winner!, 'flushes')).toBeLessThanOrEqual(70)
  expect(mean(winner!, 'spis_r')).toBeGreaterThan(Math.max(1, ...fitting.map((result) => mean(result, 'spis_r'))))
})

test('a trace is split, so that the confirmation sees other records', () => {
  const trace = [100, 900, 100, 900].map((firstMs) => recordOf(steadyMs(50, firstMs, 20)))
  expect(tune({ trace, requests: 4 }).winner?.metrics.ttft_ms?.min).toBe(900)
})

test('there is no winner when the client strands text whatever the server does', () => {
  expect(tune({ clientPolicy: 'tokenCount:tokens=999', requests: 5 })).toMatchObject({
    winner: undefined,
    frontier: [],
  })
})

test('the command prints a snippet, or fails when nothing fits', async () => {
  expect(await cli('tune --requests 10 --engine bursty --placement client'.split(' '))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('flushStream(policies.paced({ maxWaitMs: '),
  })
  expect(await cli('tune --requests 10 --max-lag-ms 1'.split(' '))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('No policy meets'),
  })
})
