import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { nginxArguments } from '../../scripts/nginx.ts'
import { type MetricId, presetNames, type Result, type Scenario, simulate } from '../../src/index.ts'
import { analyzeFile } from '../../src/node.ts'
import { resolvePolicy } from '../../src/policy/presets.ts'
import { Delivery } from '../../src/simulate/deliver.ts'
import { makeRequest } from '../../src/simulate/request.ts'
import { resolveScenario } from '../../src/simulate/scenario.ts'
import { CORPUS, scratch } from '../support/process.ts'
import { findProgram } from '../support/programs.ts'
import { SEEDED } from '../support/records.ts'
import { daemon, model, probed } from '../support/servers.ts'

const mean = ({ metrics }: Result, id: MetricId) => metrics[id]!.mean
const forAny = (check: (policy: string, seed: number) => void, numRuns = 15) =>
  fc.assert(fc.property(fc.constantFrom(...presetNames), fc.integer(), check), { ...SEEDED, numRuns })

function timelineOf(policy: string, scenario: Scenario) {
  const [conditions, delivery] = [resolveScenario(scenario), new Delivery()]
  const request = makeRequest(conditions, 0)
  const { paints, arrivals, flushes } = delivery.deliver(
    request,
    delivery.flush(resolvePolicy(policy), request),
    conditions,
  )
  const paintsNs = Array.from(request.tokens.end, (end) => paints.atNs[paints.end.findIndex((offset) => offset >= end)])
  return { request, paints: paints.copy(), arrivals: arrivals.copy(), flushes, paintsNs }
}

/** Each effect at a strength, where one near zero still takes the effect's own code. */
const EFFECTS: [string, (strength: number) => Scenario][] = [
  ['variable decoding', (x) => ({ engine: { decodeSigma: x } })],
  ['stalls', (x) => ({ engine: { stallProbability: x / 10 } })],
  ['load', (x) => ({ engine: { arrivalsPerSecond: 8 * x } })],
  ['heavy tails', (x) => ({ network: { tailMs: 50 * x } })],
  ['loss', (x) => ({ network: { lossProbability: x / 2 } })],
  ['limited bandwidth', (x) => ({ network: { bandwidthKbps: Math.min(1e8, 10 / x), sendBufferBytes: 500 } })],
  ['dropped frames', (x) => ({ screen: { dropProbability: x / 2 } })],
  ['render cost', (x) => ({ screen: { renderMsPerKb: 200 * x } })],
  ['prose and code', (x) => ({ workload: { switchProbability: x / 5 } })],
]

describe.for(EFFECTS)('%s', ([, at]) => {
  test('reduces to the simple model at zero, and not at one', () =>
    forAny((policy, seed) => {
      const [simple, near, full] = [{}, at(1e-12), at(1)].map((effect) =>
        simulate(policy, { ...effect, seed, requests: 3 }),
      )
      for (const id of ['spis_r', 'lag_ms', 'ttft_ms', 'flushes'] as const) {
        expect(mean(near, id)).toBeCloseTo(mean(simple, id), 1)
      }
      expect(mean(full, 'spis_r')).not.toBe(mean(simple, 'spis_r'))
    }))

  test('paints every token once, in order, and after it exists', () =>
    forAny((policy, seed) => {
      const { request, paints, paintsNs } = timelineOf(policy, { ...at(1), seed })
      expect(paints.pieces(request.script.text).join('')).toBe(request.script.text)
      expect(paints.atNs.every((atNs, i) => i === 0 || atNs > paints.atNs[i - 1] + 16e6)).toBe(true)
      expect(
        paintsNs.every(
          (atNs, i) => atNs > request.tokens.atNs[i] && request.tokens.atNs[i] >= (request.tokens.atNs[i - 1] ?? 0),
        ),
      ).toBe(true)
    }))
})

test.for<Scenario>([
  { network: { tailMs: 20 } },
  { network: { lossProbability: 0.1 } },
  { network: { bandwidthKbps: 40 } },
  { network: { proxyBufferBytes: 4096 } },
  { screen: 'janky' },
  { screen: 'slow_render' },
])('%j never paints a token earlier', (effect) =>
  forAny((policy, seed) => {
    const [simple, slowed] = [{}, effect].map((more) => timelineOf(policy, { ...more, seed }).paintsNs)
    expect(Math.min(...slowed.map((atNs, i) => atNs - simple[i]))).toBeGreaterThanOrEqual(-2)
  }),
)

test('the effects have the size that they were given', () => {
  expect(mean(simulate('token_1', { engine: 'variable' }), 'itl_ms')).toBeCloseTo(20.5, 1)
  expect(mean(simulate('token_1', { engine: 'stalling', requests: 1000 }), 'itl_ms')).toBeCloseTo(
    20.5 + 0.015 * 2300,
    -0.5,
  )
  expect(mean(simulate('token_1', { workload: 'mixed' }), 'boundary_fraction')).toBeCloseTo(0.54, 1)
  const lagOf = (scenario: Scenario) =>
    mean(simulate('timer:intervalMs=1000', { requests: 2000, ...scenario }), 'lag_ms')
  expect(lagOf({ network: 'lossy' }) - lagOf({ network: 'mobile' })).toBeCloseTo(0.02 * 200, -0.2)
  expect(lagOf({ network: 'heavy_tail' }) - lagOf({ network: 'mobile' })).toBeCloseTo(12, -0.5)
  expect(lagOf({ screen: 'hz_30' }) - lagOf({ screen: 'hz_120' })).toBeCloseTo(12.5, -0.2)
})

test('a full send buffer merges flushes, and the link never beats its bandwidth', () =>
  forAny((_, seed) => {
    const { flushes, arrivals } = timelineOf('token_1', { seed, network: { bandwidthKbps: 20, sendBufferBytes: 1000 } })
    expect(flushes).toBeLessThan(70)
    expect((8 * (260 * flushes + 1024)) / (arrivals.atNs.at(-1)! / 1e6)).toBeLessThanOrEqual(20)
  }))

test('more load is slower, and an overloaded engine queues', () =>
  forAny((_, seed) => {
    const [light, heavy, over] = [1, 5, 40].map((arrivalsPerSecond) =>
      simulate('token_1', { seed, requests: 10, engine: { arrivalsPerSecond } }),
    )
    expect(mean(heavy, 'tpot_ms')).toBeGreaterThan(mean(light, 'tpot_ms'))
    expect(mean(over, 'ttft_ms')).toBeGreaterThan(10 * mean(heavy, 'ttft_ms'))
  }, 5))

test.skipIf(!CORPUS).for(['c1', 'c10'] as const)("the engine is within a tenth of vLLM's trace at %s", async (load) => {
  const [real] = await analyzeFile(join(CORPUS, `traces/vllm/qwen27b-${load}.json`))
  const simulated = simulate('token_1', { engine: `qwen27b_${load}`, workload: { tokens: 128 }, network: 'lan' })
  for (const [id, stat] of [
    ['ttft_ms', 'p50'],
    ['tpot_ms', 'mean'],
    ['itl_ms', 'p50'],
    ['itl_ms', 'p99'],
    ['gap_max_ms', 'p50'],
  ] as const) {
    expect.soft(Math.abs(simulated.metrics[id]![stat] / real.metrics[id]![stat] - 1), `${id} ${stat}`).toBeLessThan(0.1)
  }
})

test.skipIf(!findProgram('nginx')).for([
  ['nginx_4k', ''],
  ['nginx_16k', 'proxy_buffer_size 16k; proxy_buffers 4 16k;'],
] as const)('%s clumps events as real nginx does', async ([network, directives]) => {
  const upstream = await model()
  const url = await daemon(findProgram('nginx'), (port) => nginxArguments(scratch().root, port, upstream, directives))
  const { record } = await probed(url, { maxTokens: 999, model: 'streamfeel' })
  const clumpsOf = (timesNs: number[]) => timesNs.flatMap((atNs, i) => (atNs - timesNs[i - 1] > 100e6 ? [i] : []))
  const real = clumpsOf(record.tokens.map(({ elapsed_ns }) => Number(elapsed_ns)))
  const simulated = clumpsOf([...timelineOf('token_1', { workload: 'english', network }).arrivals.atNs])
  // The server opens with one event that has no text.
  expect(real.length).toBeGreaterThan(2)
  for (const [i, tokens] of real.slice(0, simulated.length).entries()) {
    expect(Math.abs(simulated[i] - tokens - 1)).toBeLessThanOrEqual(1)
  }
  expect(Math.abs(real.length - simulated.length)).toBeLessThanOrEqual(1)
})
