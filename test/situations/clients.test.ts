// "Unreadable" agrees with each format's official client: both get the same damaged streams.
import Anthropic from '@anthropic-ai/sdk'
import { GoogleGenAI } from '@google/genai'
import { DefaultChatTransport, readUIMessageStream } from 'ai'
import OpenAI from 'openai'
import { describe, expect, test } from 'vitest'
import { objectionOfClient } from '../../src/dialects/demands.ts'
import { type DialectName, dialects } from '../../src/dialects/index.ts'
import { readerOf } from '../../src/dialects/timed-pieces.ts'
import { listen, model } from '../support/servers.ts'

const TEXT = 'One two.'
const messages = [{ role: 'user', content: 'Hi' }] as any[]
const source = await model({
  workload: { replies: [['One', ' two.']] },
  engine: { firstTokenMs: 1, perPromptTokenMs: 0, tokenMs: 1 },
  steps: [{ textTokens: 2, tool: { name: 'search', input: { q: 1 } } }],
})

/** Each gives the text that its user would be shown. */
const CLIENTS: Partial<Record<DialectName, (url: string) => Promise<unknown>>> = {
  'openai-chat': (baseURL) =>
    new OpenAI({ baseURL, apiKey: 'none', logLevel: 'off' }).chat.completions
      .stream({ model: 'm', messages })
      .finalContent(),
  async 'openai-responses'(baseURL) {
    const stream = new OpenAI({ baseURL, apiKey: 'none', logLevel: 'off' }).responses.stream({
      model: 'm',
      input: 'Hi',
    })
    let text = ''
    await stream.on('response.output_text.delta', ({ snapshot }) => (text = snapshot)).finalResponse()
    return text
  },
  anthropic: (baseURL) =>
    new Anthropic({ baseURL, apiKey: 'none' }).messages.stream({ model: 'm', max_tokens: 9, messages }).finalText(),
  async gemini(baseUrl) {
    const { models } = new GoogleGenAI({ apiKey: 'none', httpOptions: { baseUrl } })
    const chunks = await Array.fromAsync(await models.generateContentStream({ model: 'm', contents: 'Hi' }))
    return chunks.flatMap(({ candidates }) => candidates?.[0].content?.parts?.map(({ text }) => text)).join('')
  },
  async 'ai-sdk'(api) {
    const sending = {
      chatId: 'c',
      messages: [],
      trigger: 'submit-message',
      messageId: undefined,
      abortSignal: undefined,
    } as const
    const stream = await new DefaultChatTransport({ api }).sendMessages({ ...sending, messages: [] })
    const last = (await Array.fromAsync(readUIMessageStream({ stream, terminateOnError: true }))).at(-1)
    return last?.parts.map((part) => (part.type === 'text' && part.state === 'done' ? part.text : '')).join('')
  },
}

const without = (word: string) => (body: string) =>
  body
    .split(/(?<=\n\r?\n)/)
    .filter((event) => !event.includes(word))
    .join('')
const replacing =
  (from: string | RegExp, to = '') =>
  (body: string) =>
    body.replaceAll(from, to)
const before = (event: string) => (body: string) => `data: ${event}\n\n${body}`

const DAMAGES: Record<string, [string, (body: string) => string][]> = {
  'openai-chat': [
    ['no role', replacing('"role":"assistant",')],
    ['no index', replacing('"index":0,"delta"', '"delta"')],
    ["no type of a tool's call", replacing('"type":"function",')],
    ['no id', replacing(/"id":"chatcmpl-\w+",/g)],
    ['an event without choices', before('{"id":"a"}')],
    ['an event with empty choices', before('{"choices":[]}')],
    ['no [DONE]', without('[DONE]')],
  ],
  'openai-responses': [
    ['no response.created', without('response.created')],
    ['no in_progress', without('response.in_progress')],
    ['no item added', without('output_item.added')],
    ['no part added', without('content_part.added')],
    ['no event names', replacing(/^event: .*\n/gm)],
  ],
  anthropic: [
    ['no event names', replacing(/^event: .*\n/gm)],
    ['no message_start', without('message_start')],
    ['no content_block_start', without('content_block_start')],
    ['no message_stop', without('message_stop')],
    ['no ping', without('ping')],
    ['no usage at the end', replacing(/(?<="stop_sequence":null\}),"usage":\{.*?\}/g)],
  ],
  gemini: [
    ['[DONE]', (body) => `${body}data: [DONE]\n\n`],
    ['no CR', replacing('\r')],
  ],
  'ai-sdk': [
    ['an unknown part', before('{"type":"progress"}')],
    ['a data part', before('{"type":"data-progress","data":1}')],
    ['text without an id', replacing(',"id":"0"')],
    ['no text-start', without('text-start')],
    ['no text-end', without('text-end')],
    ['a text-end alone', before('{"type":"text-end","id":"9"}')],
    ['no tool-input-start', without('tool-input-start')],
    ['output for an unknown call', before('{"type":"tool-output-available","toolCallId":"x","output":1}')],
    ['no start', without('"start"')],
    ['no finish', without('"finish"')],
  ],
}

describe.for(Object.keys(CLIENTS) as DialectName[])('%s', async (name) => {
  const dialect = dialects[name]
  const tools = [{ name: 'search', description: '', parameters: {} }]
  const request = { method: 'POST', body: JSON.stringify(dialect.body({ model: 'm', messages, maxTokens: 99, tools })) }
  const whole = await (await fetch(source + dialect.path, request)).text()

  test.for([['nothing', (body: string) => body] as const, ...DAMAGES[name]])('%s', async ([damage, change]) => {
    const body = change(whole)
    expect(body === whole).toBe(damage === 'nothing')
    const url = await listen((_, response) =>
      response.writeHead(200, { 'content-type': 'text/event-stream' }).end(body),
    )
    const shown = await CLIENTS[name]!(url).catch(String)
    const objection = objectionOfClient(dialect, body, 'text/event-stream')
    const { outcome } = readerOf([{ atNs: 0, body }], dialect).close()
    expect(objection === undefined && outcome === 'ok', `${objection}; the client: ${String(shown)}`).toBe(
      shown === TEXT,
    )
  })
})
