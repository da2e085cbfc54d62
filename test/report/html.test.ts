import { expect, test } from 'vitest'
import { type Result, resultsDocument, simulate } from '../../src/index.ts'
import { benchFile, config, project, scratch } from '../support/process.ts'

const json = (results: Result[]) => JSON.stringify(resultsDocument(results))
const timer = (ms: number) => simulate(`timer:intervalMs=${ms}`, { workload: 'english', requests: 9 })

test('bad input leaves an existing report as it was', async () => {
  const folder = scratch({
    'r.html': 'old',
    'bad.json': '{"version":1,"score_profile":"v1","results":[{}]}',
    'good.json': json([timer(50)]),
  })
  for (const args of [['bad.json'], ['good.json', '--baseline', 'bad.json']]) {
    expect(await folder.cli(['report', ...args, '--html', 'r.html'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/bad\.json: document\.results\[0\]/),
    })
  }
  expect(folder.read('r.html')).toBe('old')
  expect(await folder.cli(['report', 'good.json', '--html', './good.json'])).toMatchObject({ status: 2 })
})

test('the plugin writes the page, and a test that broke is red there too', async () => {
  const bench = (ms: number, more = '') =>
    benchFile(
      `test('chat', async ({ stream }) => expect(await stream('x', policies.timer({ intervalMs: ${ms} }))).toMatchBaseline())\n${more}`,
    )
  const app = project({ 'vitest.config.ts': config('{}', "{ html: 'r.html' }"), 'a.bench.ts': bench(50) })
  await app.bench()
  app.write('a.bench.ts', bench(50, "test('broken', () => { throw new Error('oops') })"))
  await app.bench()
  expect(app.read('r.html')).toMatch(/<h1>The gate failed[^]*broken failed: oops/)
  app.write('a.bench.ts', bench(200))
  await app.bench()
  await app.cli([
    'report',
    '.vitest/streamfeel/results.json',
    '--baseline',
    '__baselines__/a.bench.ts.json',
    '--html',
    'cli.html',
  ])
  for (const page of ['r.html', 'cli.html']) {
    expect(app.read(page)).toMatch(/<h1>Streaming got worse[^]*pause between paints/)
  }
})
