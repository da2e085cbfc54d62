import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { analyze, type TimingRecord } from '../../src/index.ts'
import { dialects } from '../../src/dialects/index.ts'
import { ReplyReader } from '../../src/dialects/reply-reader.ts'
import { checkRecord } from '../../src/record/record.ts'
import { CORPUS } from '../support/process.ts'
import { SEEDED } from '../support/records.ts'
import { delta, DONE, event, textOf } from '../support/servers.ts'

/** Reads the pieces of a body, each at its time in milliseconds. */
function read(dialect: string, ...pieces: [number, string | Buffer][]): TimingRecord {
  const reader = new ReplyReader(dialects[dialect])
  for (const [ms, piece] of pieces) reader.push(Buffer.from(piece), ms * 1e6)
  return { ...reader.close(), tokens: reader.tokens, usage: reader.counts }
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
    for (const [name, dialect] of Object.entries(dialects)) {
      const counts = { inputTokens: 1, outputTokens: 1 }
      const record = read(
        name,
        [10, dialect.open?.(counts) ?? ''],
        [500, dialect.write('Hi')],
        [600, dialect.close?.('Hi', counts) ?? ''],
      )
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
    const token = dialects[name].write('Hi')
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
          const dialect = dialects[name]
          const body =
            texts.map((text) => dialect.write(text)).join('') +
            (dialect.close?.('', { inputTokens: 1, outputTokens: 9 }) ?? '')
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
