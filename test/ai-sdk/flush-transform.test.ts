import { expect, test } from 'vitest'
import { flushTransform } from '../../src/ai-sdk/index.ts'
import { policies } from '../../src/index.ts'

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
