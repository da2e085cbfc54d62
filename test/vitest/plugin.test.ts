import { rmSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { assertSupportedVitest } from '../../src/vitest/supported.ts'
import { benchFile, CLI, config, project, run } from '../support/process.ts'
import { jsonLines, recordOf, steadyMs } from '../support/records.ts'

const BASELINE = '__baselines__/a.bench.ts.json'
const RESULTS = '.vitest/streamfeel/results.json'
const gate = (title: string, intervalMs = 50, scenario = '{}') =>
  `test(${JSON.stringify(title)}, async ({ stream }) => expect(await stream('timer', policies.timer({ intervalMs: ${intervalMs} }), ${scenario})).toMatchBaseline())\n`
const names = (app: ReturnType<typeof project>) => app.json(BASELINE).baselines.map((baseline: any) => baseline.test)

test.concurrent('a baseline’s life: missing in CI, written, red, replayed, accepted, improved', async () => {
  const scenario = "{ network: { preset: 'mobile', jitterMs: 9 }, writeMs: 1, seed: 3 }"
  const app = project({ 'a.bench.ts': benchFile(gate('chat', 50, scenario)) })
  expect(await app.bench([], { CI: 'true' })).toMatchObject({
    status: 1,
    all: expect.stringContaining('baseline is missing'),
  })
  expect(app.has(BASELINE)).toBe(false)

  expect(await app.bench()).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/chat > timer +\d\d\.\d .* new[^]*1 written/),
  })
  const first = app.read(BASELINE)
  app.write(BASELINE, `\uFEFF${first.replaceAll('\n', '\r\n')}`)
  expect(await app.bench([], { CI: 'true' })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/0\.0% .* pass/),
  })
  app.write(BASELINE, first)

  app.write('a.bench.ts', benchFile(gate('chat', 120, scenario)))
  const red = await app.bench()
  expect(red.status).toBe(1)
  expect(red.all).toMatch(
    /score fell from [\d.]+ to [\d.]+ \(-[\d.]+%\)[^]*intervalMs=50 to timer:intervalMs=120[^]*rhythm of the paints +-\d/,
  )
  expect(app.read(BASELINE)).toBe(first)
  const replay = /Replay: npx streamfeel (.*)/.exec(red.all)![1]
  const replayed = await run('sh', ['-c', `"${process.execPath}" "${CLI}" ${replay} --json`])
  expect(JSON.parse(replayed.stdout).results.map((result: any) => result.metrics)).toEqual([
    app.json(RESULTS).results[0].metrics,
  ])

  const accept = /Accept: npx vitest (.*)/.exec(red.all)![1]
  const accepted = await run('sh', ['-c', `"${process.execPath}" node_modules/vitest/vitest.mjs ${accept}`], {
    cwd: app.root,
  })
  expect(accepted).toMatchObject({ status: 0, stdout: expect.stringContaining('1 updated') })
  app.write('a.bench.ts', benchFile(gate('chat', 50, scenario)))
  expect(await app.bench()).toMatchObject({ status: 0, stdout: expect.stringMatching(/improved.*-u/) })
  expect(app.read(BASELINE)).toContain('intervalMs=120')
  await app.bench(['-u'])
  expect(app.read(BASELINE)).toBe(first)
})

test.concurrent('obsolete baselines are reported, and only -u removes them; filtered tests keep theirs', async () => {
  const app = project({
    'a.bench.ts': benchFile(gate('one') + gate('two') + gate('three')),
    'b.bench.ts': benchFile(gate('b')),
  })
  await app.bench()
  expect((await app.bench(['-t', 'one', '-u'])).all).not.toContain('obsolete')
  expect(names(app)).toEqual(['one', 'three', 'two'])

  app.write('a.bench.ts', 'throw new Error("does not load")')
  await app.bench(['-u'])
  expect(names(app)).toHaveLength(3)

  app.write('a.bench.ts', benchFile(`${gate('one')}test('two', () => { throw new Error('early') })`))
  rmSync(app.path('b.bench.ts'))
  const { stdout } = await app.bench()
  expect(stdout.match(/obsolete: .*?\. Nothing/g)).toEqual([
    `obsolete: three > timer in ${BASELINE}. Nothing`,
    'obsolete: __baselines__/b.bench.ts.json. Nothing',
  ])
  expect(names(app)).toHaveLength(3)
  await app.bench(['-u'])
  expect(names(app)).toEqual(['one', 'two'])
  expect(app.has('__baselines__/b.bench.ts.json')).toBe(false)
})

test.concurrent('nothing passes by accident', async () => {
  const cases: Record<string, [string, RegExp]> = {
    metric: ["expect(await stream('s', 'hybrid')).toMeetThresholds({ spisr: { min: 1 } })", /unknown metric/],
    missed: [
      "expect(await stream('s', 'hybrid')).toMeetThresholds({ spis_r: { min: 99 } })",
      /below the min of 99[^]*Replay/,
    ],
    null: [
      "expect(await stream('s', 'hybrid', { workload: { tokens: 1 } })).toMeetThresholds({ tpot_ms: { max: 9 } })",
      /null: no reply has two/,
    ],
    zero: ["await stream('s', 'hybrid', { requests: 0 })", /requests must be >= 1/],
    negated: ["expect(await stream('s', 'hybrid')).not.toMatchBaseline()", /negated/],
    promise: [
      "const pending = stream('s', 'hybrid'); try { expect(pending).toMatchBaseline() } finally { await pending }",
      /Await/,
    ],
    copy: ["expect({ ...(await stream('s', 'hybrid')) }).toMatchBaseline()", /result of stream\(\) itself/],
    twice: ["await stream('s', 'hybrid'); await stream('s', 'token_1')", /two streams/],
    tolerance: ["expect(await stream('s', 'hybrid')).toMatchBaseline({ spisr: {} })", /unknown metric/],
    trace: ["await stream('s', 'hybrid', { trace: 'absent.json' })", /absent\.json: cannot be read: no such file/],
  }
  const body = Object.entries(cases).map(([title, [code]]) => `test('${title}', async ({ stream }) => { ${code} })\n`)
  const app = project({ 'a.bench.ts': benchFile(body.join('') + gate('same') + gate('same')) })
  const outcomes = await app.outcomes()
  for (const [title, [, message]] of Object.entries(cases)) expect(outcomes[title]).toMatch(message)
  expect(outcomes.same).toMatch(/unique test name/)
  expect(app.has(BASELINE)).toBe(false)
})

test.concurrent('a changed scenario or trace, a corrupt baseline and a missing plugin are red', async () => {
  const trace = (stepMs: number) => jsonLines([recordOf(steadyMs(50, 100, stepMs))])
  const traced = gate('traced', 50, "{ trace: 't.jsonl' }")
  const app = project({ 'a.bench.ts': benchFile(gate('chat') + traced), 't.jsonl': trace(20) })
  expect(await app.outcomes()).toEqual({ chat: 'passed', traced: 'passed' })
  app.write('a.bench.ts', benchFile(gate('chat', 50, "{ network: 'lan' }") + traced))
  app.write('t.jsonl', trace(19))
  expect(await app.outcomes()).toEqual({
    chat: expect.stringMatching(/not comparable[^]*network changed/),
    traced: expect.stringMatching(/trace changed/),
  })

  const corrupt = app.read(BASELINE).replace('"version": 1,', '"version": 1,\n<<<<<<< HEAD')
  app.write(BASELINE, corrupt)
  expect(await app.bench()).toMatchObject({
    status: 1,
    all: expect.stringMatching(/a\.bench\.ts\.json: [^]*merge conflict[^]*-u/),
  })
  expect((await app.bench(['-t', 'chat', '-u'])).status).toBe(1)
  expect(app.read(BASELINE)).toBe(corrupt)
  rmSync(app.path(BASELINE))
  expect((await app.bench(['-u'])).status).toBe(0)
  expect(names(app)).toEqual(['chat', 'traced'])

  const newer = app.read(BASELINE).replace('"version": 1,', '"version": 99,')
  app.write(BASELINE, newer)
  expect(await app.bench(['-u'])).toMatchObject({ status: 1, all: expect.stringContaining('newer') })
  expect(app.read(BASELINE)).toBe(newer)

  app.write('vitest.config.ts', 'export default {}')
  expect((await app.outcomes()).chat).toMatch(/plugin is missing/)
})

test('an unsupported Vitest is refused', () => {
  for (const version of ['4.9.0', '5.0.3']) {
    expect(() => assertSupportedVitest(version)).toThrow(`this is Vitest ${version}`)
  }
  expect(() => assertSupportedVitest('6.0.0-beta.1')).not.toThrow()
})

test.concurrent('results reach JSON, JUnit, annotations and the step summary, and names stay text', async () => {
  const title = '::error::<b>a|b</b>\u001b[31m'
  const app = project({
    'a.bench.ts': benchFile(gate(title)),
    'vitest.config.ts': config('{}', "{ outputFile: 'out/feel.json' }"),
  })
  await app.bench()
  app.write('a.bench.ts', benchFile(gate(title, 120)))
  const reporters = ['--reporter=junit', '--reporter=github-actions', '--outputFile.junit=junit.xml']
  const { stdout } = await app.bench(reporters, { CI: 'true', GITHUB_STEP_SUMMARY: app.path('summary.md') })
  expect(app.json('out/feel.json').results).toMatchObject([
    { name: 'timer', labels: { test: title, file: 'a.bench.ts' }, requests: 200 },
  ])
  expect(app.read('junit.xml')).toMatch(
    /<property name="streamfeel" value="timer: spis_r \d[^]*<failure message="timer: regressed/,
  )
  expect(stdout).toMatch(/^::notice file=.*a\.bench\.ts.*title=streamfeel::timer: spis_r/m)
  expect(stdout).toMatch(/^::error file=.*timer: regressed/m)
  expect(stdout).not.toMatch(/^\s*::error::/m)
  expect(app.read('summary.md')).toMatch(/\| :\\\\:error::\\<b\\>a\\\|b.*REGRESSED \|/)
})

test.concurrent('shards merge into the results of one run', async () => {
  const app = project(Object.fromEntries([25, 50, 100].map((ms) => [`t${ms}.bench.ts`, benchFile(gate('chat', ms))])))
  await app.bench()
  app.write('t50.bench.ts', benchFile(gate('chat', 120)))
  await app.bench()
  const whole = app.read(RESULTS)
  for (const shard of ['1/2', '2/2']) await app.bench([`--shard=${shard}`, '--reporter=blob'])
  expect(app.read(RESULTS)).not.toBe(whole)
  expect(await app.bench(['--merge-reports'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('REGRESSED'),
  })
  expect(app.read(RESULTS)).toBe(whole)
})

test.concurrent('retries count once, and each project has its own baselines', async () => {
  const projects =
    "{ retry: 1, projects: ['50', '100'].map((name) => ({ extends: true, test: { name, env: { MS: name } } })) }"
  const body = `let tries = 0
    test('chat', async ({ stream }) => {
      expect(await stream('timer', policies.timer({ intervalMs: Number(process.env.MS) }))).toMatchBaseline()
      expect(++tries).toBe(2)
    })`
  const app = project({ 'a.bench.ts': benchFile(body), 'vitest.config.ts': config(projects) })
  expect((await app.bench()).stdout.match(/Baselines: .*/g)).toEqual(['Baselines: 2 written. Commit them.'])
  expect(await app.bench([], { CI: 'true' })).toMatchObject({ status: 0 })
  expect(app.json(RESULTS).results.map(({ labels }: any) => labels.project)).toEqual(['100', '50'])
  expect(app.read('__baselines__/a.bench.ts.100.json')).toContain('intervalMs=100')
})

test.concurrent('watch mode compares each rerun, and the document keeps the other files', async () => {
  const app = project({ 'a.bench.ts': benchFile(gate('chat')), 'b.bench.ts': benchFile(gate('other')) })
  const { child, output, done } = app.vitest(['bench', '--watch'])
  try {
    await vi.waitFor(() => expect(output.stdout).toMatch(/2 written[^]*Waiting for file changes/), 60_000)
    app.write('a.bench.ts', benchFile(gate('chat', 120)))
    await vi.waitFor(() => expect(output.stdout).toContain('REGRESSED'), 60_000)
    expect(app.json(RESULTS).results.map(({ labels }: any) => labels.policy)).toEqual([
      'timer:intervalMs=120',
      'timer:intervalMs=50',
    ])
  } finally {
    child.kill()
    await done
  }
})

test.concurrent('-u stores nothing from a test that then fails', async () => {
  const app = project({ 'a.bench.ts': benchFile(gate('chat')) })
  await app.bench()
  const first = app.read(BASELINE)
  app.write(
    'a.bench.ts',
    benchFile(
      "test('chat', async ({ stream }) => { expect(await stream('timer', 'token_8')).toMatchBaseline(); throw new Error('late') })",
    ),
  )
  expect(await app.bench(['-u'])).toMatchObject({ status: 1, stdout: expect.stringContaining('not stored') })
  expect(app.read(BASELINE)).toBe(first)
})

test.concurrent('in CI, a gate that has stopped running is red: its assertion is gone, or its file left the glob', async () => {
  const app = project({ 'a.bench.ts': benchFile(gate('one')), 'other/b.bench.ts': benchFile(gate('two')) })
  await app.bench()
  expect((await app.bench(['a.bench.ts'], { CI: 'true' })).status).toBe(0)
  app.write('vitest.config.ts', config("{ benchmark: { include: ['*.bench.ts'] } }"))
  expect(await app.bench([], { CI: 'true' })).toMatchObject({
    status: 1,
    all: expect.stringMatching(/obsolete: .*b\.bench/),
  })
  app.write('vitest.config.ts', config())
  app.write('a.bench.ts', benchFile("test('one', async ({ stream }) => void (await stream('timer', 'token_1')))"))
  expect(await app.bench([], { CI: 'true' })).toMatchObject({
    status: 1,
    all: expect.stringContaining('obsolete: one > timer'),
  })
})
