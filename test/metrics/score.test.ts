// The laws of the score: each compares the mean SPIS-R of a few dozen requests before and after one change.
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { recordsOf, retimed, steady, type Traffic } from '../../bench/trust/traffic.ts'
import { analyze, score } from '../../src/index.ts'
import { CORPUS } from '../support/process.ts'
import { recordOf, SEEDED, steadyMs, words } from '../support/records.ts'

const meanScore = (traffic: Traffic) => analyze(recordsOf(traffic, 34, 1)).metrics.spis_r!.mean

const traffic = fc
  .record({
    firstMs: fc.constantFrom(100, 400, 2000, 12_000),
    stepMs: fc.constantFrom(1, 4, 10, 20, 40, 100),
    count: fc.constantFrom(24, 128, 400),
    toolPauseMs: fc.constantFrom(0, 3000),
  })
  // The beat is a 95th percentile, so it needs paints enough to pass over two long pauses. See the last test here.
  .filter(
    ({ toolPauseMs, count, stepMs }) =>
      count * stepMs >= (toolPauseMs > 0 ? 1000 : 90) && (toolPauseMs === 0 || count >= 128),
  )
  .map((kind) => ({
    ...kind,
    base: retimed(steady(kind.firstMs, kind.stepMs, kind.count), (ms, i) => (i > 9 ? ms + kind.toolPauseMs : ms)),
  }))
const place = fc.double({ min: 0.1, max: 0.9, noNaN: true })
const RUNS = { ...SEEDED, numRuns: 60 }

/** `slack` is the breach that the frame grid and the beat are known to allow. */
function expectNoHigher(worse: Traffic, better: Traffic, slack = 0.005) {
  expect(meanScore(worse)).toBeLessThanOrEqual(meanScore(better) * (1 + slack))
}

describe('laws', () => {
  test('a later start never scores higher', async () => {
    await fc.assert(
      fc.property(traffic, fc.integer({ min: 100, max: 5000 }), ({ base }, laterMs) =>
        expectNoHigher(
          retimed(base, (ms) => ms + laterMs),
          base,
        ),
      ),
      RUNS,
    )
  })

  test('showing the first words earlier never scores lower', async () => {
    await fc.assert(
      fc.property(traffic, fc.integer({ min: 1, max: 8 }), ({ base, firstMs }, count) =>
        expectNoHigher(
          base,
          retimed(base, (ms, i) => (i < count ? ms - 0.8 * firstMs : ms)),
          0.03,
        ),
      ),
      RUNS,
    )
  })

  test('a faster model never scores lower', async () => {
    await fc.assert(
      fc.property(traffic, fc.constantFrom(2, 4, 10), ({ base, count, stepMs }, factor) => {
        // A reply that is over in two frames has no beat.
        fc.pre((count * stepMs) / factor > 34)
        // Tokens 20 ms apart fall unevenly on the frames, which 40 ms apart hides.
        expectNoHigher(
          base,
          retimed(base, (ms, _, all) => all[0] + (ms - all[0]) / factor),
          0.076,
        )
      }),
      RUNS,
    )
  })

  test('an added pause never scores higher', async () => {
    await fc.assert(
      fc.property(traffic, place, fc.integer({ min: 300, max: 20_000 }), ({ base, count }, at, pauseMs) =>
        expectNoHigher(
          retimed(base, (ms, i) => (i > at * count ? ms + pauseMs : ms)),
          base,
        ),
      ),
      RUNS,
    )
  })

  test('an added freeze that catches up never scores higher', async () => {
    await fc.assert(
      fc.property(traffic, place, fc.integer({ min: 500, max: 5000 }), ({ base, count }, at, freezeMs) => {
        const from = Math.floor(at * count)
        expectNoHigher(
          retimed(base, (ms, i, all) => (i >= from ? Math.max(ms, all[from] + freezeMs) : ms)),
          base,
        )
      }),
      RUNS,
    )
  })

  test('buffering for longer, from 250 ms up, never scores higher', async () => {
    const buffered = (base: Traffic, everyMs: number) =>
      retimed(base, (ms, _, all) => all[0] + everyMs * (1 + Math.floor((ms - all[0]) / everyMs)))
    await fc.assert(
      fc.property(traffic, fc.constantFrom(250, 500, 1000, 2000), ({ base }, everyMs) =>
        expectNoHigher(buffered(base, 2 * everyMs), buffered(base, everyMs), 0.02),
      ),
      RUNS,
    )
  })

  const clumped = (base: Traffic, everyMs: number) =>
    retimed(base, (ms, _, all) => all[0] + everyMs * Math.floor((ms - all[0]) / everyMs))

  test('buffering for 250 ms or more never scores higher', async () => {
    await fc.assert(
      fc.property(traffic, fc.integer({ min: 250, max: 3000 }), ({ base }, everyMs) =>
        expectNoHigher(
          retimed(clumped(base, everyMs), (ms) => ms + everyMs),
          base,
        ),
      ),
      RUNS,
    )
  })

  test('typing out clumps that come 150 ms or more apart never scores lower', async () => {
    await fc.assert(
      fc.property(
        traffic,
        fc.integer({ min: 150, max: 1500 }),
        fc.constantFrom(0.3, 0.6, 1),
        ({ base }, everyMs, share) => {
          const clumps = clumped(base, everyMs)
          const typed = retimed(clumps, (ms, i, all) => {
            const [first, last] = [all.indexOf(ms), all.lastIndexOf(ms)]
            return ms + (share * everyMs * (i - first)) / (last - first + 1)
          })
          expectNoHigher(clumps, typed)
        },
      ),
      RUNS,
    )
  })

  test("a drip at a third of the model's speed or less never scores higher", async () => {
    await fc.assert(
      fc.property(traffic, fc.constantFrom(3, 10), ({ base, stepMs }, factor) => {
        // Slower than the reader too: a backlog that stays ahead of them is the lag's to catch.
        const dripMs = Math.max(60, factor * stepMs)
        const dripped = retimed(base, (_, i, all) =>
          Math.max(...all.slice(0, i + 1).map((ms, j) => ms + (i - j) * dripMs)),
        )
        // In a short reply, an even beat under 150 ms outranks an uneven, quicker one.
        expectNoHigher(dripped, base, 0.065)
      }),
      { ...RUNS, numRuns: 20 },
    )
  })

  test('the known breach: with under 20 paints and a pause, an early first word sets the beat', () => {
    const paused = retimed(steady(100, 10, 24), (ms, i) => (i > 9 ? ms + 3000 : ms))
    expect(meanScore(retimed(paused, (ms, i) => (i === 0 ? ms - 80 : ms)))).toBeLessThan(0.9 * meanScore(paused))
  })
})

test('a whole reply at 0.4 s is far better than a crawl at two tokens a second', () => {
  const [whole, crawl] = [0, 500].map(
    (stepMs) => analyze([recordOf(steadyMs(100, 400, stepMs), words(100))]).metrics.spis_r!.mean,
  )
  expect([Math.round(whole), Math.round(crawl)]).toEqual([57, 5])
})

test('scores stay within 0 to 100, and never rise with a penalised input', async () => {
  const upTo = (max: number) => fc.double({ min: 0, max, noNaN: true })
  const times = Object.fromEntries(
    ['tti_ms', 'ttrc_ms', 'first_paint_ms', 'stall_ms', 'reader_wait_ms'].map((id) => [id, upTo(1e6)]),
  )
  const penalised = {
    ...times,
    beat_ms: upTo(150),
    beat_cv: upTo(30),
    chunk_tokens: upTo(1e4),
    midword_fraction: upTo(0.9),
  }
  await fc.assert(
    fc.property(fc.record({ ...penalised, boundary_fraction: upTo(1) }), (input: any) => {
      for (const [id, value] of Object.entries(score(input))) {
        expect(value > 0 && value <= 100).toBe(true)
        for (const key in penalised) {
          expect(score({ ...input, [key]: input[key] * 1.01 + 0.05 })[id]).toBeLessThanOrEqual(value)
        }
      }
    }),
    SEEDED,
  )
})

test.skipIf(!CORPUS)('any record scores as the plain reference does', async () => {
  const { analyzeV3 } = await import(join(CORPUS, '../reference/score.mjs'))
  const arrival = fc.tuple(
    fc.oneof(fc.nat(60), fc.nat(3000)),
    fc.constantFrom('a', 'bc', ' de', ' ', '.', '## ', '中文'),
  )
  await fc.assert(
    fc.property(fc.array(arrival, { minLength: 1, size: 'medium' }), (arrivals) => {
      let ms = 1
      const record = recordOf(
        arrivals.map(([gapMs]) => (ms += gapMs)),
        arrivals.map(([, text]) => text),
      )
      const { metrics } = analyze([record])
      const expected = analyzeV3(record)
      for (const id of [
        'spis',
        'spis_r',
        'wait_ms',
        'reader_wait_ms',
        'stall_ms',
        'beat_ms',
        'beat_cv',
        'gap_cv',
        'gap_p95_ms',
        'lag_ms',
      ]) {
        expect(metrics[id].mean, id).toBeCloseTo(expected[id], 5)
      }
    }),
    { ...SEEDED, numRuns: 500 },
  )
})
