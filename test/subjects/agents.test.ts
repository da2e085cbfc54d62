import '../../src/vitest/setup.ts'
import * as aws from '@aws-sdk/client-bedrock-runtime'
import * as ai from 'ai'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { explain, judge, toBaseline } from '../../src/index.ts'
import type { RouteOptions } from '../../src/node.ts'
import { measure, timedRoute as route } from '../support/subjects.ts'

const FEW = { requests: 2, stuckRequests: 1 }
const gateway = ai.createGateway({ baseURL: 'http://127.0.0.1:18441/v4/ai', apiKey: 'none' })
const ask = (more = {}) => ai.streamText({ model: gateway('openai/gpt-5'), prompt: 'Hi', onError() {}, ...more })
const chat = (more = {}) => ask(more).toUIMessageStreamResponse()
const resultOf = (handler: any, options?: RouteOptions) => measure(route(handler, options), FEW)
async function verdictOf(before: any, after: any, options?: RouteOptions) {
  const [was, now] = [await resultOf(before, options), await resultOf(after, options)]
  expect(was.errors).toBeUndefined()
  return explain(judge(toBaseline(was), toBaseline(now)), now)
}
const merging = (execute: (writer: ai.UIMessageStreamWriter) => void) => () =>
  ai.createUIMessageStreamResponse({ stream: ai.createUIMessageStream({ execute: ({ writer }) => execute(writer) }) })

const STEPS = { steps: [{ tool: { name: 'write' } }, { textTokens: 30 }] }
const withTool = (execute: () => unknown, inputSchema: z.ZodObject = z.object({ title: z.string() })) => ({
  tools: { write: ai.tool({ inputSchema, execute }) },
  stopWhen: ai.stepCountIs(3),
})
const withDocument = (change = (piece: string) => piece) =>
  merging((writer) => {
    async function write() {
      for await (const piece of ask().textStream) writer.write({ type: 'data-textDelta', data: change(piece) })
      return 'Done'
    }
    writer.merge(ask(withTool(write)).toUIMessageStream())
  })

test("a nested call's text in data parts is pointed out, and checked once they are named", async () => {
  expect((await resultOf(withDocument(), STEPS)).notes).toEqual([
    expect.stringContaining("dataParts: ['data-textDelta']"),
  ])
  const options = { ...STEPS, dataParts: ['data-textDelta'] }
  expect(
    await verdictOf(
      withDocument(),
      withDocument((piece) => piece.trim()),
      options,
    ),
  ).toMatch(/regressed[^]*altered/)
  expect(
    await verdictOf(
      withDocument(),
      withDocument(() => ''),
      options,
    ),
  ).toMatch(/regressed[^]*call 1 of 2/)
})

test("a planner's text in place of the answer is red", async () => {
  const planned = async () => (await ask().text, chat())
  const wrong = async () => {
    const planner = ask()
    void planner.text.then(() => ask().text)
    return merging((writer) => writer.merge(planner.toUIMessageStream()))()
  }
  expect(await verdictOf(planned, wrong)).toMatch(/regressed[^]*no longer gets the text of model call 2 of 2/)
})

test('sub-agents that write side by side are no damage', async () => {
  const both = merging((writer) =>
    [ask(), ask()].forEach((one) => writer.merge(one.toUIMessageStream({ sendFinish: false }))),
  )
  expect(await resultOf(both)).toMatchObject({ failed: 0, model_calls: { shown: [true, true] } })
})

test("a step's tool that nobody offers fails the request", async () => {
  expect((await resultOf(() => chat(), STEPS)).errors).toEqual(['steps[0] calls write, but the code offers no tools'])
})

const embedded = (count: number) => async () => {
  for (let i = 0; i < count; i++) await ai.embed({ model: gateway.embeddingModel('a/b'), value: 'Hi' })
  return chat()
}

test.for<[string, unknown, unknown, RegExp]>([
  ['20 embeddings for 1', embedded(1), embedded(20), /regressed[^]*number of model calls changed from 2 to 21/],
  [
    'a 425 KB prompt',
    () => chat(),
    () => chat({ instructions: 'tide '.repeat(85_000) }),
    /regressed.*size of the prompts/,
  ],
  ['a prompt that doubles, but is small', () => chat(), () => chat({ instructions: 'tide '.repeat(200) }), /: pass/],
  [
    'plain text for the UI stream',
    () => chat(),
    () => ask().toTextStreamResponse(),
    /not comparable[^]*"ai-sdk" to "text"/,
  ],
  [
    'another model and effort',
    () => chat(),
    () => chat({ model: gateway('x/y'), providerOptions: { x: { reasoningEffort: 'high' } } }),
    /: pass[^]*model changed from openai\/gpt-5 to x\/y[^]*effort changed from none to high/,
  ],
])('%s', async ([, before, after, says]) => expect(await verdictOf(before, after)).toMatch(says))

test("a tool's renamed or added argument passes", async () => {
  const routeOf = (schema: z.ZodObject) => () => chat(withTool(() => 'Done', schema))
  const wider = z.object({ q: z.string(), limit: z.number() })
  expect(await verdictOf(routeOf(z.object({ query: z.string() })), routeOf(wider), STEPS)).toMatch(/: pass/)
  const widest = wider.extend({ language: z.string(), publishedAfter: z.iso.datetime() })
  expect(await verdictOf(routeOf(wider), routeOf(widest), STEPS)).toMatch(/: pass/)
})

test('a scripted rate limit delays the reply by its Retry-After, and a cut fails it', async () => {
  const limited = await resultOf(() => chat(), { steps: [{ fail: { with: 429, retryAfterSeconds: 3, times: 1 } }] })
  expect(limited.metrics.between_calls_ms?.mean).toBe(3000)
  expect(await resultOf(() => chat(), { steps: [{ fail: { with: 'cut' } }] })).toMatchObject({ failed: 2 })
})

test('the AWS SDK, on HTTP/2, has the times of fetch', async () => {
  const credentials = { accessKeyId: 'a', secretAccessKey: 'b' }
  const client = new aws.BedrockRuntimeClient({ endpoint: 'https://127.0.0.1:18441', region: 'us-east-1', credentials })
  async function* pieces() {
    const { stream } = await client.send(new aws.ConverseStreamCommand({ modelId: 'm', messages: [] }))
    for await (const event of stream!) yield new TextEncoder().encode(event.contentBlockDelta?.delta?.text)
  }
  const { errors, metrics } = await resultOf(() => new Response(ReadableStream.from(pieces())))
  expect([errors, metrics.spis_r]).toEqual([undefined, (await resultOf(() => chat())).metrics.spis_r])
})
