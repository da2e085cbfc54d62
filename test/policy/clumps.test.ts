// Real chunks of the models that send whole sentences at a time. The corpus has no times, so they come 450 ms apart.
import '../../src/vitest/setup.ts'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { smoothStream, streamText } from 'ai'
import { expect, test } from 'vitest'
import { flushTransform, mockModel } from '../../src/ai-sdk/index.ts'
import { dialects } from '../../src/dialects/index.ts'
import { readerOf } from '../../src/dialects/timed-pieces.ts'
import { measureTransform } from '../../src/node.ts'
import { CORPUS } from '../support/process.ts'
import { recordOf, steadyMs } from '../support/records.ts'

test.skipIf(!CORPUS).for([
  ['anthropic', 'haiku-thinking.sse'],
  ['gemini', 'gemini-3-thinking.sse'],
] as const)('on the clumps of %s, smoothStream gains and paced gains more', async ([dialect, file], { annotate }) => {
  const body = readFileSync(join(CORPUS, 'streams', dialect, file), 'utf8')
  const chunks = readerOf([{ atNs: 0, body }], dialects[dialect]).tokens.flatMap(({ kind, text }) =>
    kind ? [] : [text!],
  )
  const trace = [recordOf(steadyMs(chunks.length, 400, 450), chunks)]
  const scoreWith = async (smoother?: any) => {
    const code = () => streamText({ model: mockModel(), prompt: 'Hi', experimental_transform: smoother }).textStream
    return (await measureTransform(code, { trace, requests: 4, stuckRequests: 1 })).metrics.spis_r!.mean
  }
  const scores = [await scoreWith(), await scoreWith(smoothStream()), await scoreWith(flushTransform())]
  await annotate(scores.map((score) => score.toFixed(1)).join(', '))
  expect(scores[1]).toBeGreaterThan(scores[0])
  expect(scores[2]).toBeGreaterThan(scores[1])
})
