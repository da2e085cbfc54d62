import { writeFileSync } from 'node:fs'
import { execFileSync } from 'node:child_process'
import type { Figure } from './measure.ts'

// vi.useFakeTimers works only inside Vitest, so both sides run there.
const BENCH = `
import { smoothStream, streamText } from 'ai'
import { MockLanguageModelV3 } from 'ai/test'
import { test, transform } from 'streamfeel/vitest'
import { vi } from 'vitest'
// Both sides use the SDK's own mock, since ours needs our clock.
const mockModel = (tokens) => new MockLanguageModelV3({ doStream: async () => ({ stream: tokens.pipeThrough(new TransformStream({
  start: (out) => out.enqueue({ type: 'text-start', id: '0' }),
  transform: (delta, out) => out.enqueue({ type: 'text-delta', id: '0', delta }),
  flush(out) {
    out.enqueue({ type: 'text-end', id: '0' })
    out.enqueue({ type: 'finish', finishReason: { unified: 'stop' }, usage: { inputTokens: {}, outputTokens: {} } })
  },
})) }) })
const subjects = {
  'a TransformStream': (tokens) => tokens.pipeThrough(new TransformStream()),
  'streamText, smoothStream': (tokens) => streamText({ model: mockModel(tokens), prompt: 'Hi', experimental_transform: smoothStream() }).textStream,
}
const reply = Array.from({ length: 256 }, (_, i) => (i % 5 ? ' word' : 's'))
async function byHand(code) {
  vi.useFakeTimers()
  const tokens = new ReadableStream({ start(controller) {
    reply.forEach((token, i) => setTimeout(() => (controller.enqueue(token), i === 255 && controller.close()), 150 + 20.5 * i))
  } })
  const times = []
  const done = (async () => { for await (const _ of code(tokens)) times.push(Date.now()) })()
  await vi.runAllTimersAsync()
  await done
  vi.useRealTimers()
}
const time = async (action) => { const start = performance.now(); await action(); return performance.now() - start }
test('speed', async ({ stream }) => {
  for (const [name, code] of Object.entries(subjects)) {
    const gate = await time(() => stream(name, transform(code)))
    // 100 requests, and 32 of them again with a stall.
    let [ours, theirs] = [Infinity, Infinity]
    for (const round of [1, 2, 3]) {
      ours = Math.min(ours, await time(() => stream(name + round, transform(code), { workload: { replies: [reply] } })))
      theirs = Math.min(theirs, await time(async () => { for (let i = 0; i < 132; i++) await byHand(code) }))
    }
    console.log('FIGURE ' + JSON.stringify({ what: 'default transform gate: ' + name, unit: 'wall ms', ours: gate, target: 2000 }))
    console.log('FIGURE ' + JSON.stringify({ what: '  a token / vi.useFakeTimers loop', unit: 'µs', ours: ours / 33.792, theirs: theirs / 33.792, target: 1 }))
  }
})`

export function* transform(): Generator<Figure> {
  writeFileSync('.cache/speed/transform.bench.js', BENCH)
  writeFileSync(
    '.cache/speed/vitest.config.js',
    "import { streamfeel } from 'streamfeel/vitest/plugin'\nexport default { plugins: [streamfeel()] }",
  )
  const output = execFileSync(
    process.execPath,
    ['node_modules/vitest/vitest.mjs', 'bench', '--run', '--root', '.cache/speed'],
    { encoding: 'utf8' },
  )
  for (const [, json] of output.matchAll(/^FIGURE (.*)$/gm)) yield JSON.parse(json)
}
