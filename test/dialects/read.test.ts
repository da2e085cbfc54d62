import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { analyze, type TimingRecord } from '../../src/index.ts'
import { dialects, resolveDialect } from '../../src/dialects/index.ts'
import { describeEnding, ReplyReader } from '../../src/dialects/reply-reader.ts'
import { checkRecord } from '../../src/record/record.ts'
import { CORPUS } from '../support/process.ts'
import { jsonLines, SEEDED } from '../support/records.ts'
import { delta, DONE, END_SIGNAL, event, finish, textOf, written } from '../support/servers.ts'

/** Reads the pieces of a body, each at its time in milliseconds. */
function read(dialect: string, ...pieces: [number, string | Buffer][]): TimingRecord {
  const reader = new ReplyReader(dialects[dialect])
  for (const [ms, piece] of pieces) reader.push(Buffer.from(piece), ms * 1e6)
  const ending = reader.close()
  return {
    outcome: ending.outcome,
    error: describeEnding(ending, (text) => text) || undefined,
    tokens: reader.tokens,
    usage: reader.counts,
  }
}
const split = (bytes: Buffer, size: number) =>
  Array.from({ length: Math.ceil(bytes.length / size) }, (_, i): [number, Buffer] => [
    i,
    bytes.subarray(i * size, (i + 1) * size),
  ])
const chat = (fields: object) => event({ choices: [{ delta: fields }] })
const mean = (record: TimingRecord, id: 'ttft_ms') => analyze([record]).metrics[id]?.mean

describe('faults that tools in this field are known for', () => {
  test('a role or start event is no first token', () => {
    for (const name of Object.keys(dialects)) {
      const { open, tokens, close } = written(name, ['Hi'])
      const record = read(name, [10, open], [500, tokens[0]], [600, close])
      expect([name, mean(record, 'ttft_ms'), record.tokens.length]).toEqual([name, 500, 1])
    }
  })

  test('reasoning is a first token, but nothing to read', () => {
    const { metrics } = analyze([
      read('openai-chat', [100, chat({ reasoning_content: 'Hm' })], [2000, delta('Hi') + DONE]),
    ])
    expect(metrics).toMatchObject({ ttft_ms: { mean: 100 }, ttfo_ms: { mean: 2000 }, ttrc_ms: { mean: 2000 } })
  })

  test('a lone tool call is no failure', () => {
    const record = read('openai-chat', [100, chat({ tool_calls: [{ function: { arguments: '{}' } }] }) + DONE])
    expect(analyze([record])).toMatchObject({ failed: 0, metrics: { ttft_ms: { mean: 100 }, spis: null } })
  })

  test('four tokens in one event', () => {
    const record = read(
      'openai-chat',
      [100, delta('a')],
      [140, delta(' b c d e')],
      [200, event({ choices: [], usage: { completion_tokens: 5 } }) + DONE],
    )
    expect(analyze([record]).metrics).toMatchObject({
      itl_ms: { mean: 40 },
      tpot_ms: { mean: 10 },
      total_ms: { mean: 140 },
    })
  })

  test.for([
    ['openai-chat', event({ error: { message: 'boom' } }) + DONE],
    ['openai-completions', event({ error: 'boom' }) + DONE],
    ['openai-responses', event({ type: 'error', message: 'boom' })],
    ['openai-responses', event({ type: 'response.failed', response: { error: { message: 'boom' } } })],
    ['anthropic', `event: error\n${event({ type: 'error', error: { type: 'overloaded_error', message: 'boom' } })}`],
    ['gemini', '{\r\n  "error": {\r\n    "message": "boom"\r\n  }\r\n}\r\n'],
    ['ollama', '{"error":"boom"}'],
    ['ai-sdk', event({ type: 'error', errorText: 'boom' }) + DONE],
  ])('%s: an error inside a 200, or a close with no end signal, keeps the token', ([name, error]) => {
    const token = written(name, ['Hi', '!']).tokens[0]
    for (const size of [1, 7, 1000]) {
      expect(read(name, ...split(Buffer.from(token + error), size))).toMatchObject({
        outcome: 'error',
        error: 'boom',
        tokens: [{ text: 'Hi' }],
      })
    }
    expect(read(name, [1, token + token.slice(0, 20)])).toMatchObject({
      outcome: 'truncated',
      tokens: [{ text: 'Hi' }],
    })
  })

  test('comments, keep-alives and unknown events are ignored, but a broken event is not', () => {
    const noise = ': hello\n\nevent: ping\ndata: ping\n\ndata:\n\ndata: {"type":"new"}\n\n'
    expect(read('openai-chat', [1, noise + delta('a') + noise + DONE])).toMatchObject({
      outcome: 'ok',
      tokens: [{ text: 'a' }],
    })
    expect(read('openai-chat', [1, `${delta('a')}data: {"choices":[\n\n${DONE}`])).toMatchObject({ outcome: 'error' })
  })

  test('any text is intact at any split of its bytes, with CRLF too', async () => {
    const pieces = fc.array(fc.string({ unit: 'grapheme', minLength: 1 }), { minLength: 1 })
    await fc.assert(
      fc.property(
        fc.constantFrom(...Object.keys(dialects)),
        pieces,
        fc.integer({ min: 1, max: 9 }),
        (name, texts, size) => {
          const { open, tokens, close } = written(name, texts)
          const body = open + tokens.join('') + close
          const record = read(name, ...split(Buffer.from(name === 'text' ? body : body.replaceAll('\n', '\r\n')), size))
          expect([record.outcome, textOf(record)]).toEqual(['ok', texts.join('')])
        },
      ),
      SEEDED,
    )
  })
})

test('whatever JSON a server sends, the result is a valid record', async () => {
  const key = fc.constantFrom(
    ...'choices delta content usage completion_tokens candidates parts text type message response output tool_calls function done usageMetadata thinking'.split(
      ' ',
    ),
  )
  const value = fc.anything({ key, maxDepth: 4, maxKeys: 4 })
  await fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(dialects)),
      fc.array(value),
      fc.string({ unit: 'binary' }),
      (name, values, junk) => {
        const body = values.map((item) => (name === 'ollama' ? `${JSON.stringify(item)}\n` : event(item))).join('')
        const record = read(name, [1, body], [2, junk])
        checkRecord(record)
        expect(record.error).not.toBe('an event cannot be read')
      },
    ),
    { ...SEEDED, numRuns: 1000 },
  )
})

test('an endless stream is cut at the limit', () => {
  const record = read(
    'openai-chat',
    ...Array.from({ length: 21 }, (): [number, string] => [1, delta('a').repeat(10_000)]),
  )
  expect([record.outcome, record.error]).toEqual(['truncated', expect.stringContaining('over the limit')])
})

describe.skipIf(!CORPUS)("providers' real streams", () => {
  const files = CORPUS
    ? readdirSync(join(CORPUS, 'streams'), { recursive: true, encoding: 'utf8' }).filter((name) => /\/.*\./.test(name))
    : []
  // A second, plain reading of where each provider puts its text.
  const plainText: Record<string, (event: any) => unknown> = {
    'openai-chat': ({ choices }) =>
      [choices?.[0]?.delta?.content].flat().map((part) => part?.text ?? (part?.type ? '' : part)),
    'openai-completions': ({ choices }) => choices[0]?.text,
    'openai-responses': (item) => (item.type === 'response.output_text.delta' ? item.delta : ''),
    anthropic: (item) => (item.delta?.type === 'text_delta' ? item.delta.text : ''),
    gemini: ({ candidates }) => candidates[0].content.parts.map((part: any) => (part.thought ? '' : part.text)),
    ollama: ({ message }) => message.content,
  }

  test.for(files)('%s', (file) => {
    const folder = file.split('/')[0]
    const name = folder in plainText && !file.includes('compat') ? folder : 'openai-chat'
    const raw = readFileSync(join(CORPUS, 'streams', file), 'utf8')
    const body = file.endsWith('.txt') ? raw.replaceAll(/^(.+)$/gm, 'data: $1\n') : raw
    const events = [...raw.matchAll(/^(?:data: )?(\{.*)$/gm)].map(([, json]) => JSON.parse(json))
    const expected = events.flatMap(plainText[name]).join('')
    for (const size of [1, 2, 3, 61, 1e6]) {
      const record = read(name, ...split(Buffer.from(body), size))
      expect(textOf(record)).toBe(expected)
      expect(record.outcome).toBe(file.includes('error') ? 'error' : 'ok')
      if (/reasoning|thinking/.test(file)) expect(textOf(record, 'reasoning')).not.toBe('')
      if (/"tool_calls":\[|functionCall|input_json/.test(raw)) expect(textOf(record, 'tool')).not.toBe('')
    }
  })
})

describe('how a reply ends', () => {
  const part = (type: string, fields = {}) => event({ type, id: 't', ...fields })
  const aiText = (text: string) => part('text-start') + part('text-delta', { delta: text })
  const hi = (dialect: string) => written(dialect, ['Hi']).tokens[0]
  const incomplete = (reason: string) =>
    event({ type: 'response.incomplete', response: { incomplete_details: { reason } } })
  const stopped = (stop_reason: string) =>
    event({ type: 'message_delta', delta: { stop_reason } }) + event({ type: 'message_stop' })

  test.for<[string, string, string, RegExp?]>([
    ['ai-sdk', part('finish', { finishReason: 'interrupted' }) + END_SIGNAL, 'truncated', /interrupted/],
    ['ai-sdk', part('finish', { finishReason: 'content-filter' }), 'error', /content-filter/],
    ['ai-sdk', END_SIGNAL, 'truncated'],
    ['ai-sdk', part('text-end', { id: '0' }) + END_SIGNAL, 'ok'],
    ['openai-chat', finish('content_filter') + END_SIGNAL, 'error', /stopped: content_filter/],
    ['openai-chat', finish('a_reason_from_next_year') + END_SIGNAL, 'error', /a_reason_from_next_year/],
    ['openai-chat', END_SIGNAL, 'truncated', /no finish reason/],
    ['openai-chat', event({ choices: [], usage: { completion_tokens: 1 } }) + END_SIGNAL, 'ok'],
    ['openai-chat', finish('length') + END_SIGNAL, 'ok'],
    ['openai-responses', incomplete('content_filter'), 'error', /content_filter/],
    ['openai-responses', incomplete('max_output_tokens'), 'ok'],
    ['gemini', event({ candidates: [{ finishReason: 'SAFETY' }] }), 'error', /SAFETY/],
    ['gemini', event({ candidates: [{ finishReason: 'RECITATION' }] }), 'error', /RECITATION/],
    ['gemini-interactions', event({ event_type: 'interaction.completed', interaction: { status: 'failed' } }), 'error'],
    ['anthropic', stopped('refusal'), 'error', /refusal/],
    ['anthropic', stopped('server_timeout'), 'error', /server_timeout/],
    ['anthropic', stopped('max_tokens'), 'ok'],
    ['anthropic', event({ type: 'message_stop' }), 'truncated'],
  ])('%s, then %j, is %s', ([dialect, ending, outcome, error]) => {
    const record = read(dialect, [1, hi(dialect) + ending])
    expect([record.outcome, textOf(record)]).toEqual([outcome, 'Hi'])
    if (error) expect(record.error).toMatch(error)
  })

  test('the limit, reached while the model still reasons, names its flag', () => {
    for (const thought of [chat({ reasoning_content: 'Hm' }), delta('<think>Hm')]) {
      expect(read('openai-chat', [1, thought + finish('length') + END_SIGNAL]).error).toMatch(/--max-tokens/)
    }
  })

  test('the only choice counts whatever its index, and a second one never does', () => {
    const choice = (index: number, content: string) =>
      event({ choices: [{ index, delta: { content }, finish_reason: 'stop' }] })
    expect(textOf(read('openai-chat', [1, choice(1, 'a') + choice(0, 'X') + choice(1, 'b')]))).toBe('ab')
  })

  test('think tags are reasoning wherever the events are cut, but only at the start', () => {
    const content = '\n<think>Let me see</think>\n\nIt is <think>ing'
    for (const size of [1, 2, 5, 99]) {
      const pieces = content.match(new RegExp(`.{1,${size}}`, 'gs'))!
      const record = read('openai-chat', ...pieces.map((text, i): [number, string] => [i, delta(text)]), [99, DONE])
      expect([textOf(record, 'reasoning'), textOf(record)]).toEqual(['Let me see', 'It is <think>ing'])
      checkRecord(record)
    }
  })

  test("the AI SDK's text counts as its client shows it", () => {
    expect(read('ai-sdk', [1, part('text-delta', { delta: 'Hi' }) + part('finish')])).toMatchObject({
      outcome: 'error',
    })
    const redone = [
      aiText('Kept. '),
      part('start-step'),
      aiText('Draft'),
      part('reset-step'),
      aiText('Final'),
      part('finish'),
    ]
    expect(textOf(read('ai-sdk', [1, redone.join('')]))).toBe('Kept. Final')
  })
})

test("a format of the user's own, in NDJSON and in named events", () => {
  const lines = [{ type: 'status' }, { type: 'token', content: 'Hi' }, { type: 'note', content: 'X' }, { type: 'done' }]
  const format = {
    framing: 'ndjson',
    text: 'content when type=token',
    status: 'when type=status',
    end: 'when type=done',
  } as const
  const readAs = (described: object, body: string) => {
    const reader = new ReplyReader(resolveDialect(described as never))
    reader.pushText(body, 5)
    return [reader.close().outcome, textOf(reader), reader.statusNs]
  }
  expect(readAs(format, jsonLines(lines))).toEqual(['ok', 'Hi', [5]])
  expect(readAs(format, jsonLines(lines.slice(0, 3)))[0]).toBe('truncated')
  expect(readAs({ text: 'data when event=token' }, 'event: token\ndata: Hi\n\ndata: X\n\n')).toEqual(['ok', 'Hi', []])
  expect(readAs({ text: (item: any) => item.a?.[0] }, event({ a: ['Hi'] }) + END_SIGNAL)).toEqual(['ok', 'Hi', []])
  expect(() => resolveDialect({ text: 'a b' })).toThrow(/must be a path/)
})

describe('tool calls whose deltas interleave each keep their own input', () => {
  const chatCall = (call: object) => ({ choices: [{ delta: { tool_calls: [call] } }] })
  const formats: Record<string, [(i: number, name: string) => object, (i: number, text: string) => object]> = {
    'openai-chat': [
      (index, name) => chatCall({ index, id: name, function: { name, arguments: '' } }),
      (index, text) => chatCall({ index, function: { arguments: text } }),
    ],
    'openai-responses': [
      (output_index, name) => ({ type: 'response.output_item.added', output_index, item: { name } }),
      (output_index, text) => ({ type: 'response.function_call_arguments.delta', output_index, delta: text }),
    ],
    anthropic: [
      (index, name) => ({ type: 'content_block_start', index, content_block: { name } }),
      (index, partial_json) => ({ type: 'content_block_delta', index, delta: { partial_json } }),
    ],
    'gemini-interactions': [
      (index, name) => ({ event_type: 'step.start', index, step: { type: 'function_call', name } }),
      (index, text) => ({ event_type: 'step.delta', index, delta: { type: 'arguments_delta', arguments: text } }),
    ],
    'ai-sdk': [
      (i, toolName) => ({ type: 'tool-input-start', toolCallId: `c${i}`, toolName }),
      (i, inputTextDelta) => ({ type: 'tool-input-delta', toolCallId: `c${i}`, inputTextDelta }),
    ],
  }
  const callsIn = (dialect: string, events: object[]) => {
    const reader = new ReplyReader(dialects[dialect])
    reader.pushText(events.map(event).join(''), 1)
    return reader.toolCalls
  }
  const BOTH = [
    { name: 'a', arguments: '[1]' },
    { name: 'b', arguments: '[2]' },
  ]

  test.for(Object.entries(formats))('%s', ([dialect, [begin, more]]) => {
    const events = [begin(0, 'a'), begin(1, 'b'), more(0, '[1'), more(1, '[2'), more(0, ']'), more(1, ']')]
    expect(callsIn(dialect, events)).toEqual(BOTH)
  })

  test('also where a server repeats the name, and gives every call the index 0', () => {
    const pieces = [
      ['a', '[1'],
      ['a', ']'],
      ['b', '[2]'],
    ]
    const events = pieces.map(([name, text]) => chatCall({ index: 0, id: name, function: { name, arguments: text } }))
    expect(callsIn('openai-chat', events)).toEqual(BOTH)
  })
})

test("the AI SDK's finish reason `other` and a lone tool-input-error are no failures", () => {
  const finished = event({ type: 'finish', finishReason: 'other' }) + END_SIGNAL
  const invalid = event({ type: 'tool-input-error', toolCallId: 'c', toolName: 'search', input: {}, errorText: 'No' })
  const records = [written('ai-sdk', ['Hi']).tokens[0], invalid].map((part) => read('ai-sdk', [1, part + finished]))
  expect(analyze(records)).toMatchObject({ requests: 2, failed: 0 })
})

test("Gemini's requires_continuation is a normal hop, and the next one can still be cut off", () => {
  const text = event({ event_type: 'step.delta', delta: { type: 'text', text: 'Hi' } })
  const usage = { total_input_tokens: 7, total_output_tokens: 2 }
  const hop = (status: string) =>
    text + event({ event_type: 'interaction.completed', interaction: { status, usage } }) + END_SIGNAL
  const first = hop('requires_continuation')
  expect(read('gemini-interactions', [1, first]).outcome).toBe('ok')
  expect(read('gemini-interactions', [1, first + text]).outcome).toBe('truncated')
  expect(read('gemini-interactions', [1, first + hop('completed')])).toMatchObject({
    outcome: 'ok',
    tokens: { length: 2 },
    usage: { input_tokens: 7, output_tokens: 4 },
  })
})
