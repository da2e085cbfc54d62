// The stand-in model, read by each provider's own SDK.
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import Anthropic from '@anthropic-ai/sdk'
import { GoogleGenAI } from '@google/genai'
import { DefaultChatTransport, readUIMessageStream, streamText } from 'ai'
import { Ollama } from 'ollama'
import OpenAI from 'openai'
import { describe, expect, test } from 'vitest'
import { dialects } from '../../src/dialects/index.ts'
import { serve } from '../../src/probe/index.ts'
import { recordOf } from '../support/records.ts'
import { model, probed, textOf } from '../support/servers.ts'

const REPLY = ['Grüße', ' aus', ' 北京', '.\n']
const TEXT = REPLY.join('')
const input = { q: '潮汐 tides' }
const workload = { replies: [REPLY] }
const engine = { firstTokenMs: 1, perPromptTokenMs: 0, tokenMs: 1 }
const plain = await model({ workload, engine })
const agent = await model({
  workload,
  engine,
  steps: [{ reasoningTokens: 3, textTokens: 4, tool: { name: 'search', input } }, {}],
})
const messages = [{ role: 'user', content: 'Hi' }] as any[]

describe.concurrent('openai', () => {
  const [client, agentClient] = [plain, agent].map((url) => new OpenAI({ baseURL: `${url}/v1`, apiKey: 'none' }))

  test('chat, with usage only when it is asked for', async () => {
    const chat = (more = {}) => client.chat.completions.stream({ model: 'm', messages, ...more }).finalChatCompletion()
    expect(await chat()).toMatchObject({ model: 'm', choices: [{ message: { content: TEXT }, finish_reason: 'stop' }] })
    expect((await chat()).usage).toBeUndefined()
    expect(await chat({ stream_options: { include_usage: true }, max_tokens: 2 })).toMatchObject({
      choices: [{ finish_reason: 'length' }],
      usage: { completion_tokens: 2 },
    })
  })

  test('a tool call, and the step that its result starts', async () => {
    const tools = [{ type: 'function', function: { name: 'search' } }] as any[]
    const first = await agentClient.chat.completions.stream({ model: 'm', messages, tools }).finalChatCompletion()
    const { message } = first.choices[0]
    expect(first.choices[0]).toMatchObject({
      finish_reason: 'tool_calls',
      message: { tool_calls: [{ function: { name: 'search', arguments: JSON.stringify(input) } }] },
    })
    const answered = [...messages, message, { role: 'tool', tool_call_id: message.tool_calls![0].id, content: 'Yes' }]
    expect(
      (await agentClient.chat.completions.create({ model: 'm', messages: answered, tools })).choices,
    ).toMatchObject([{ finish_reason: 'stop', message: { content: TEXT } }])
  })

  test('responses, completions, models and a call that does not stream', async () => {
    expect(
      (
        await agentClient.responses
          .stream({ model: 'm', input: 'Hi', tools: [{ type: 'function', name: 'search' } as any] })
          .finalResponse()
      ).output,
    ).toMatchObject([
      { type: 'reasoning' },
      { content: [{ text: TEXT }] },
      { type: 'function_call', name: 'search', arguments: JSON.stringify(input) },
    ])
    expect(await client.responses.create({ model: 'm', input: 'Hi', max_output_tokens: 2 })).toMatchObject({
      status: 'incomplete',
      output_text: 'A short',
    })
    const chunks = await Array.fromAsync(await client.completions.create({ model: 'm', prompt: 'Hi', stream: true }))
    expect(chunks.map(({ choices }) => choices[0]?.text).filter(Boolean)).toEqual(REPLY)
    expect((await client.models.list()).data).toMatchObject([{ id: 'streamfeel' }])
  })
})

test('@anthropic-ai/sdk', async () => {
  const client = new Anthropic({ baseURL: agent, apiKey: 'none' })
  const tools = [{ name: 'search', input_schema: { type: 'object' } }] as any[]
  expect(await client.messages.stream({ model: 'm', max_tokens: 99, messages, tools }).finalMessage()).toMatchObject({
    stop_reason: 'tool_use',
    content: [
      { type: 'thinking', signature: expect.any(String) },
      { text: TEXT },
      { type: 'tool_use', name: 'search', input },
    ],
    usage: { output_tokens: 11 },
  })
  const plainClient = new Anthropic({ baseURL: plain, apiKey: 'none' })
  expect(await plainClient.messages.create({ model: 'm', max_tokens: 2, messages })).toMatchObject({
    stop_reason: 'max_tokens',
    content: [{ text: 'A short' }],
  })
  expect((await client.models.list()).data).toMatchObject([{ id: 'streamfeel' }])
})

test('@google/genai, both APIs', async () => {
  const client = new GoogleGenAI({ apiKey: 'none', httpOptions: { baseUrl: agent } })
  const config = { tools: [{ functionDeclarations: [{ name: 'search' }] }] }
  const chunks = await Array.fromAsync(
    await client.models.generateContentStream({ model: 'm', contents: 'Hi', config }),
  )
  const parts = chunks.flatMap(({ candidates }) => candidates![0].content!.parts!)
  expect(parts.map(({ text, thought }) => (thought ? '' : text)).join('')).toBe(TEXT)
  expect(chunks.flatMap((chunk) => chunk.functionCalls ?? [])).toMatchObject([{ name: 'search', args: input }])
  expect(chunks.at(-1)).toMatchObject({
    candidates: [{ finishReason: 'STOP' }],
    usageMetadata: { thoughtsTokenCount: 3, candidatesTokenCount: 8 },
  })
  expect(
    (await client.models.generateContent({ model: 'm', contents: 'Hi', config: { maxOutputTokens: 2 } })).candidates,
  ).toMatchObject([{ finishReason: 'MAX_TOKENS' }])
  expect((await client.models.list()).page).toMatchObject([{ name: 'models/streamfeel' }])

  const events: any[] = await Array.fromAsync(
    await client.interactions.create({
      model: 'm',
      input: 'Hi',
      stream: true,
      tools: [{ type: 'function', name: 'search' }],
    }),
  )
  expect(events.map(({ delta }) => delta?.text ?? '').join('')).toBe(TEXT)
  expect(events.map(({ delta }) => delta?.arguments ?? '').join('')).toBe(JSON.stringify(input))
  expect(events.at(-1).interaction).toMatchObject({ status: 'requires_action', usage: { total_thought_tokens: 3 } })
})

test('ollama', async () => {
  const client = new Ollama({ host: agent })
  const chat = await Array.fromAsync(
    await client.chat({
      model: 'm',
      messages,
      stream: true,
      tools: [{ type: 'function', function: { name: 'search' } }],
    }),
  )
  expect(chat.map(({ message }) => message.content).join('')).toBe(TEXT)
  expect(chat.flatMap(({ message }) => message.tool_calls ?? [])).toMatchObject([
    { function: { name: 'search', arguments: input } },
  ])
  const generated = await Array.fromAsync(
    await new Ollama({ host: plain }).generate({ model: 'm', prompt: 'Hi', stream: true, options: { num_predict: 2 } }),
  )
  expect([generated.map(({ response }) => response).join(''), generated.at(-1)]).toMatchObject([
    'Grüße aus',
    { done_reason: 'length', eval_count: 2 },
  ])
  expect((await client.list()).models).toMatchObject([{ name: 'streamfeel' }])
})

test('the AI SDK, as a model and as a chat route', async () => {
  const provider = createOpenAICompatible({ name: 'replay', baseURL: `${plain}/v1` })
  expect(await streamText({ model: provider('m'), prompt: 'Hi' }).text).toBe(TEXT)
  const transport = new DefaultChatTransport({ api: `${agent}/ai-sdk` })
  const stream = await transport.sendMessages({
    chatId: 'c',
    messages: [],
    trigger: 'submit-message',
    messageId: undefined,
    abortSignal: undefined,
  })
  expect((await Array.fromAsync(readUIMessageStream({ stream }))).at(-1)?.parts).toMatchObject([
    { type: 'reasoning' },
    { text: TEXT },
    { type: 'tool-search', input },
  ])
})

test.for(Object.entries(dialects))('the probe reads it in %s', async ([dialect, { path, carriesTools, body }]) => {
  const tools = [{ name: 'search', description: '', parameters: {} }]
  const offer = { ...body({ model: 'm', messages, maxTokens: 99, tools, wantsReasoning: true }) }
  const { record } = await probed((carriesTools ? agent : plain) + path, { dialect, body: offer })
  expect([record.outcome, textOf(record)]).toEqual(['ok', TEXT])
  expect(textOf(record, 'tool').endsWith(JSON.stringify(input))).toBe(carriesTools ?? false)
  expect(textOf(record, 'reasoning') !== '').toBe(carriesTools ?? false)
})

test('it replays records, never early, with their reasoning and their lone tool calls', async () => {
  const call = {
    tokens: recordOf([10, 20], ['Hm', '{"a":1}']).tokens.map(
      (token, i) => ({ ...token, kind: i ? 'tool' : 'reasoning' }) as const,
    ),
  }
  const { records } = await probed(await model({ trace: [recordOf([300, 320, 700], ['a', ' b', ' c']), call] }), {
    requests: 2,
  })
  expect([textOf(records[0]), textOf(records[1], 'reasoning'), textOf(records[1], 'tool')]).toEqual([
    'a b c',
    'Hm',
    'tool{"a":1}',
  ])
  expect(records[0].tokens.map(({ elapsed_ns }, i) => elapsed_ns >= [299e6, 319e6, 699e6][i])).toEqual([
    true,
    true,
    true,
  ])
})

test.for<[unknown, RegExp]>([
  [[], /steps must be a list/],
  [[{ textToken: 1 }], /Did you mean "textTokens"/],
  [[{}, {}], /steps\[0\] calls no tool/],
  [[{ tool: {} }], /needs a name/],
  [[{ tool: { name: 'a' }, tools: [] }], /either a tool or a list/],
  [[{ fail: { with: 'cutt' } }], /Did you mean "cut"/],
  [[{ fail: { with: 200 } }], /from 400 to 599/],
  [[{ reasoningTokens: 1e9 }], /whole number from 0/],
])('the steps %j are refused', ([steps, message]) => expect(serve({ steps } as never)).rejects.toThrow(message))
