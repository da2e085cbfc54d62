import { smoothStream, streamText } from 'ai'
import { expect, test } from 'vitest'
import { flushTransform } from '../../src/ai-sdk/index.ts'
import { mockModel } from '../../src/ai-sdk/mock-model.ts'
import type { Result } from '../../src/generated/results.ts'
import { policies } from '../../src/index.ts'
import type { MetricId } from '../../src/metrics/catalogue.ts'
import { meanOver } from '../../src/metrics/frontier.ts'
import { measureTransform } from '../../src/subjects/transform.ts'

const through = (parts: any[]) =>
  Array.fromAsync(ReadableStream.from(parts).pipeThrough(flushTransform(policies.tokenCount({ tokens: 99 }))()))
const delta = (id: string, text: string, more = {}) => ({ type: 'text-delta', id, text, ...more })

test('a ping does not flush, and interleaved texts keep their own', async () => {
  expect(
    await through([delta('a', 'He'), { type: 'raw' }, delta('b', 'x'), delta('a', 'llo'), delta('b', 'y')]),
  ).toEqual([{ type: 'raw' }, delta('a', 'Hello'), delta('b', 'xy')])
})

test("each delta's metadata stays with its text, and UI chunks keep their shape", async () => {
  const [one, two] = [1, 2].map((n) => delta('a', `${n}`, { providerMetadata: { n } }))
  expect(await through([one, two])).toEqual([one, two])
  const chunks = ['He', 'llo'].map((text) => ({ type: 'text-delta', id: 'a', delta: text }))
  expect(await through(chunks)).toEqual([{ ...chunks[0], delta: 'Hello' }])
})

const TEXTS = ['english', 'markdown', 'code', 'german', 'chinese'] as const
const mean = (result: Result, id: MetricId) => meanOver([result], id)

test('flushTransform keeps reasoning, tools and metadata in order', async () => {
  const reasoning = (text: string, more = {}) => ({ type: 'reasoning-delta', id: 'r', text, ...more })
  const text = (value: string, id = 't') => ({ type: 'text-delta', id, text: value })
  const [signature, call] = [
    reasoning('', { providerMetadata: { a: { signature: 's' } } }),
    { type: 'tool-call', toolCallId: 'c' },
  ]
  const parts: any[] = [
    reasoning('a'),
    reasoning('b'),
    signature,
    text('c'),
    text('d'),
    call,
    text('e'),
    text('f', 'u'),
  ]
  const output = ReadableStream.from(parts).pipeThrough(flushTransform(policies.tokenCount({ tokens: 9 }))())
  expect(await Array.fromAsync(output)).toEqual([
    reasoning('ab'),
    signature,
    text('cd'),
    call,
    text('e'),
    text('f', 'u'),
  ])
})

test.for(TEXTS)('beside smoothStream on %s', async (workload) => {
  for (const engine of ['batch_1', 'batch_8', 'batch_32', 'fast', 'bursty'] as const) {
    const measure = (experimental_transform: any) =>
      measureTransform(
        (tokens) => streamText({ model: mockModel(tokens), prompt: 'Hi', experimental_transform }).textStream,
        { workload, engine, requests: 12, stuckRequests: 1, seed: 5 },
      )
    const [ours, theirs] = [await measure(flushTransform()), await measure(smoothStream())]
    const isHalfTheLag = mean(ours, 'lag_ms') < mean(theirs, 'lag_ms') / 2
    const allowedLoss = isHalfTheLag ? 100 : 1
    const margin = workload === 'chinese' || engine === 'bursty' ? 10 : -allowedLoss
    expect.soft(mean(ours, 'spis_r') - mean(theirs, 'spis_r'), engine).toBeGreaterThan(margin)
  }
})

test('reasoning that is closed late still comes before the text', async () => {
  const [thought, textEnd, thoughtEnd] = [
    { type: 'reasoning-delta', id: '0', text: 'Hm' },
    { type: 'text-end', id: '0' },
    { type: 'reasoning-end', id: '0' },
  ]
  const parts = [thought, delta('0', 'Hi'), textEnd, thoughtEnd]
  expect(await through(parts)).toEqual(parts)
})
