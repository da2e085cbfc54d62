// The life of a fault, through each interface.
import { expect, test } from 'vitest'
import { relayOptions } from '../../bench/trust/gateways.ts'
import { gate, readResults, route } from '../../src/node.ts'
import { benchFile, config, project, scratch } from '../support/process.ts'
import { MODEL_BODY, MODEL_URL } from '../support/subjects.ts'

const FINDING =
  /Not streamed \(plain[^]*Evidence: In a plain reply[^]*Cure: ask the model for a stream[^]*STREAMFEEL_SITUATIONS=plain/
const BUFFERED = `new Response(await (await fetch('${MODEL_URL}', { method: 'POST', body: '${MODEL_BODY}', signal })).text())`

test.concurrent('in Vitest it is red everywhere until -u accepts it, and then hides no other', async () => {
  const bench = (reply: string) =>
    benchFile(`const POST = async ({ signal }) => ${reply}
    test('chat', async ({ stream }) => {
      const result = await stream('x', route(POST, { situations: ['plain', 'stop'] }), { requests: 2 })
      expect(result).toMatchBaseline()
      expect(result).toMeetThresholds({ ttft_ms: { max: 60_000 } })
    })`)
  const app = project({ 'vitest.config.ts': config('{}', "{ html: 'r.html' }"), 'a.bench.ts': bench(BUFFERED) })
  const reporters = ['--reporter=default', '--reporter=junit', '--outputFile.junit=junit.xml']
  const first = await app.bench(reporters, { GITHUB_STEP_SUMMARY: app.path('summary.md') })
  expect([first.status, app.has('__baselines__')]).toEqual([1, false])
  for (const text of [
    first.all,
    app.read('junit.xml'),
    app.read('r.html'),
    app.read('summary.md').replaceAll('\\', ''),
  ]) {
    expect(text).toMatch(FINDING)
  }
  expect((await readResults(app.path('.vitest/streamfeel/results.json'))).results[0].checks).toMatchObject([
    { situation: 'plain', status: 'failed', faults: [{ name: 'not streamed' }] },
    { situation: 'stop', status: 'passed' },
  ])
  expect(await app.bench([], { STREAMFEEL_SITUATIONS: 'stop', CI: '1' })).toMatchObject({
    all: expect.not.stringMatching(FINDING),
  })

  expect((await app.bench(['-u'])).status).toBe(0)
  expect(app.json('__baselines__/a.bench.ts.json').baselines[0].situations).toEqual({
    plain: ['not streamed'],
    stop: [],
  })
  expect(await app.bench([], { CI: '1' })).toMatchObject({
    status: 0,
    all: expect.stringContaining('1 accepted fault: not streamed'),
  })
  app.write('a.bench.ts', bench(BUFFERED.replace(', signal', '')))
  const later = await app.bench()
  expect([later.status, later.all]).toEqual([
    1,
    expect.stringMatching(/regressed. It has 1 new fault[^]*Runs on \(stop\)/),
  ])
  expect(later.all).not.toMatch(FINDING)
})

test('gate() is red for it with only thresholds', async () => {
  const buffered = async () => new Response(await (await fetch(MODEL_URL, { method: 'POST', body: MODEL_BODY })).text())
  const options = { scenario: { requests: 1 }, thresholds: { ttft_ms: { max: 60_000 } } }
  await expect(gate('x', route(buffered, { situations: ['plain'] }), options)).rejects.toThrow(FINDING)
})

test.concurrent('the command is red for it on the first run, and green after -u', async () => {
  const { url, upstreamPort, start } = await relayOptions('no-usage')
  const folder = scratch()
  const flags = `gate ${url} --dialect openai-chat --upstream-port ${upstreamPort} --requests 16 --situations plain --baseline b.json`
  const run = (...more: string[]) => folder.cli([...flags.split(' '), '--start', start, ...more])
  expect(await run()).toMatchObject({ status: 1, all: expect.stringMatching(/Damaged: usage[^]*Accept/) })
  expect([folder.has('b.json'), (await run('-u')).status, (await run()).status]).toEqual([false, 0, 0])
})
