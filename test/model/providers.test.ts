// Agents' loops, failures and side calls, through each provider's high-level helpers.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createAnthropic } from '@ai-sdk/anthropic'
import { createGoogleGenerativeAI } from '@ai-sdk/google'
import { createOpenAI } from '@ai-sdk/openai'
import Anthropic from '@anthropic-ai/sdk'
import { betaZodTool } from '@anthropic-ai/sdk/helpers/beta/zod'
import { AnthropicVertex } from '@anthropic-ai/vertex-sdk'
import * as aws from '@aws-sdk/client-bedrock-runtime'
import { GoogleGenAI } from '@google/genai'
import { createGateway, embed, generateText, Output, stepCountIs, streamText, tool } from 'ai'
import { Ollama } from 'ollama'
import OpenAI, { AzureOpenAI } from 'openai'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import type { Step } from '../../src/node.ts'
import { CORPUS } from '../support/process.ts'
import { model } from '../support/servers.ts'

const TEXT = 'Grüße aus 北京.'
const workload = { replies: [['Grüße', ' aus', ' 北京', '.']] }
const modelOf = (steps?: Step[]) =>
  model({ workload, engine: { firstTokenMs: 1, perPromptTokenMs: 0, tokenMs: 1 }, steps })
const plain = await modelOf()
const agent = await modelOf([
  { reasoningTokens: 3, tools: [{ name: 'search', input: { q: '潮' } }, { name: 'clock' }] },
  { tool: { name: 'search', input: { q: 'again' } } },
  {},
])
const CALLS = [{ q: '潮' }, {}, { q: 'again' }]
const messages = [{ role: 'user', content: 'Hi' }] as any[]
const schemas = { search: z.object({ q: z.string() }), clock: z.object({}) }
const settings = (url: string) => ({ baseURL: `${url}/v1`, apiKey: 'none' })

/** Tools that note their inputs. `define` makes one in an SDK's way. */
function toolsOf<T>(define: (name: string, schema: z.ZodObject, run: (input: unknown) => string) => T) {
  const calls: unknown[] = []
  const run = (input: unknown) => (calls.push(input), 'Done')
  return { calls, tools: Object.entries(schemas).map(([name, schema]) => define(name, schema, run)) }
}

const AI_SDK_MODELS: [string, (url: string) => any][] = [
  ['the AI Gateway', (url) => createGateway({ baseURL: `${url}/v4/ai`, apiKey: 'none' })('openai/gpt-5')],
  ['OpenAI Responses', (url) => createOpenAI(settings(url))('gpt-5')],
  ['OpenAI chat', (url) => createOpenAI(settings(url)).chat('gpt-5')],
  ['Anthropic', (url) => createAnthropic(settings(url))('claude-haiku-4-5')],
  ['Gemini', (url) => createGoogleGenerativeAI(settings(url))('gemini-3-flash-preview')],
]

describe.concurrent.for(AI_SDK_MODELS)('the AI SDK on %s', ([, modelAt]) => {
  test('runs parallel calls and a second round, without a warning', async () => {
    const { calls, tools } = toolsOf((name, inputSchema, execute) => [name, tool({ inputSchema, execute })])
    const reply = streamText({
      model: modelAt(agent),
      messages,
      tools: Object.fromEntries(tools),
      stopWhen: stepCountIs(5),
    })
    expect([await reply.text, calls]).toEqual([TEXT, CALLS])
    expect((await reply.steps).flatMap(({ warnings }) => warnings ?? [])).toEqual([])
  })

  test('obeys the choice of tool', async () => {
    const tools = { search: tool({ inputSchema: schemas.search }), clock: tool({ inputSchema: schemas.clock }) }
    const callsOf = async (url: string, toolChoice: any) =>
      (await generateText({ model: modelAt(url), messages, tools, toolChoice })).toolCalls.map(
        ({ toolName }) => toolName,
      )
    expect(await callsOf(plain, 'required')).toEqual(['search'])
    expect(await callsOf(plain, { type: 'tool', toolName: 'clock' })).toEqual(['clock'])
    expect(await callsOf(agent, 'none')).toEqual([])
  })

  test('gets valid JSON, as long as the step says', async () => {
    const schema = z.object({
      at: z.iso.datetime(),
      id: z.uuid(),
      mail: z.email(),
      code: z.string().regex(/^(?:EU|US)-[A-Z]{2}\d{3,}$/),
      share: z.number().gt(0).lt(1),
      dozens: z.int().multipleOf(12).min(20),
      story: z.string(),
    })
    const output = Output.object({ schema })
    const reply = streamText({ model: modelAt(await modelOf([{ textTokens: 300 }])), messages, output })
    expect((await reply.text).length).toBeGreaterThan(1150)
    // Some providers' clients leave constraints out of the schema that they send.
    expect(JSON.parse(await reply.text)).toMatchObject({ at: '2025-01-01T00:00:00Z' })
  })

  test.for(['error', 'reset'] as const)('hears of an %s midway', async (how) => {
    const errors: unknown[] = []
    const onError = (error: unknown) => void errors.push(error)
    await streamText({ model: modelAt(await modelOf([{ fail: { with: how } }])), messages, onError }).consumeStream({
      onError,
    })
    expect(errors.length).toBeGreaterThan(0)
  })

  test('waits out a rate limit', async () => {
    const url = await modelOf([{ fail: { with: 429, retryAfterSeconds: 0, times: 1 } }])
    await expect(generateText({ model: modelAt(url), prompt: 'Once', maxRetries: 0 })).rejects.toThrow(/on purpose/)
    expect((await generateText({ model: modelAt(url), messages })).text).toBe(TEXT)
  })
})

test("Anthropic's toolRunner, whose follow-up has only the results", async () => {
  const { calls, tools } = toolsOf((name, inputSchema, run) =>
    betaZodTool({ name, description: name, inputSchema, run }),
  )
  const client = new Anthropic({ baseURL: agent, apiKey: 'none' })
  const last = await client.beta.messages.toolRunner({
    model: 'm',
    max_tokens: 99,
    messages,
    tools,
    stream: true,
    max_iterations: 5,
  })
  expect([last.content, calls]).toMatchObject([[{ text: TEXT }], CALLS])
})

test("OpenAI's runTools, with ids that differ", async () => {
  const { calls, tools } = toolsOf((name, _, run): any => ({
    type: 'function',
    function: { name, function: run, parse: JSON.parse },
  }))
  const runner = new OpenAI(settings(agent)).chat.completions.runTools({ model: 'm', messages, tools, stream: true })
  expect([await runner.finalContent(), calls]).toEqual([TEXT, CALLS])
  expect(new Set(runner.allChatCompletions().map(({ id }) => id)).size).toBe(3)
})

test('Responses gives a summary of its reasoning only when asked', async () => {
  const client = new OpenAI(settings(await modelOf([{ reasoningTokens: 3 }])))
  const summaryOf = async (reasoning?: object) =>
    ((await client.responses.stream({ model: 'm', input: 'Hi', reasoning }).finalResponse()).output[0] as any).summary
      .length
  expect([await summaryOf(), await summaryOf({ summary: 'auto' })]).toEqual([0, 1])
})

test('Azure opens with empty choices', async () => {
  const client = new AzureOpenAI({ endpoint: plain, apiKey: 'none', apiVersion: '2025-01-01' })
  const [first] = await Array.fromAsync(await client.chat.completions.create({ model: 'm', messages, stream: true }))
  expect(first).toMatchObject({ choices: [], prompt_filter_results: [{}] })
})

test('Claude on Vertex', async () => {
  const authClient: any = { getRequestHeaders: () => new Headers() }
  const client = new AnthropicVertex({ baseURL: `${plain}/v1`, region: 'global', projectId: 'p', authClient })
  expect(await client.messages.stream({ model: 'claude', max_tokens: 9, messages }).finalMessage()).toMatchObject({
    model: 'claude',
    content: [{ text: TEXT }],
  })
  expect((await client.messages.countTokens({ model: 'claude', messages })).input_tokens).toBeGreaterThan(0)
})

describe('Bedrock', () => {
  const clientOf = (endpoint: string) =>
    new aws.BedrockRuntimeClient({
      endpoint,
      region: 'us-east-1',
      maxAttempts: 1,
      credentials: { accessKeyId: 'a', secretAccessKey: 'b' },
    })
  const input: any = { modelId: 'anthropic.claude:0', messages: [{ role: 'user', content: [{ text: 'Hi' }] }] }
  const eventsOf = async (url: string, more = {}) =>
    Array.fromAsync((await clientOf(url).send(new aws.ConverseStreamCommand({ ...input, ...more }))).stream!)

  test('Converse, streamed and whole, with tools', async () => {
    expect((await eventsOf(plain)).map((event) => event.contentBlockDelta?.delta?.text).join('')).toBe(TEXT)
    const toolConfig = {
      tools: Object.keys(schemas).map((name) => ({ toolSpec: { name, inputSchema: { json: {} } } })),
    }
    const events = await eventsOf(agent, { toolConfig })
    expect(events.flatMap((event) => event.contentBlockStart?.start?.toolUse?.name ?? [])).toEqual(['search', 'clock'])
    expect(events.slice(-2)).toMatchObject([{ messageStop: { stopReason: 'tool_use' } }, { metadata: { usage: {} } }])
    const { output } = await clientOf(agent).send(new aws.ConverseCommand({ ...input, toolConfig }))
    expect(output?.message?.content).toMatchObject([{ reasoningContent: {} }, { toolUse: { input: CALLS[0] } }, {}])
  })

  test("Claude's own events", async () => {
    const body = JSON.stringify({ messages, max_tokens: 9 })
    const reply = await clientOf(plain).send(new aws.InvokeModelWithResponseStreamCommand({ modelId: 'm', body }))
    const events = await Array.fromAsync(reply.body!, ({ chunk }) => JSON.parse(new TextDecoder().decode(chunk!.bytes)))
    expect(events.map(({ delta }) => delta?.text).join('')).toBe(TEXT)
  })

  test('its errors', async () => {
    await expect(eventsOf(await modelOf([{ fail: { with: 429 } }]))).rejects.toThrow(aws.ThrottlingException)
    await expect(eventsOf(await modelOf([{ fail: { with: 'error' } }]))).rejects.toThrow(aws.ModelStreamErrorException)
  })
})

test('embeddings and token counts have their own shapes', async () => {
  const google = new GoogleGenAI({ apiKey: 'none', httpOptions: { baseUrl: plain } })
  const gateway = createGateway({ baseURL: `${plain}/v4/ai`, apiKey: 'none' })
  const vectors = [
    (await new OpenAI(settings(plain)).embeddings.create({ model: 'm', input: 'Hi' })).data[0].embedding,
    (await google.models.embedContent({ model: 'm', contents: 'Hi' })).embeddings?.[0].values,
    (await new Ollama({ host: plain }).embed({ model: 'm', input: 'Hi' })).embeddings[0],
    (await embed({ model: gateway.embeddingModel('a/b'), value: 'Hi' })).embedding,
  ]
  expect(vectors.map((vector) => Math.hypot(...vector!))).toEqual([1, 1, 1, 1])
  expect((await google.models.countTokens({ model: 'm', contents: 'Hi' })).totalTokens).toBeGreaterThan(0)
})

describe.skipIf(!CORPUS)('our events are of the kinds that were captured from', () => {
  const eventsIn = (body: string) => [...body.matchAll(/^(?:data: )?(\{.*)/gm)].map(([, json]) => JSON.parse(json))
  const pathsOf = (value: any, path = ''): string[] => {
    if (typeof value !== 'object' || value === null) return [path]
    return Object.entries(value).flatMap(([key, part]) => pathsOf(part, Array.isArray(value) ? path : `${path}.${key}`))
  }
  const tools = [{ name: 'json', input_schema: {} }]
  const calling = { textTokens: 4, tool: { name: 'json', input: { elements: [{ location: 'x' }] } } }

  test.for<[string, string, Step, object]>([
    ['anthropic/anthropic-json-tool.2.chunks.txt', '/v1/messages', calling, { tools }],
    ['anthropic/haiku-thinking.sse', '/v1/messages', { reasoningTokens: 2 }, {}],
    ['gemini/google-text.chunks.txt', '/m:streamGenerateContent', { reasoningTokens: 2 }, {}],
    ['openai-responses/gpt-5-nano.sse', '/v1/responses', { reasoningTokens: 2 }, {}],
    ['openai-chat/azure-model-router.1.chunks.txt', '/openai/deployments/m/chat/completions', {}, {}],
    ['ollama/qwen3.5-thinking.ndjson', '/api/chat', { reasoningTokens: 2 }, {}],
  ])('%s', async ([file, path, step, more]) => {
    const body = JSON.stringify({ stream: true, ...more })
    const ours = eventsIn(await (await fetch((await modelOf([step])) + path, { method: 'POST', body })).text())
    const theirs = eventsIn(readFileSync(join(CORPUS, 'streams', file), 'utf8'))
    const kindsOf = (events: any[]) => new Set(events.map(({ type, delta }) => `${type} ${delta?.type}`))
    expect(kindsOf(ours)).toEqual(kindsOf(theirs))
    const fields = new Set(theirs.flatMap((event) => pathsOf(event)))
    expect(ours.flatMap((event) => pathsOf(event)).filter((field) => !fields.has(field))).toEqual([])
  })
})
