import { expect, test } from 'vitest'
import { analyze, type TimingRecord } from '../../src/index.ts'
import { scratch } from '../support/process.ts'
import { jsonLines, recordOf, steadyMs, words } from '../support/records.ts'

const runOf = (make: (i: number) => TimingRecord, count = 24) => Array.from({ length: count }, (_, i) => make(i))
const startedAt = (ms: number) => new Date(1.8e12 + ms).toISOString()
const compressed = (server?: string) =>
  runOf(() =>
    recordOf(steadyMs(20, 900, 0), words(20), {
      servers: server?.split(', '),
      finding: { cause: 'compression_buffering', evidence: 'one clump' },
    }),
  )

test.for([
  ['Caddy', /In Caddy.*"encode"/],
  ['Traefik', /In Traefik.*excludedContentTypes/],
  ['Starlette', /In Starlette.*GZipMiddleware/],
] as const)('the cure is for the server that was seen: %s', ([server, cure]) => {
  const { diagnosis } = analyze(compressed(server))
  expect(diagnosis).toMatch(cure)
  expect(diagnosis).not.toContain('nginx')
})

test('compare and the report show a diagnosis too', async () => {
  const folder = scratch({
    old: jsonLines(runOf(() => recordOf(steadyMs(20, 200, 20), words(20)))),
    new: jsonLines(compressed()),
  })
  expect((await folder.cli(['compare', 'old', 'new'])).stdout).toContain('Diagnosis: compression buffering')
  await folder.cli(['report', 'new', '--html', 'r.html'])
  expect(folder.read('r.html')).toContain('Diagnosis: compression buffering')
})

test('stalls are shared only when they come at the same moments', () => {
  const stalledAt = (wallMs: (i: number) => number) =>
    analyze(
      runOf((i) => {
        const times = steadyMs(200, 200, 20).map((ms) =>
          ms + 10 * i > wallMs(i) && ms + 10 * i < wallMs(i) + 400 ? wallMs(i) + 400 - 10 * i : ms,
        )
        return recordOf(times, words(200), { started_at: startedAt(10 * i), load: { concurrency: 24 } })
      }),
    ).diagnosis
  expect(stalledAt(() => 1500)).toContain('all streams stall together')
  expect(stalledAt((i) => 500 + 140 * i)).toBeUndefined()
})
