// Each fault in a route that has it, and its cure.
import '../../src/vitest/setup.ts'
import { createServer } from 'node:http'
import { Readable } from 'node:stream'
import { createOpenAI } from '@ai-sdk/openai'
import * as ai from 'ai'
import compression from 'compression'
import express from 'express'
import OpenAI from 'openai'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { flushTransform } from '../../src/ai-sdk/index.ts'
import { explain, judge, toBaseline } from '../../src/index.ts'
import { route, type RouteOptions, type SituationName } from '../../src/node.ts'
import { measure, MODEL_BODY, MODEL_URL, relay } from '../support/subjects.ts'

const ONE = { requests: 1, workload: { replies: [['One', ' two', ' three.']] } }
const settings = { baseURL: 'http://127.0.0.1:18441/v1', apiKey: 'none' }
const model = createOpenAI(settings)('gpt-5')
const openai = new OpenAI(settings)
const resultOf = (handler: any, options?: RouteOptions) => measure(route(handler, options), ONE)
const faultsOf = async (handler: any, situation: SituationName, options?: RouteOptions) => {
  const result = await resultOf(handler, { ...options, situations: [situation] })
  expect(result.errors).toBeUndefined()
  return toBaseline(result).situations?.[situation]
}

const chat =
  (more = {}) =>
  async (request: Request) => {
    const messages = await ai.convertToModelMessages((await request.json()).messages)
    return ai.streamText({ model, messages, abortSignal: request.signal, ...more }).toUIMessageStreamResponse()
  }
const withTools = (execute = () => 'Done') => ({
  tools: {
    search: ai.tool({ inputSchema: z.object({ q: z.string() }), execute }),
    clock: ai.tool({ inputSchema: z.object({}), execute }),
  },
  stopWhen: ai.stepCountIs(5),
})
const chunks = (signal?: AbortSignal) => openai.chat.completions.create(JSON.parse(MODEL_BODY), { signal }) as any
const textRoute = (pieces: (request: Request) => AsyncIterable<string>) => (request: Request) =>
  new Response(ReadableStream.from(pieces(request)).pipeThrough(new TextEncoderStream()))
async function* contents({ signal }: Request) {
  for await (const { choices } of await chunks(signal)) yield choices[0]?.delta.content ?? ''
}
const inExpress = (parser: express.RequestHandler, cacheControl = 'no-cache') =>
  express()
    .use(parser, compression())
    .post('/api/chat', async (_, response) => {
      response.type('text/plain').set('cache-control', cacheControl)
      for await (const { choices } of await chunks()) response.write(choices[0]?.delta.content ?? '')
      response.end()
    })
const piped = (onError: (response: any) => void) =>
  createServer(async (_, response) => {
    Readable.fromWeb((await relay()).body as any)
      .on('error', () => onError(response))
      .pipe(response)
  })
const decoding = (stream: boolean) => async () => {
  const decoder = new TextDecoder()
  const transform = (bytes: Uint8Array, out: TransformStreamDefaultController) =>
    out.enqueue(decoder.decode(bytes, { stream }))
  return new Response(
    (await relay()).body!.pipeThrough(new TransformStream({ transform })).pipeThrough(new TextEncoderStream()),
  )
}

test('a current streamText route with tools has no fault', async () => {
  const { checks, notes } = await resultOf(chat(withTools()), { tools: 'all' })
  expect(checks?.filter(({ status }) => status !== 'passed')).toMatchObject([{ situation: 'json', status: 'not_run' }])
  expect([checks?.length, notes]).toEqual([34, undefined])
})

describe('a fault is found, and its cure turns the run green', () => {
  let [last, lock] = ['', Promise.resolve()]
  const timeout = (ms: number) => () =>
    fetch(MODEL_URL, { method: 'POST', body: MODEL_BODY, signal: AbortSignal.timeout(ms) })
  const failing = () => {
    throw new Error('The client is closed')
  }

  test.for<[string, SituationName, unknown, unknown]>([
    ['runs on', 'stop', chat({ abortSignal: undefined }), chat()],
    ['not streamed', 'plain', inExpress(express.json()), inExpress(express.json(), 'no-transform')],
    ['gives up', 'long-chat', inExpress(express.json()), inExpress(express.json({ limit: '5mb' }))],
    ['gives up', 'silence', timeout(30_000), timeout(300_000)],
    ['hangs', 'reset', piped(() => {}), piped((response) => response.destroy())],
    ['damaged: text', 'split-characters', decoding(false), decoding(true)],
    ['tool failed: search', 'two-rounds', chat(withTools(failing)), chat(withTools())],
    ['sent twice', 'plain', async () => (await (await relay()).text(), relay()), relay],
    [
      'looks whole',
      'cut-off',
      textRoute(contents),
      textRoute(async function* () {
        let reason
        for await (const { choices } of await chunks()) {
          reason ??= choices[0]?.finish_reason
          yield choices[0]?.delta.content ?? ''
        }
        if (!reason) throw new Error('cut off')
      }),
    ],
    [
      'held',
      'pause',
      textRoute(async function* (request) {
        let previous = ''
        for await (const piece of contents(request)) yield [previous, (previous = piece)][0] as string
        yield previous
      }),
      textRoute(contents),
    ],
    [
      'mixed up',
      'two-users',
      textRoute(async function* (request) {
        for await (last of contents(request)) yield await new Promise<string>((done) => setTimeout(() => done(last), 0))
      }),
      textRoute(contents),
    ],
    [
      'queued',
      'two-users',
      textRoute(async function* (request) {
        const { promise, resolve } = Promise.withResolvers<void>()
        await [lock, (lock = promise)][0]
        yield* contents(request)
        resolve()
      }),
      textRoute(contents),
    ],
  ])('%s, in %s', async ([fault, situation, broken, cured]) => {
    const options = { tools: 'all' } as const
    expect(await faultsOf(broken, situation, options)).toContain(fault)
    expect(await faultsOf(cured, situation, options)).toEqual([])
  })
})

test('only the tools that are named run, and the others are listed', async () => {
  const execute = vi.fn(() => 'Done')
  const { checks, notes } = await resultOf(chat(withTools(execute)), { situations: ['tool'] })
  expect([execute.mock.calls, checks?.[0].status, notes]).toEqual([
    [],
    'not_run',
    [expect.stringContaining('search, clock')],
  ])
  await expect(resultOf(chat(withTools()), { tools: ['serch'] })).rejects.toThrow(
    /serch, but the model is offered search/,
  )
  await expect(resultOf(chat(), { situations: ['stopp' as never] })).rejects.toThrow(/Did you mean "stop"/)
})

test.for<[string, unknown, unknown, SituationName, RegExp]>([
  ['a situation that can no longer run', chat(withTools()), chat(), 'tool', /played tool, which cannot run now/],
  [
    'a smoother that is removed',
    chat({ experimental_transform: flushTransform() }),
    chat(),
    'clumps',
    /clumps_spis_r.*WORSE/,
  ],
  ['a route that now waits for the model to close', textRoute(contents), relay, 'linger', /linger_ms.*WORSE/],
])('%s is red', async ([, before, after, situation, says]) => {
  const options = { tools: 'all', situations: [situation] } as const
  const [was, now] = [await resultOf(before, options), await resultOf(after, options)]
  const verdict = judge({ ...toBaseline(was), dialect: undefined }, toBaseline(now))
  expect([verdict.outcome, explain(verdict, now)]).toEqual(['regressed', expect.stringMatching(says)])
})
