import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { type MetricId, policies, presetNames, simulate, simulateMatrix, simulateRequests } from '../../src/index.ts'
import { pointsByFactor } from '../../src/metrics/score-causes.ts'
import { readRecords } from '../../src/node.ts'
import { Events } from '../../src/pipeline/events.ts'
import { resolvePolicy } from '../../src/policy/presets.ts'
import { meanOver } from '../../src/metrics/frontier.ts'
import { Delivery } from '../../src/simulate/deliver.ts'
import { makeRequest } from '../../src/simulate/request.ts'
import { resolveScenario } from '../../src/simulate/scenario.ts'
import { CORPUS } from '../support/process.ts'
import { recordOf, SEEDED, words } from '../support/records.ts'

const preset = fc.constantFrom(...presetNames)
const cell = fc.record({
  workload: fc.constantFrom('natural_text', 'code_heavy', 'subword_heavy'),
  engine: fc.constantFrom('batch_1', 'batch_8', 'batch_32'),
  network: fc.constantFrom('lan', 'broadband', 'mobile'),
  seed: fc.integer(),
})
const listOf = ({ count, atNs, end }: Events) => Array.from({ length: count }, (_, i) => ({ at: atNs[i], end: end[i] }))

test('bad options are refused', () => {
  expect(() => policies.timer({ interval: 120 } as never)).toThrow(/no option "interval". It takes intervalMs/)
  expect(() => policies.timer(120 as never)).toThrow(/timer: its options must be an object/)
  expect(() => policies.hybrid({ tokens: 1.5 })).toThrow(/tokens must be a whole number, not 1.5/)
  expect(() => simulate('timer_5Oms')).toThrow(/Did you mean "timer_50ms"/)
  expect(() => simulate('hybrid', { requests: 0 })).toThrow(/requests must be >= 1, not 0/)
  expect(() => simulate('hybrid', { netwrok: 'lan' } as never)).toThrow(/Did you mean "network"/)
  expect(() => simulate('hybrid', { network: { jitterMs: Number.NaN } })).toThrow(/network.jitterMs must be number/)
})

describe('properties', () => {
  test('every token is delivered once, in order, and never before it exists', async () => {
    await fc.assert(
      fc.property(preset, fc.option(preset, { nil: undefined }), cell, (policy, clientPolicy, scenario) => {
        const conditions = resolveScenario({ ...scenario, clientPolicy })
        const request = makeRequest(conditions, 0)
        const delivery = new Delivery()
        const { sent, arrivals, paints } = delivery.deliver(
          request,
          delivery.flush(resolvePolicy(policy), request),
          conditions,
        )
        const stages = [request.tokens, sent, arrivals, paints].map(listOf)
        for (const [s, stage] of stages.entries()) {
          expect(stage.at(-1)!.end).toBe(request.script.text.length)
          expect(
            stage.every(
              ({ at, end }, i) =>
                Number.isInteger(at) && end > (stage[i - 1]?.end ?? 0) && at >= (stage[i - 1]?.at ?? 0),
            ),
          ).toBe(true)
          expect(
            s === 0 || stage.every(({ at, end }) => stages[s - 1].find((earlier) => earlier.end >= end)!.at <= at),
          ).toBe(true)
        }
      }),
      SEEDED,
    )
  })

  test('the three-way trade-off holds on any seed', async () => {
    const orderings: [MetricId, ...string[]][] = [
      ['tti_ms', 'render_frame_aware', 'timer_50ms', 'word_boundary'],
      ['spis', 'word_boundary', 'hybrid', 'timer_50ms'],
      ['spis', 'punctuation', 'hybrid'],
      ['spis_r', 'word_boundary', 'hybrid', 'timer_50ms'],
    ]
    await fc.assert(
      fc.property(fc.integer(), (seed) => {
        const results = simulateMatrix({
          policies: [...new Set(orderings.flatMap(([, ...names]) => names))],
          scenario: { seed, requests: 100 },
        })
        for (const [id, ...names] of orderings) {
          const mean = (name: string) =>
            meanOver(
              results.filter(({ labels }) => labels.policy === name),
              id,
            )
          expect(names.toSorted((a, b) => mean(a) - mean(b))).toEqual(names)
        }
      }),
      { ...SEEDED, numRuns: 8 },
    )
  })

  test('a cell alone equals that cell in the matrix', async () => {
    await fc.assert(
      fc.property(preset, cell, (policy, { seed, ...axes }) => {
        const name = `${axes.workload}/${axes.engine}/${axes.network}/${policy}`
        const inMatrix = simulateMatrix({ scenario: { seed, requests: 4 } }).find((result) => result.name === name)
        expect({ ...simulate(policy, { ...axes, seed, requests: 4 }), name }).toEqual(inMatrix)
      }),
      { ...SEEDED, numRuns: 15 },
    )
  })

  test('a change of score splits exactly among its factors', async () => {
    await fc.assert(
      fc.property(preset, preset, cell, (a, b, scenario) => {
        const [before, after] = [a, b].map((policy) => simulate(policy, { ...scenario, requests: 10 }))
        const total = pointsByFactor(before.score_factors!, after.score_factors!).reduce(
          (sum, [, points]) => sum + points,
          0,
        )
        expect(total).toBeCloseTo(after.metrics.spis_r!.mean - before.metrics.spis_r!.mean, 8)
      }),
      { ...SEEDED, numRuns: 40 },
    )
  })
})

describe('the model’s numbers', () => {
  test('a request without randomness, worked by hand', () => {
    const scenario = {
      workload: { tokens: 8, tokenBytes: 6, wordBoundaryProbability: 1 },
      engine: { batchSize: 8, minPromptTokens: 200, maxPromptTokens: 200 },
      network: { baseMs: 10, jitterMs: 0, perKbMs: 1024 / 100 },
      screen: { fps: 10_000 },
      envelopeBytes: 76,
      writeMs: 2,
      minInteractiveTokens: 4,
      readerTokensPerSecond: 100,
      requests: 1,
    }
    // Tokens at 100, 124, … 268. Two flushes of 100 bytes, at 172 and 268, each 13 ms on its way.
    const expected = {
      ttft_ms: 100,
      total_ms: 268,
      tpot_ms: 24,
      itl_ms: 24,
      tokens_per_second: 8 / 0.268,
      tti_ms: 185,
      ttrc_ms: 185,
      gap_max_ms: 96,
      chunk_tokens: 4,
      lag_ms: 49,
      lag_max_ms: 85,
      reader_wait_ms: 241,
      flushes: 2,
      wire_bytes: 200,
    }
    const { metrics } = simulate('token_4', scenario)
    for (const [id, value] of Object.entries(expected)) {
      expect(Math.abs(metrics[id as MetricId]!.mean - value), id).toBeLessThan(0.101)
    }
    expect(metrics.tti_ms!.ci95).toBeNull()
  })

  test('only a policy without a timeout leaves tokens stuck', () => {
    const stuck = (policy: string, clientPolicy?: string) => simulate(policy, { clientPolicy }).metrics.stuck_tokens!
    expect(stuck('token_4')).toMatchObject({ n: 32, max: 3 })
    expect(stuck('token_1', 'token_4').max).toBe(3)
    expect(stuck('hybrid').max).toBe(0)
    expect(stuck('hybrid:maxWaitMs=1200').max).toBe(3)
  })

  test('a client policy sets the boundaries, and the server the cost', () => {
    const { metrics } = simulate('token_1', { clientPolicy: 'word_boundary' })
    expect(metrics.flushes!.mean).toBe(256)
    expect(metrics.boundary_fraction!.mean).toBeGreaterThan(0.99)
  })

  test('a scenario’s identity leaves out defaults', () => {
    expect(
      simulate('hybrid', { workload: 'natural_text', network: { baseMs: 20 }, seed: 1, writeMs: undefined }).scenario,
    ).toEqual({})
    expect(
      simulate('hybrid', { network: { preset: 'mobile', baseMs: 75, jitterMs: 1 }, requests: 2 }).scenario,
    ).toEqual({ network: { preset: 'mobile', jitterMs: 1 }, requests: 2 })
  })
})

describe('traces', () => {
  test('recorded times replace the engine, and the result says who supplied the words', () => {
    const result = simulate('token_1', { trace: [recordOf([100, 120, 900]), recordOf([])] })
    expect(result.metrics.total_ms).toMatchObject({ min: 900, max: 900 })
    expect(result.notes).toEqual([
      expect.stringMatching(/workload supplies/),
      expect.stringMatching(/1 of the 2 requests/),
    ])
    expect(simulate('token_1', { trace: [recordOf([1, 2], words(2))] })).not.toHaveProperty('notes')
  })

  test('an edited trace is another scenario', () => {
    const [a, same, b] = [3, 3, 4].map(
      (last) => simulate('token_1', { trace: [recordOf([1, last])], requests: 1 }).scenario,
    )
    expect(a).toEqual(same)
    expect(a).not.toEqual(b)
  })

  test.skipIf(!CORPUS).for([
    ['l4-json-output', 20.556605, 2.637177],
    ['vllm-h100-cold', 22.836186, 4.130107],
  ] as const)('inferscope’s %s', async ([name, ttftMs, itlMs]) => {
    const { metrics } = simulate('timer_50ms', {
      trace: await readRecords(join(CORPUS, `traces/inferscope/${name}.json`)),
    })
    expect(metrics.ttft_ms!.mean).toBe(ttftMs)
    expect(metrics.itl_ms!.mean).toBeCloseTo(itlMs, 5)
  })
})

test.skipIf(!CORPUS)('every request agrees with the plain reference model', async () => {
  const reference = await import(join(CORPUS, '../reference/model.mjs'))
  await fc.assert(
    fc.property(preset, cell, (policy, scenario) => {
      const { script, tokens, jitter, framePhase } = makeRequest(resolveScenario(scenario), 0)
      const plain = script.pieces.map((text, i) => ({
        at: tokens.atNs[i],
        boundary: text.endsWith(' '),
        punctuation: text.includes('.'),
        hasWord: true,
        bytes: 4,
        z: jitter[i],
      }))
      // That reference has profile v1. The score's own tests hold it to the one for v2.
      const {
        spis: _s,
        spis_r: _r,
        reader_wait_ms: _w,
        ...expected
      } = reference.simulate(
        { tokens: plain, phase: Math.floor((framePhase * 1e9) / 60) },
        reference.policies[policy],
        reference.networks[scenario.network],
      )
      const [actual] = simulateRequests(policy, { ...scenario, requests: 1 })
      for (const [id, value] of Object.entries<number>(expected)) {
        expect(actual[id as MetricId], id).toBeCloseTo(value, 7)
      }
    }),
    { ...SEEDED, numRuns: 600 },
  )
})
