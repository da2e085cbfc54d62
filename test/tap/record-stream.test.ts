import { createOpenAI } from '@ai-sdk/openai'
import { stepCountIs, streamText, tool } from 'ai'
import * as fc from 'fast-check'
import OpenAI from 'openai'
import { expect, test, vi } from 'vitest'
import { z } from 'zod'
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

test('analyze --window 1h reads 45 days', async () => {
  const hours = Array.from({ length: 45 * 24 }, (_, hour) =>
    recordOf(steadyMs(3, 100, 20), words(3), { started_at: new Date(hour * 3_600_000).toISOString() }),
  )
  const { stdout } = await scratch({ 'r.jsonl': jsonLines(hours) }).cli([
    'analyze',
    'r.jsonl',
    '--window',
    '1h',
    '--json',
  ])
  expect(JSON.parse(stdout).results).toHaveLength(1080)
})

test("an SDK's stream keeps its methods, and is cancelled when its user aborts it", async () => {
  const client = new OpenAI({ apiKey: 'none', baseURL: await model({ engine: 'fast' }) })
  const create = (max_tokens: number) =>
    client.chat.completions.create({ model: 'm', messages: [], stream: true, max_tokens })
  const whole = tap(await create(5))
  await Array.fromAsync(whole.out.toReadableStream())
  expect(await whole.record).toMatchObject({ outcome: 'ok', tokens: { length: 5 } })

  const stopped = tap(await create(200))
  for await (const { choices } of stopped.out) if (choices[0].delta.content) stopped.out.controller.abort()
  expect((await stopped.record).outcome).toBe('cancelled')
})

test("a framework's own kind of stream or response stays that", async () => {
  class Reply extends Response {
    cookies = ['a']
  }
  const { out } = tap(new Reply('Hi'))
  expect([out instanceof Reply, out.cookies, await out.text()]).toEqual([true, ['a'], 'Hi'])
})

test.for(['why', new Error('the user left')])('a fetch that is aborted with %s is cancelled', async (reason) => {
  const stop = new AbortController()
  const init = { method: 'POST', body: '{"stream":true}', signal: stop.signal }
  const { out, record } = tap(await fetch(`${await model()}/v1/chat/completions`, init))
  const text = out.text()
  stop.abort(reason)
  await expect(text).rejects.toBeDefined()
  expect((await record).outcome).toBe('cancelled')
})

test("the AI SDK's fullStream is recorded as its UI stream is, also when a tool throws", async () => {
  const steps = [{ reasoningTokens: 3, tool: { name: 'search' } }, { textTokens: 5 }]
  const tokensOf = async (streamOf) => {
    const reply = streamText({
      model: createOpenAI({ apiKey: 'none', baseURL: await model({ engine: 'fast', steps }) })('gpt-5'),
      prompt: 'Hi',
      tools: {
        search: tool({ inputSchema: z.object({ q: z.string() }), execute: () => Promise.reject(new Error('down')) }),
      },
      stopWhen: stepCountIs(2),
    })
    const { out, record } = tap(streamOf(reply), { includeText: true })
    await Array.fromAsync(out)
    const { outcome, tokens, status_ns } = await record
    return [outcome, status_ns?.length, ...tokens.map(({ kind, text }) => `${kind} ${text}`)]
  }
  const full = await tokensOf((reply) => reply.fullStream)
  expect(full.slice(0, 2)).toEqual(['ok', 1])
  expect(full).toEqual(await tokensOf((reply) => reply.toUIMessageStream()))
})

test('large object chunks count towards the limit, and still all come out', async () => {
  const chunk = { choices: [{ delta: { content: 'a' } }], extra: { blob: 'x'.repeat(2 ** 16) } }
  const { out, record } = tap(ReadableStream.from(Array.from({ length: 6000 }, () => chunk)))
  expect(await Array.fromAsync(out)).toHaveLength(6000)
  expect(await record).toMatchObject({ outcome: 'truncated', tokens: { length: expect.toSatisfy((n) => n <= 1024) } })
})
