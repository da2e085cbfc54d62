import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { analyze } from '../../src/index.ts'
import { gate, GateError, readRecords, readResults, recording } from '../../src/node.ts'
import { benchFile, project, ROOT, scratch } from '../support/process.ts'
import { recordOf, steadyMs, words } from '../support/records.ts'
import { model } from '../support/servers.ts'

beforeEach(() => void vi.stubEnv('CI', ''))
afterEach(() => void vi.unstubAllEnvs())

test('gate() writes, compares, explains and updates, and in CI writes nothing', async () => {
  const folder = scratch()
  const options = { baselineFile: folder.path('b.json'), scenario: { requests: 20 } }
  vi.stubEnv('CI', 'true')
  await expect(gate('chat', 'timer_50ms', options)).rejects.toThrow(/baseline is missing[^]*update: true/)
  vi.stubEnv('CI', '')
  expect(await gate('chat', 'timer_50ms', options)).toMatchObject({ isWritten: true, verdict: undefined })
  expect(await gate('chat', 'timer_50ms', options)).toMatchObject({ isWritten: false, verdict: { outcome: 'pass' } })
  const stored = folder.read('b.json')
  const error = await gate('chat', 'token_8', options).catch((thrown) => thrown)
  expect([error instanceof GateError, error.report.verdict.outcome]).toEqual([true, 'regressed'])
  await expect(
    gate('chat', 'token_8', { ...options, update: true, thresholds: { spis_r: { min: 99 } } }),
  ).rejects.toThrow(/below the min/)
  expect(folder.read('b.json')).toBe(stored)
  await gate('chat', 'token_8', { ...options, update: true })
  expect(folder.read('b.json')).toContain('token_8')
  await expect(gate('chat', 'token_8', {})).rejects.toThrow(/could never fail/)
})

test('a baseline in which every reply ran out of tokens while reasoning is refused', async () => {
  const folder = scratch()
  const { tokens } = recordOf(steadyMs(9, 100, 20), words(9))
  const records = Array.from({ length: 12 }, () => ({
    tokens: tokens.map((token) => ({ ...token, kind: 'reasoning' as const })),
  }))
  await expect(gate('a', recording(records), { baselineFile: folder.path('b.json') })).rejects.toThrow(
    /cannot become a baseline[^]*while it reasons/,
  )
  expect(folder.has('b.json')).toBe(false)
})

test('the command has the same baselines, thresholds and messages', async () => {
  const folder = scratch()
  const run = async (firstTokenMs: number, more: string[] = []) => {
    const url = await model({ engine: { firstTokenMs, perPromptTokenMs: 0, tokenMs: 2 } })
    return folder.cli([
      'gate',
      url,
      ...'--dialect openai-chat --model m --prompt Hi --max-tokens 16 --concurrency 10 --baseline b.json'.split(' '),
      ...more,
    ])
  }
  expect(await run(300)).toMatchObject({ status: 0 })
  expect(await run(300, ['--html', 'r.html'])).toMatchObject({ status: 0 })
  expect(folder.read('r.html')).toContain('No regression')
  expect(await run(900)).toMatchObject({ status: 1, all: expect.stringMatching(/regressed[^]*ttft_ms.*WORSE[^]*-u/) })
  expect(await run(300, ['--thresholds', '{"ttft_ms":{"p95":{"max":100}}}'])).toMatchObject({ status: 1 })
  expect(await run(300, ['--slo', 'ttft_ms=100', '--attainment', '0.9'])).toMatchObject({
    status: 1,
    all: expect.stringContaining('slo_attainment mean is 0'),
  })
})

test('records that release 0.1.0 wrote open whole', async () => {
  const records = await readRecords(join(ROOT, 'test/fixtures/0.1.0/records.jsonl'))
  expect(analyze(records)).toMatchObject({
    requests: records.length,
    failed: 0,
    load: { concurrency: expect.any(Number) },
  })
})

describe.for([
  ['v1', '0.1.0', 'probe.json'],
  ['v2', 'profile-v2', 'gateway.json'],
])('files of score profile %s', ([profile, release, measured]) => {
  const fixture = (name: string) => join(ROOT, 'test/fixtures', release, name)

  test('results open whole, in reports too', async () => {
    const folder = scratch()
    for (const name of ['results.json', measured]) {
      cpSync(fixture(name), folder.path(name))
      expect(await readResults(fixture(name))).toMatchObject(folder.json(name))
      expect(await folder.cli(['report', name, '--html', 'r.html'])).toMatchObject({ status: 0 })
    }
    const flags = ['--baseline', fixture('baselines.json'), '--html', 'r.html']
    expect(await folder.cli(['report', 'results.json', ...flags])).toMatchObject({ status: 0 })
  })

  test('a baseline is not comparable, with the figures whose meaning is unchanged and the -u command', async () => {
    const app = project({
      'chat.bench.ts': benchFile(
        "test('chat', async ({ stream }) => expect(await stream('timer', 'timer_50ms')).toMatchBaseline())",
      ),
    })
    cpSync(fixture('baselines.json'), app.path('__baselines__/chat.bench.ts.json'))
    expect(await app.bench()).toMatchObject({
      status: 1,
      all: expect.stringMatching(`not comparable[^]*${profile} to v3[^]*unchanged[^]*ttrc_ms[^]*-u`),
    })
    expect((await app.bench(['-u'])).status).toBe(0)
    expect((await app.bench([], { CI: '1' })).status).toBe(0)
  })
})
