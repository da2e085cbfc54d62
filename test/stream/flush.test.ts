import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { smoothStream, streamText } from 'ai'
import { build } from 'esbuild'
import * as fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { flushTransform, mockModel } from '../../src/ai-sdk/index.ts'
import { type MetricId, presetNames, type Result, simulate, simulateMatrix, tune } from '../../src/index.ts'
import { meanOver } from '../../src/metrics/frontier.ts'
import { measureTransform } from '../../src/node.ts'
import { Events } from '../../src/pipeline/events.ts'
import { flush } from '../../src/pipeline/flush.ts'
import { resolvePolicy } from '../../src/policy/presets.ts'
import { makeRequest } from '../../src/simulate/request.ts'
import { resolveScenario } from '../../src/simulate/scenario.ts'
import { flushIterable, flushStream, policies, type Policy } from '../../src/stream/index.ts'
import { planConversation } from '../../src/model/conversation.ts'
import { StandIn } from '../../src/model/stand-in.ts'
import { tokenStream } from '../../src/model/tokens.ts'
import { capture } from '../../src/subjects/code/capture.ts'
import { runRequest } from '../../src/virtual-time/run.ts'
import { world } from '../../src/virtual-time/world.ts'
import { withVirtualApis } from '../../src/virtual-time/scope.ts'
import { cli, ROOT } from '../support/process.ts'
import { recordOf, SEEDED, steadyMs } from '../support/records.ts'

const TEXTS = ['english', 'markdown', 'code', 'german', 'chinese'] as const
const anyPolicy = fc.constantFrom(...presetNames, 'paced', 'paced:maxWaitMs=40').map(resolvePolicy)
const mean = (result: Result, id: MetricId) => meanOver([result], id)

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
        const { script, tokens } = makeRequest(resolveScenario(options), options.seed)
        const expected = flush(policy, script.pieces, tokens, new Events())
        const standIn = new StandIn(planConversation(resolveScenario(options), options.seed), world.clock)
        const ran: any = await withVirtualApis(() =>
          runRequest({ standIn, random: () => Math.random }, () => capture(through(tokenStream(standIn), policy))),
        )
        const outputs: { atNs: number; data: string }[] = ran.value.pieces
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

describe('paced', () => {
  test('meets its targets on a seed that it was not tuned on', () => {
    const scenario = { requests: 60, seed: 5 }
    const onClient = { policies: ['token_1'], scenario: { ...scenario, clientPolicy: 'paced' } }
    const [client, bursty] = [simulateMatrix(onClient), simulateMatrix({ ...onClient, engines: ['bursty'] })]
    const [server, timer] = ['paced', 'timer_50ms'].map((policy) => simulateMatrix({ policies: [policy], scenario }))
    expect(meanOver(client, 'spis_r')).toBeGreaterThanOrEqual(82)
    expect(meanOver(client, 'lag_ms')).toBeLessThanOrEqual(200)
    expect(meanOver(server, 'spis_r')).toBeGreaterThanOrEqual(76)
    expect(meanOver(server, 'flushes')).toBeLessThanOrEqual(meanOver(timer, 'flushes'))
    expect(meanOver(bursty, 'spis_r')).toBeGreaterThanOrEqual(81)
    expect(meanOver(bursty, 'lag_ms')).toBeLessThanOrEqual(250)
  })

  test('never holds text past its bound', async () => {
    const arrival = fc.tuple(
      fc.string({ unit: fc.constantFrom('a', 'b', ' ', '中', '文'), minLength: 1, maxLength: 30 }),
      fc.oneof(fc.nat(30), fc.nat(2000)),
    )
    await fc.assert(
      fc.property(
        fc.array(arrival, { minLength: 1, size: 'medium' }),
        fc.integer({ min: 1, max: 900 }),
        (arrivals, maxWaitMs) => {
          const input = new Events()
          for (const [text, gapMs] of arrivals)
            input.add((input.atNs[input.count - 1] ?? 0) + gapMs * 1e6, input.length + text.length)
          const sent = flush(
            policies.paced({ maxWaitMs }),
            arrivals.map(([text]) => text),
            input,
            new Events(),
            1e15,
          )
          for (let i = 0; i < input.count; i++) {
            expect(sent.atNs[sent.end.findIndex((end) => end >= input.end[i])] - input.atNs[i]).toBeLessThanOrEqual(
              maxWaitMs * 1e6,
            )
          }
        },
      ),
      SEEDED,
    )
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
      const margin = workload === 'chinese' || engine === 'bursty' ? 10 : isHalfTheLag ? -100 : -1
      expect.soft(mean(ours, 'spis_r') - mean(theirs, 'spis_r'), engine).toBeGreaterThan(margin)
    }
  })
})

describe('tune', () => {
  test('its winner meets the limits on other requests, and beats the presets that do', () => {
    const { winner, frontier } = tune({ maxFlushes: 70, maxLagMs: 100, requests: 30 })
    const confirm = { workload: 'english', seed: 2, requests: 90 } as const
    const fitting = presetNames
      .map((name) => simulate(name, confirm))
      .filter((result) => mean(result, 'flushes') <= 70 && mean(result, 'lag_ms') <= 100)
    expect(winner?.metrics).toEqual(simulate(winner!.name, confirm).metrics)
    expect(frontier).toContain(winner)
    expect(winner!.metrics).toMatchObject({ stuck_tokens: { max: 0 } })
    expect(mean(winner!, 'flushes')).toBeLessThanOrEqual(70)
    expect(mean(winner!, 'spis_r')).toBeGreaterThan(Math.max(1, ...fitting.map((result) => mean(result, 'spis_r'))))
  })

  test('a trace is split, so that the confirmation sees other records', () => {
    const trace = [100, 900, 100, 900].map((firstMs) => recordOf(steadyMs(50, firstMs, 20)))
    expect(tune({ trace, requests: 4 }).winner?.metrics.ttft_ms?.min).toBe(900)
  })

  test('there is no winner when the client strands text whatever the server does', () => {
    expect(tune({ clientPolicy: 'tokenCount:tokens=999', requests: 5 })).toMatchObject({
      winner: undefined,
      frontier: [],
    })
  })

  test('the command prints a snippet, or fails when nothing fits', async () => {
    expect(await cli('tune --requests 10 --engine bursty --placement client'.split(' '))).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('flushStream(policies.paced({ maxWaitMs: '),
    })
    expect(await cli('tune --requests 10 --max-lag-ms 1'.split(' '))).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('No policy meets'),
    })
  })
})
