import '../../src/vitest/setup.ts'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { setImmediate as savedImmediate } from 'node:timers'
import { promisify } from 'node:util'
import { scrypt } from 'node:crypto'
import { createOpenAI } from '@ai-sdk/openai'
import Anthropic from '@anthropic-ai/sdk'
import { tool as langchainTool } from '@langchain/core/tools'
import { createReactAgent } from '@langchain/langgraph/prebuilt'
import { ChatOpenAI } from '@langchain/openai'
import { generateText, Output, stepCountIs, streamText, tool } from 'ai'
import compression from 'compression'
import express from 'express'
import { jwtVerify, SignJWT } from 'jose'
import OpenAI from 'openai'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { agent, AGENT_STEPS, harmlessRoutes, routeRegressions } from '../../bench/trust/routes.ts'
import { mockModel } from '../../src/ai-sdk/index.ts'
import { explain, isGreen, judge, toBaseline } from '../../src/index.ts'
import { delay } from '../../src/node.ts'
import { benchFile, project } from '../support/process.ts'
import { recordOf, steadyMs, words } from '../support/records.ts'
import { listen } from '../support/servers.ts'
import { measure, timedRoute as route } from '../support/subjects.ts'

const FEW = { requests: 3, stuckRequests: 1 }
const TOOL_STEPS = { steps: [{ tool: { name: 'search', input: { q: 'tides' } } }, { textTokens: 40 }] }
const streamOf = (pieces: AsyncIterable<string>) =>
  new Response(ReadableStream.from(pieces).pipeThrough(new TextEncoderStream()))

// These are made at import, with the real fetch, and point at the real providers.
const openai = new OpenAI({ apiKey: 'none' })
const anthropic = new Anthropic({ apiKey: 'none' })
const aiOpenai = createOpenAI({ apiKey: 'none' })
const search = () => delay('search', 500, 'Twice a day.')
const schema = z.object({ q: z.string() })
const graph = createReactAgent({
  llm: new ChatOpenAI({ apiKey: 'none', model: 'gpt-4o' }),
  tools: [langchainTool(search, { name: 'search', description: 'Searches', schema })],
})

async function* withOpenai() {
  const messages: any[] = [{ role: 'user', content: 'Hi' }]
  const tools: any[] = [{ type: 'function', function: { name: 'search' } }]
  for (;;) {
    let call: any
    for await (const { choices } of await openai.chat.completions.create({
      model: 'gpt-4o',
      messages,
      tools,
      stream: true,
    })) {
      call ??= choices[0]?.delta.tool_calls?.[0]
      yield choices[0]?.delta.content ?? ''
    }
    if (!call) return
    messages.push(
      { role: 'assistant', tool_calls: [call] },
      { role: 'tool', tool_call_id: call.id, content: await search() },
    )
  }
}

async function* withAnthropic() {
  const messages: any[] = [{ role: 'user', content: 'Hi' }]
  for (;;) {
    const reply = anthropic.messages.stream({
      model: 'claude',
      max_tokens: 999,
      messages,
      tools: [{ name: 'search', input_schema: { type: 'object' } }],
    })
    for await (const event of reply) {
      if (event.type === 'content_block_delta' && event.delta.type === 'text_delta') yield event.delta.text
    }
    const { content } = await reply.finalMessage()
    const call = content.find((block) => block.type === 'tool_use')
    if (!call) return
    messages.push(
      { role: 'assistant', content },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: call.id, content: await search() }] },
    )
  }
}

async function* withLangGraph() {
  for await (const [chunk] of await graph.stream(
    { messages: [{ role: 'user', content: 'Hi' }] },
    { streamMode: 'messages' },
  )) {
    if (chunk.type === 'ai') yield chunk.text
  }
}

const withAiSdk = (model: any) => () =>
  streamText({
    model,
    prompt: 'Hi',
    tools: { search: tool({ inputSchema: schema, execute: search }) },
    stopWhen: stepCountIs(3),
  })

const inExpress = (...middleware: express.RequestHandler[]) =>
  express()
    .use(express.json(), ...middleware)
    .post('/api/chat', async (_, response) => {
      response.type('text/plain')
      for await (const text of withOpenai()) response.write(text)
      response.end()
    })

describe('an agent with a tool scores the same, unchanged, in', async () => {
  const reference = await measure(
    route(() => streamOf(withOpenai()), TOOL_STEPS),
    FEW,
  )

  test('openai, where the times are those of the script', () => {
    expect(reference).toMatchObject({
      failed: 0,
      metrics: { before_call_ms: { max: 0 }, between_calls_ms: { mean: expect.closeTo(500, -0.4) } },
    })
    expect(reference.timelines?.typical?.calls?.map(({ title }) => title)).toEqual(['tool search', 'text'])
  })

  test.for<[string, any]>([
    ['@anthropic-ai/sdk', () => streamOf(withAnthropic())],
    ['LangGraph', () => streamOf(withLangGraph())],
    ["the AI SDK, on OpenAI's Responses", () => withAiSdk(aiOpenai('gpt-5'))().toUIMessageStreamResponse()],
    ['the AI SDK, on mockModel', () => withAiSdk(mockModel())().toTextStreamResponse()],
    ['Express', inExpress()],
    ['an http.Server', createServer(inExpress())],
  ])('%s', async ([, handler]) => {
    const { errors, metrics } = await measure(route(handler, TOOL_STEPS), FEW)
    expect(errors).toBeUndefined()
    expect([metrics.spis_r, metrics.ttrc_ms, metrics.close_ms]).toEqual([
      reference.metrics.spis_r,
      reference.metrics.ttrc_ms,
      reference.metrics.close_ms,
    ])
  })

  test("but not behind Express's compression()", async () => {
    expect((await measure(route(inExpress(compression()), TOOL_STEPS), FEW)).metrics.flushes?.max).toBe(1)
  })
})

describe('the default gate', async () => {
  const verdictOf = async ({ before = agent(), after, options = { steps: AGENT_STEPS } }: any) => {
    const [was, now] = [await measure(route(before, options), FEW), await measure(route(after, options), FEW)]
    expect(was.errors).toBeUndefined()
    const verdict = judge(toBaseline(was), toBaseline(now))
    return { verdict, text: explain(verdict, now) }
  }

  test.for(routeRegressions)('catches: $name', async (one) => {
    const { verdict, text } = await verdictOf(one)
    expect(verdict.outcome, text).toBe('regressed')
    expect(text).toMatch(one.says ?? /WORSE/)
  })

  test.for(harmlessRoutes)('passes: $name', async (one) => {
    const { verdict, text } = await verdictOf(one)
    expect(isGreen(verdict), text).toBe(true)
  })
})

describe('work before the answer', () => {
  const secret = new TextEncoder().encode('a secret that is long enough for HS256')
  const after = (work: () => Promise<unknown>) => route(async () => (await work(), streamOf(withOpenai())), TOOL_STEPS)
  const immediate = savedImmediate
  const hop = () => new Promise((resolve) => immediate(resolve))

  test.for<[string, () => Promise<unknown>]>([
    ['a JWT', async () => jwtVerify(await new SignJWT({}).setProtectedHeader({ alg: 'HS256' }).sign(secret), secret)],
    ['a password hash', () => promisify(scrypt)('a', 'b', 16)],
    ['a file', () => readFile(import.meta.filename)],
    ['hops through a setImmediate that was saved at import', () => hop().then(hop).then(hop)],
  ])('%s is waited for, and takes no virtual time', async ([, work]) => {
    // The timer would make time pass if the work were not waited for.
    const { errors, metrics } = await measure(
      after(() => (setTimeout(() => {}, 5), work())),
      FEW,
    )
    expect([errors, metrics.before_call_ms?.max]).toEqual([undefined, 0])
  })

  test("a router's structured call gets a valid reply, and does not shift the script", async () => {
    const output = Output.object({ schema: z.object({ topic: z.enum(['sea', 'land']), depth: z.number().min(2) }) })
    const router = async () =>
      expect((await generateText({ model: aiOpenai('mini'), prompt: 'Hi', output })).output).toEqual({
        topic: 'sea',
        depth: 2,
      })
    const { errors, timelines } = await measure(after(router), FEW)
    expect([errors, timelines?.typical?.calls?.map(({ title }) => title)]).toEqual([
      undefined,
      ['side call', 'tool search', 'text'],
    ])
  })

  test('nor does code that was given up on, when it wakes later', async () => {
    const handler = vi.fn((_, response) => response.end())
    const url = await listen(handler)
    const { promise: woken, resolve: wake } = Promise.withResolvers<void>()
    let late: Promise<unknown> | undefined
    await expect(
      measure(
        after(() => (late = woken.then(() => fetch(`${url}/v1/responses`, { method: 'POST' })))),
        FEW,
      ),
    ).rejects.toThrow(/hangs/)
    wake()
    await expect(late).rejects.toThrow('fetch failed')
    expect(handler).not.toHaveBeenCalled()
  })

  test("a module's batcher, whose timer outlives a request, serves the next one", async () => {
    let [waiting, isSet] = [[] as (() => void)[], false]
    const batched = () =>
      new Promise<void>((resolve) => {
        waiting.push(resolve)
        if (isSet) return
        isSet = true
        setTimeout(() => ((isSet = false), waiting.splice(0).forEach((wake) => wake())), 30)
      })
    async function* logged() {
      await batched()
      yield* withOpenai()
      void batched()
    }
    expect(
      (
        await measure(
          route(() => streamOf(logged()), TOOL_STEPS),
          FEW,
        )
      ).metrics.before_call_ms,
    ).toMatchObject({ min: 30, max: 30 })
  })
})

test("a route's own NDJSON is described in a line, and never scored as prose", async () => {
  async function* lines() {
    yield '{"type":"status"}\n'
    for await (const content of withOpenai()) yield `${JSON.stringify({ type: 'token', content })}\n`
  }
  const dialect = { framing: 'ndjson', text: 'content', status: 'when type=status' } as const
  const handler = () => streamOf(lines())
  expect(await measure(route(handler, { ...TOOL_STEPS, dialect }), FEW)).toMatchObject({
    failed: 0,
    metrics: { status_parts: { mean: 1 }, first_activity_ms: { max: 0 } },
  })
  await expect(measure(route(handler, { ...TOOL_STEPS, rewrites: true }), FEW)).rejects.toThrow(
    /SSE or NDJSON events.*describe it/,
  )
})

test('a route that never streams gets the whole reply, at once', async () => {
  const whole = async () => new Response((await generateText({ model: aiOpenai('m'), prompt: 'Hi' })).text)
  expect((await measure(route(whole), FEW)).metrics).toMatchObject({
    flushes: { max: 1 },
    ttft_ms: { min: expect.toSatisfy((ms) => ms > 4000) },
  })
})

test('a trace replays with its reasoning and its tool call', async () => {
  const record = recordOf(steadyMs(12, 300, 20), words(12))
  const trace = [
    {
      tokens: record.tokens.map(
        (token, i) =>
          ({ ...token, kind: (['reasoning', undefined, 'tool'] as const)[Math.min(2, Math.floor(i / 4))] }) as const,
      ),
    },
  ]
  const { errors, timelines, metrics } = await measure(route(agent({ title: 'none' })), { ...FEW, trace })
  expect([errors, timelines?.typical?.calls?.[0].title, metrics.reasoning_characters?.min]).toEqual([
    undefined,
    'reasoning, text, tool search',
    40,
  ])
})

test.for(['forks', 'threads'])(
  'in Vitest on %s, await import() takes no virtual time, and a mocked module waits as its delay says',
  async (pool) => {
    const app = project({
      'late.ts': 'export { prompt } from "./later.ts"',
      'later.ts': 'import { presetNames } from "streamfeel"; export const prompt = presetNames[0]',
      'db.ts': 'export const load = () => { throw new Error("real") }',
      'route.ts': `import { load } from './db.ts'
      export async function POST() {
        setInterval(() => {}, 1000).unref()
        const { prompt } = await import('./late.ts')
        await import('node:zlib')
        await import('streamfeel/record')
        await load()
        return fetch('https://api.openai.com/v1/chat/completions', { method: 'POST', body: JSON.stringify({ prompt, stream: true }) })
      }`,
      'a.bench.ts': benchFile(`import { POST } from './route.ts'
      vi.mock('./db.ts', () => ({ load: () => delay('db', 70) }))
      test('a', async ({ stream }) => expect(await stream('x', route(POST, { situations: [] }))).toMeetThresholds({ before_call_ms: { min: { min: 70 }, max: { max: 70 } } }))`),
    })
    const { status, all } = await app.bench([`--pool=${pool}`])
    expect(status, all).toBe(0)
  },
)
