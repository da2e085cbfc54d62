import * as fc from 'fast-check'
import OpenAI from 'openai'
import { expect, test, vi } from 'vitest'
import { agent } from '../../bench/trust/routes.ts'
import { analyze, checkRecord, type TimingRecord, tune } from '../../src/index.ts'
import { route } from '../../src/node.ts'
import { recordStream, type RecordStreamOptions } from '../../src/tap/index.ts'
import { withoutText } from '../../src/text/without-text.ts'
import { scratch } from '../support/process.ts'
import { jsonLines, recordOf, SEEDED, steadyMs, words } from '../support/records.ts'
import { model, textOf, written } from '../support/servers.ts'
import { measure } from '../support/subjects.ts'

function tap<T>(source: T, options: Partial<RecordStreamOptions> = {}) {
  const { promise: record, resolve: onRecord } = Promise.withResolvers<TimingRecord>()
  return { record, out: recordStream(source as Response, { onRecord, ...options }) as T }
}

test.for(['openai-chat', 'openai-responses', 'anthropic', 'gemini', 'ollama', 'ai-sdk', 'text'])(
  'a Response in the %s dialect goes through unchanged, and is recorded',
  async (dialect) => {
    const { open, tokens, close } = written(dialect, ['Grüß', ' 中文'])
    const body = open + tokens.join('') + close
    const bytes = Buffer.from(body)
    const split = ReadableStream.from([
      bytes.subarray(0, bytes.indexOf('中') + 1),
      bytes.subarray(bytes.indexOf('中') + 1),
    ])
    const { out, record } = tap(new Response(split, { status: 201, headers: { 'x-a': 'b' } }), { includeText: true })
    expect([await out.text(), out.status, out.headers.get('x-a')]).toEqual([body, 201, 'b'])
    checkRecord(await record)
    expect([textOf(await record), (await record).outcome]).toEqual(['Grüß 中文', 'ok'])
  },
)

test("an SDK's events are recorded without text, and drive tune and a route's stand-in", async () => {
  const client = new OpenAI({ apiKey: 'none', baseURL: await model({ engine: 'fast' }) })
  const trace: TimingRecord[] = []
  for (const id of ['a', 'b']) {
    const startMs = performance.now()
    const { out, record } = tap(
      await client.chat.completions.create({ model: 'm', messages: [], stream: true, max_tokens: 30 }),
      { id, startMs },
    )
    expect((await Array.fromAsync(out)).length).toBeGreaterThan(30)
    trace.push(await record)
  }
  expect(JSON.stringify(trace)).not.toContain('"text"')
  expect(trace[1]).toMatchObject({ id: 'b', outcome: 'ok', started_at: expect.stringMatching(/Z$/) })
  expect(tune({ trace, requests: 4 }).winner).toBeDefined()
  expect(await measure(route(agent()), { trace, requests: 2, stuckRequests: 1 })).toMatchObject({ failed: 0 })
})

test('the score without text equals the one with it', async () => {
  const arrival = fc.tuple(
    fc.nat(300),
    fc.constantFrom('a', 'bc', ' de', ' ', '.', '## ', '中文', "'s", ' a whole sentence at once'),
  )
  await fc.assert(
    fc.property(fc.array(arrival, { minLength: 1, size: 'medium' }), (arrivals) => {
      let ms = 1
      const { tokens } = recordOf(
        arrivals.map(([gapMs]) => (ms += gapMs)),
        arrivals.map(([, text]) => text),
      )
      expect(analyze([{ tokens: withoutText(tokens) }]).metrics.spis_r).toEqual(analyze([{ tokens }]).metrics.spis_r)
    }),
    SEEDED,
  )
})

test('Stop is no failure, an error is, and both reach the other side as before', async () => {
  const cancel = vi.fn()
  const pull = vi.fn((output) => output.enqueue('word '))
  const stopped = tap(new ReadableStream({ pull, cancel }, { highWaterMark: 0 }))
  const reader = stopped.out.getReader()
  await reader.read()
  await reader.cancel('why')
  expect([(await stopped.record).outcome, cancel.mock.calls, pull.mock.calls.length]).toEqual([
    'cancelled',
    [['why']],
    1,
  ])

  for (const [error, ending] of [
    [new DOMException('PRIVATE', 'AbortError'), { outcome: 'cancelled' }],
    [new TypeError('PRIVATE'), { outcome: 'error', error: 'TypeError' }],
  ] as const) {
    const broken = tap(new ReadableStream({ pull: (output) => output.error(error) }))
    await expect(broken.out.getReader().read()).rejects.toBe(error)
    expect(await broken.record).toMatchObject(ending)
  }
  for (const [reason, outcome] of [
    ['AbortError: stopped', 'cancelled'],
    ['TimeoutError: late', 'error'],
  ]) {
    const aborted = tap(
      ReadableStream.from([
        { type: 'text-start', id: 'a' },
        { type: 'text-delta', id: 'a', delta: 'Hi' },
        { type: 'abort', reason },
      ]),
    )
    await Array.fromAsync(aborted.out)
    expect((await aborted.record).outcome).toBe(outcome)
  }
  expect(await tap(new Response('PRIVATE', { status: 502 })).record).toMatchObject({ error: 'HTTP 502' })
})

test('a fault in onRecord never reaches the stream, and a stream that is not sampled is the source itself', async () => {
  const onError = vi.fn()
  const { out } = tap(ReadableStream.from(['a']), { onRecord: () => Promise.reject(new Error('full')), onError })
  expect(await Array.fromAsync(out)).toEqual(['a'])
  await vi.waitFor(() => expect(onError).toHaveBeenCalledOnce())
  const source = new ReadableStream()
  expect(tap(source, { sampleRate: 0 }).out).toBe(source)
  expect(() => tap(source, { sampleRate: 5 })).toThrow(/from 0 to 1/)
})

test('analyze --window shows the score over time', async () => {
  const at = (time: string, firstMs: number) =>
    recordOf(steadyMs(9, firstMs, 20), words(9), { started_at: `2027-01-04T${time}:00Z` })
  const folder = scratch({ 'r.jsonl': jsonLines([at('10:30', 4000), at('09:05', 100), at('09:55', 100)]) })
  const { results } = JSON.parse((await folder.cli(['analyze', 'r.jsonl', '--window', '1h', '--json'])).stdout)
  expect(results.map(({ window, requests }: any) => [window.start.slice(11, 16), requests])).toEqual([
    ['09:00', 2],
    ['10:00', 1],
  ])
})
