import '../../src/vitest/setup.ts'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import * as fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { presetNames } from '../../src/index.ts'
import { Events } from '../../src/pipeline/events.ts'
import { flush } from '../../src/pipeline/flush.ts'
import { resolvePolicy } from '../../src/policy/presets.ts'
import { makeRequest } from '../../src/simulate/request.ts'
import { resolveScenario } from '../../src/simulate/scenario.ts'
import { flushIterable, flushStream, policies, type Policy } from '../../src/stream/index.ts'
import { measureTransform } from '../../src/node.ts'
import { ROOT } from '../support/process.ts'
import { SEEDED } from '../support/records.ts'

const TEXTS = ['english', 'markdown', 'code', 'german', 'chinese'] as const
const anyPolicy = fc.constantFrom(...presetNames, 'paced', 'paced:maxWaitMs=40').map(resolvePolicy)
describe.for<[string, (source: ReadableStream<string>, policy: Policy) => AsyncIterable<string>]>([
  ['flushStream', (source, policy) => source.pipeThrough(flushStream(policy))],
  ['flushIterable', flushIterable],
])('%s', ([, through]) => {
  afterEach(() => void vi.useRealTimers())

  test('flushes real text when the simulator says, within 1 ms', async () => {
    const scenario = fc.record({
      workload: fc.constantFrom(...TEXTS),
      engine: fc.constantFrom('batch_1', 'batch_32', 'fast', 'bursty'),
      seed: fc.nat(),
    })
    await fc.assert(
      fc.asyncProperty(anyPolicy, scenario, async (policy, options) => {
        const { script, tokens } = makeRequest(resolveScenario(options), 0)
        const expected = flush(policy, script.pieces, tokens, new Events())
        let outputs: { atNs: number; data: string }[] = []
        async function* noted(source: ReadableStream<string>) {
          const startMs = performance.now()
          outputs = []
          for await (const data of through(source, policy)) {
            outputs.push({ atNs: Math.round((performance.now() - startMs) * 1e6), data })
            yield data
          }
        }
        await measureTransform(noted, { ...options, requests: 1 })
        expect(outputs.map(({ data }) => data)).toEqual(expected.pieces(script.text))
        const errorsNs = expected.atNs.subarray(0, expected.count).map((atNs, i) => Math.abs(outputs[i].atNs - atNs))
        expect(Math.max(...errorsNs)).toBeLessThanOrEqual(1e6)
      }),
      SEEDED,
    )
  })

  test('keeps all text, and adds no cut inside a grapheme, whatever the policy', async () => {
    const halves: Policy = { name: 'halves', start: () => ({ onToken: (_, { length }) => length >> 1 }) }
    const piece = fc.string({
      unit: fc.constantFrom('a', ' ', '.', '#', '\u0301', '\r\n', '中', '👩‍💻', '🇩🇪', '\uFE0F\u20E3', 'น้ำ'),
    })
    await fc.assert(
      fc.asyncProperty(fc.oneof(anyPolicy, fc.constant(halves)), fc.array(piece), async (policy, pieces) => {
        const ends = (list: string[]) => list.map((_, i) => list.slice(0, i + 1).join('').length)
        const output = await Array.fromAsync(through(ReadableStream.from(pieces), policy))
        const graphemes = Array.from(new Intl.Segmenter().segment(pieces.join('')), ({ segment }) => segment)
        expect(output.join('')).toBe(pieces.join(''))
        expect(new Set(ends(output)).difference(new Set([...ends(pieces), ...ends(graphemes)]))).toEqual(new Set())
      }),
      SEEDED,
    )
  })

  test('the tail leaves before an error, even to a slow reader', async () => {
    async function* source() {
      yield* ['a', 'b']
      throw new Error('boom')
    }
    const output = through(ReadableStream.from(source()), policies.tokenCount({ tokens: 9 }))[Symbol.asyncIterator]()
    await sleep(10)
    expect(await output.next()).toMatchObject({ value: 'ab' })
    await expect(output.next()).rejects.toThrow('boom')
  })

  test('a cancel reaches a source that has stalled, and leaves no timer', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    const cancel = vi.fn()
    const source = new ReadableStream<string>({ start: (controller) => controller.enqueue('one tw'), cancel })
    for await (const _ of through(source, policies.wordBoundary())) {
      expect(vi.getTimerCount()).toBe(1)
      break
    }
    await setImmediate()
    expect([cancel.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0])
  })

  test('a reader that stops stops the source, and a policy cannot hold without bound', async () => {
    for (const tokens of [1, 1e9]) {
      let pulls = 0
      const source = new ReadableStream<string>({
        pull: (controller) => (pulls++, controller.enqueue('x'.repeat(1024))),
      })
      await through(source, policies.tokenCount({ tokens }))[Symbol.asyncIterator]().next()
      await sleep(10)
      expect(pulls).toBeLessThan(tokens === 1 ? 6 : 600)
    }
  })

  test('a policy that throws on its timer fails the stream, after its text', async () => {
    const broken: Policy = {
      name: 'broken',
      start: () => ({ onToken: () => 0, deadlineNs: () => 1e6, onDeadline: () => -1 }),
    }
    const output = through(new ReadableStream({ start: (controller) => controller.enqueue('a') }), broken)[
      Symbol.asyncIterator
    ]()
    expect(await output.next()).toMatchObject({ value: 'a' })
    await expect(output.next()).rejects.toThrow(/policy broken/)
  })
})

test.for(Object.keys(policies))('with %s, the bundle is under 5 KB and has no dependency', async (family) => {
  const contents = `import { flushStream, ${family} } from './dist/stream/index.js'; globalThis.stream = flushStream(${family}())`
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  })
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(5120)
  expect(Object.keys(metafile.inputs).join()).not.toContain('node_modules')
})
