import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { analyze, metricIds, type Result, simulate } from '../../src/index.ts'
import { measureModelUse } from '../../src/metrics/measure.ts'
import { recordOf, SEEDED, steadyMs, words } from '../support/records.ts'

const near = (value: number) => expect.closeTo(value, 3)
const meansOf = ({ metrics }: Result) => Object.fromEntries(metricIds.map((id) => [id, metrics[id]?.mean]))

test('the reported TTFT plus the reported gaps is the reported total', async () => {
  await fc.assert(
    fc.property(fc.array(fc.array(fc.nat(3000), { minLength: 2 }), { minLength: 1, maxLength: 5 }), (requests) => {
      const records = requests.map((gapsMs) =>
        recordOf(gapsMs.map((_, i) => gapsMs.slice(0, i + 1).reduce((a, b) => a + b))),
      )
      const { ttft_ms, itl_ms, total_ms } = meansOf(analyze(records))
      const gapsPerRequest = requests.flat().length / requests.length - 1
      expect(ttft_ms! + itl_ms! * gapsPerRequest).toBeCloseTo(total_ms!, 6)
    }),
    { ...SEEDED, numRuns: 50 },
  )
})

test('activity of every kind, worked by hand', () => {
  const { tokens } = recordOf([100, 120, 900, 1000], ['hmm.', '{"a":12}', 'Two words', ' ok'])
  const kinds = ['reasoning', 'tool'] as const
  const record = {
    tokens: tokens.map((token, i) => ({ ...token, kind: kinds[i] })),
    status_ns: [40e6, 500e6],
    total_ns: 1200e6,
  }
  expect(meansOf(analyze([record]))).toMatchObject({
    first_activity_ms: 40,
    silence_max_ms: 400,
    // The screen stands still for 40 + 230 + 250 ms, and a reader of three tokens runs dry for 750.
    activity_wait_ms: near((520 + 750) / 2),
    arrival_ms: near((4 * 100 + 8 * 120 + 9 * 900 + 3 * 1000) / 24),
    close_ms: 1200,
    status_parts: 2,
    reasoning_characters: 4,
    tool_characters: 8,
    reply_characters: 12,
    ttfo_ms: 900,
    tokens_per_second: 4,
  })
  expect(meansOf(analyze([recordOf([700, 900])]))).toMatchObject({
    silence_max_ms: 700,
    activity_wait_ms: near(800),
    arrival_ms: 800,
    status_parts: 0,
  })
  expect(meansOf(analyze([recordOf(steadyMs(256, 0, 2))])).arrival_ms).toEqual(near(255 / 2))
  expect(meansOf(analyze([recordOf([0])]))).toMatchObject({ tokens_per_second: undefined, tpot_ms: undefined })
  expect(meansOf(simulate('token_1', { requests: 1 }))).toMatchObject({
    first_activity_ms: undefined,
    silence_max_ms: undefined,
    activity_wait_ms: undefined,
    status_parts: undefined,
  })
})

test('lag and the longest pause, worked by hand', () => {
  expect(meansOf(analyze([recordOf([40, 48, 96, 395, 400, 450], words(6))]))).toMatchObject({
    lag_ms: near((10 + 2 + 4 + 5) / 6),
    lag_max_ms: near(10),
    gap_max_ms: near(300),
    first_paint_ms: near(50),
    tti_ms: near(400),
    chunk_tokens: 1.5,
  })
})

test("where a request's time went, with calls that overlap and one that outlives the reply", () => {
  const call = (startMs: number, endMs: number, isMain: boolean) => ({
    startNs: startMs * 1e6,
    endNs: endMs * 1e6,
    isMain,
    promptTokens: 100,
  })
  const shares = { reasoning: 0.5, tool: NaN }
  const calls = [call(10, 300, false), call(20, 100, true), call(400, 600, true), call(700, 900, false)]
  expect(measureModelUse({ calls, lagsNs: [10e6, 80e6, 30e6], closeNs: 950e6, shares })).toEqual({
    before_call_ms: 10,
    in_model_ms: 490,
    between_calls_ms: 100,
    added_lag_ms: 40,
    median_lag_ms: 30,
    added_stall_ms: 30,
    close_delay_ms: 350,
    prompt_tokens: 400,
    reasoning_share: 0.5,
    tool_share: NaN,
  })
  expect(measureModelUse({ calls: [], lagsNs: [5e6], closeNs: undefined, shares })).toMatchObject({
    before_call_ms: NaN,
    in_model_ms: NaN,
    added_stall_ms: 0,
    close_delay_ms: NaN,
  })
})

test("a reader's wait is the furthest that the text falls behind the reading", () => {
  // A reader takes 50 ms over a token, so the waits are 100, 350 and 350 - 50 ms.
  const painted = (timesMs: number[]) =>
    meansOf(
      analyze([recordOf(timesMs, words(timesMs.length), { painted: true, usage: { output_tokens: timesMs.length } })]),
    )
  expect(painted([100, 400, 401])).toMatchObject({ reader_wait_ms: near(350), tti_ms: 401, reply_tokens: 3 })
  expect(painted([90])).toMatchObject({ beat_ms: 90, gap_p95_ms: 0, tpot_ms: undefined })
  expect(painted(steadyMs(3000, 0, 10).with(2999, 30_500))).toMatchObject({ gap_max_ms: near(520), tti_ms: 40 })
})

test('the bytes of a reply are its text in UTF-8, and an envelope for each event', () => {
  expect(meansOf(analyze([recordOf([10, 20], ['é', '文🙂'])])).wire_bytes).toBe(2 * 260 + 2 + 3 + 4)
})
