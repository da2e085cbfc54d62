import '../../src/vitest/setup.ts'
import { lookup } from 'node:dns/promises'
import { Readable, Transform } from 'node:stream'
import { setTimeout as namedSetTimeout } from 'node:timers'
import { scheduler, setInterval as every, setTimeout as sleep } from 'node:timers/promises'
import { simulateStreamingMiddleware, smoothStream, streamText, wrapLanguageModel } from 'ai'
import { describe, expect, test, vi } from 'vitest'
import { batch, each, harmlessTransforms, identity, transformRegressions } from '../../bench/trust/transforms.ts'
import { recordOf } from '../support/records.ts'
import { mockModel } from '../../src/ai-sdk/index.ts'
import { checkThresholds, judge, simulate, toBaseline } from '../../src/index.ts'
import { definitions } from '../../src/metrics/catalogue.ts'
import { measureTransform } from '../../src/node.ts'
import { benchFile, project } from '../support/process.ts'

const few = { requests: 4 }
const baselineOf = async (code, scenario?, options?) => toBaseline(await measureTransform(code, scenario, options))

describe('the default gate', () => {
  const verdictOf = async ({ before = identity, after, scenario, options }: any) =>
    judge(await baselineOf(before, scenario, options), await baselineOf(after, scenario, options))

  test.for(transformRegressions)('catches: $name', async (one) =>
    expect((await verdictOf(one)).outcome).toBe('regressed'),
  )
  test.for(harmlessTransforms)('passes: $name', async (one) =>
    expect((await verdictOf(one)).outcome).toMatch(/pass|improved/),
  )
})

test("ttft_ms and total_ms are those of the code's output", async () => {
  const late = await measureTransform(
    each((i) => i === 0 && sleep(2000)),
    few,
  )
  expect(checkThresholds(late, { ttft_ms: { max: 500 } })).toEqual([expect.stringMatching(/ttft_ms mean is 21\d\d/)])
})

test('a failure quotes a recorded text only with includeText', async () => {
  const trace = [recordOf([10, 20, 30], ['My', ' diagnosis', ' is'])]
  for (const code of [each((i) => i === 2 && []), each((i, token) => i === 1 && JSON.parse(token))]) {
    expect(JSON.stringify(await measureTransform(code, { trace, requests: 1 }))).not.toContain('diagnosis')
    expect((await measureTransform(code, { trace, requests: 1, includeText: true })).errors![0]).toContain('diagnosis')
  }
})

test.for<[string, unknown]>([
  [
    'a Node stream',
    (tokens) => Readable.fromWeb(tokens).pipe(new Transform({ transform: (chunk, _, done) => done(null, chunk) })),
  ],
  ['bytes', async (tokens) => new Response(tokens.pipeThrough(new TextEncoderStream())).body],
  ['a yield that was saved at import', each(() => scheduler.yield())],
  ['random ids', each((i) => i === 0 && crypto.getRandomValues(new Uint8Array(4)))],
])('a harmless refactor passes: %s', async ([, code]) => {
  const scenario = { ...few, workload: 'chinese' }
  expect(judge(await baselineOf(identity, scenario), await baselineOf(code, scenario)).outcome).toBe('pass')
})

test('code scores exactly as the policy that does the same, on either side of the network', async () => {
  const onScreen = ({ metrics }) => Object.entries(metrics).filter(([id]) => definitions[id].ofScreen)
  const policy = (name, more?) => toBaseline(simulate(name, { workload: 'english', ...few, ...more }))
  const onServer = await baselineOf(batch(4), few)
  expect(onScreen(onServer)).toEqual(onScreen(policy('token_4')))
  expect(onServer.metrics.stuck_tokens).toEqual(policy('token_4').metrics.stuck_tokens)
  const onClient = await baselineOf(batch(4), { ...few, placement: 'client', serverPolicy: 'timer_50ms' })
  expect(onScreen(onClient)).toEqual(onScreen(policy('timer_50ms', { clientPolicy: 'token_4' })))
})

test.for<[string, () => Promise<unknown>]>([
  ['setTimeout', () => new Promise((resolve) => setTimeout(resolve, 500))],
  ['node:timers', () => new Promise((resolve) => namedSetTimeout(resolve, 500))],
  ['node:timers/promises', () => sleep(500)],
  ['an interval iterator', () => every(500)[Symbol.asyncIterator]().next()],
  ['scheduler.wait', () => scheduler.wait(500)],
  ['AbortSignal.timeout', () => sleep(9000, 0, { signal: AbortSignal.timeout(500) }).catch(() => {})],
])('%s waits in virtual time, and every clock agrees', async ([, wait]) => {
  const read = () => [
    Date.now(),
    performance.now(),
    Number(process.hrtime.bigint()) / 1e6,
    process.hrtime()[0] * 1e3 + process.hrtime()[1] / 1e6,
  ]
  const { metrics, errors } = await measureTransform(async (tokens) => {
    const before = read()
    await wait()
    for (const [i, ms] of read().entries()) expect(Math.floor(ms - before[i] + 1e-3)).toBe(500)
    return tokens
  }, few)
  expect(errors).toBeUndefined()
  expect(metrics.tti_ms!.min).toBeGreaterThan(500)
})

test('wrong text shows the first difference, and a throw its stack', async () => {
  const scenario = { requests: 1, workload: { replies: [['One', ' two', ' three']] } }
  const dropped = await measureTransform(
    each((i) => i === 1 && []),
    scenario,
  )
  expect(dropped.errors![0]).toMatch(/offset 5 of 13:\n {2}expected "One two three"\n {2}received "One three"/)
  const thrown = await measureTransform(
    each(() => JSON.parse('{')),
    scenario,
  )
  expect(thrown).toMatchObject({ failed: 1, errors: [expect.stringMatching(/SyntaxError[^]*transform\.test\.ts/)] })
})

test('declared rewrites are scored on their output', async () => {
  const double = each((_, token) => [token + token])
  const [plain, doubled] = [
    await measureTransform(identity, few),
    await measureTransform(double, few, { rewrites: true }),
  ]
  expect(doubled.failed).toBe(0)
  expect(doubled.metrics.lag_ms!.mean).toBeCloseTo(plain.metrics.lag_ms!.mean, 0)
  expect(doubled.metrics.wire_bytes!.mean).toBeGreaterThan(plain.metrics.wire_bytes!.mean + 1000)
  const upper = each((_, token) => [token.toUpperCase()])
  expect(await measureTransform(upper, few, { rewrites: (text) => text.toUpperCase() })).toMatchObject({ failed: 0 })
  expect(await measureTransform(upper, few, { rewrites: (text) => text.toLowerCase() })).toMatchObject({ failed: 4 })
})

describe('code that cannot be timed fails with the likely cause, and the real clock comes back', () => {
  const globals = () => [
    setTimeout,
    Date,
    Math.random,
    sleep,
    Object.getOwnPropertyDescriptor(globalThis, 'setTimeout'),
  ]
  test.for<[string, unknown, RegExp]>([
    ['a hang', each(() => new Promise(() => {})), /hangs.*never closed/],
    [
      'an endless interval',
      () => new ReadableStream({ start: () => void setInterval(() => {}, 100) }),
      /never stops.*interval/,
    ],
    [
      'endless output',
      async function* () {
        for (;;) yield 'more'
      },
      /never stops/,
    ],
    [
      'endless polling',
      each(async () => {
        for (;;) await new Promise((resolve) => setImmediate(resolve))
      }),
      /never lets time pass/,
    ],
    ['a name lookup', each(() => lookup('localhost')), /real I\/O/],
    ['no stream', () => 'text', /must return a stream/],
    ['objects', each(() => [{}]), /strings or bytes/],
  ])('%s', async ([, code, message]) => {
    const before = globals()
    await expect(measureTransform(code, few)).rejects.toThrow(message)
    expect(globals()).toEqual(before)
  })
})

test('concurrent runs and other fake timers do not disturb each other', async () => {
  const code = each(() => Math.random() < 0.1 && sleep(40))
  const alone = await baselineOf(code, few)
  const realSetTimeout = setTimeout
  const runs = [baselineOf(code, few), baselineOf(code, few)]
  vi.useFakeTimers()
  const fired = vi.fn()
  setTimeout(fired, 10)
  expect(await Promise.all([...runs, baselineOf(code, few)])).toEqual([alone, alone, alone])
  expect(await baselineOf(code, few)).toEqual(alone)
  expect(fired).not.toHaveBeenCalled()
  vi.advanceTimersByTime(10)
  expect(fired).toHaveBeenCalled()
  vi.useRealTimers()
  expect(setTimeout).toBe(realSetTimeout)
  await sleep(1)
})

test('streamText is a subject, with its transform and middleware', async () => {
  const route =
    (options, middleware = []) =>
    (tokens) =>
      streamText({ model: wrapLanguageModel({ model: mockModel(tokens), middleware }), prompt: 'Hi', ...options })
        .textStream
  const scenario = { ...few, engine: 'fast' }
  const bare = await baselineOf(route({}), scenario)
  expect(bare.metrics).toEqual({ ...(await baselineOf(identity, scenario)).metrics, prompt_tokens: expect.anything() })
  expect(
    (await baselineOf(route({ experimental_transform: smoothStream() }), scenario)).metrics.lag_ms!.mean,
  ).toBeGreaterThan(400)
  expect((await baselineOf(route({}, [simulateStreamingMiddleware()]), scenario)).metrics.flushes!.mean).toBe(1)
})

test('in Vitest, a failed request is no first baseline, CPU time is shown, and a loop that never yields is stopped', async () => {
  const user = project({
    'a.bench.ts': benchFile(`
      test('fine', async ({ stream }) => expect(await stream('x', transform((tokens) => (console.log('hello'), tokens)))).toMatchBaseline())
      test('throws', async ({ stream }) => expect(await stream('x', transform(() => { throw new Error('oops') }))).toMatchBaseline())`),
    'b.bench.ts': benchFile(`test('loops', ({ stream }) => stream('x', transform(() => { for (;;); })))`),
  })
  const { status, all } = await user.bench()
  expect(status).toBe(1)
  expect(all).toMatch(/cannot become a baseline[^]*Error: oops/)
  expect(all).toMatch(/CPU µs/)
  expect(all).toMatch(/endless loop/)
  expect(user.json('__baselines__/a.bench.ts.json').baselines).toMatchObject([{ test: 'fine' }])
  expect(user.read('__baselines__/a.bench.ts.json')).not.toContain('cpu')
})

test('a route that gives events is scored on their text, and never on their envelopes', async () => {
  const scenario = { requests: 3 }
  const reply = (tokens: ReadableStream<string>) =>
    streamText({ model: mockModel(tokens), prompt: 'Hi' }).toUIMessageStreamResponse()
  const body = (tokens: ReadableStream<string>) => reply(tokens).body!
  const { spis_r, ttrc_ms } = (await measureTransform((tokens) => tokens, scenario)).metrics
  expect((await measureTransform(reply, scenario)).metrics).toMatchObject({ spis_r, ttrc_ms })
  expect((await measureTransform(body, scenario, { dialect: 'ai-sdk' })).metrics).toMatchObject({ spis_r, ttrc_ms })
  expect((await measureTransform(body, scenario)).metrics).toMatchObject({ spis_r, ttrc_ms })
  expect(await measureTransform(() => new Response('no', { status: 500 }), scenario, { rewrites: true })).toMatchObject(
    { failed: 3 },
  )
})
