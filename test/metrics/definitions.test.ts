import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { analyze, catalogue, metricIds, type Result, score, simulate, toBaseline } from '../../src/index.ts'
import { fullName, labelsOf, policyOf, withOrigin } from '../../src/metrics/labels.ts'
import { measureModelUse } from '../../src/metrics/measure.ts'
import { readKeys, readValues, SampleKeeper } from '../../src/metrics/sample.ts'
import { pointsByFactor } from '../../src/metrics/score-causes.ts'
import { readEvents } from '../../src/metrics/stored-timeline.ts'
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

test('every metric has its row in the manual, with its unit, its direction and how the gate holds it', () => {
  const manual = ['metrics', 'gate'].map((page) =>
    readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8'),
  )
  const rows = manual.flatMap((page) => page.split('\n')).map((line) => line.replaceAll(/ +/g, ' '))
  for (const id of metricIds) {
    const { title, meaning, unit, better, holds, nullWhen } = catalogue[id]
    expect(rows).toContain(`| \`${id}\` | ${unit}, ${better} | ${meaning} |`)
    expect([title.length > 3, nullWhen.length > 3], id).toEqual([true, true])
    const cells = (['policy', 'code', 'traffic', 'gateway', 'page', 'capacity'] as const).map((group) =>
      (holds?.[group] ?? [])
        .map(
          ({ stat, tolerancePercent, floor }) =>
            `${stat} ${[tolerancePercent && `${tolerancePercent}%`, floor].filter(Boolean).join(' or ')}`,
        )
        .join(', '),
    )
    expect(rows.includes(`| \`${id}\` | ${cells.join(' | ')} |`.replaceAll(/ +/g, ' ')), id).toBe(cells.some(Boolean))
  }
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
  })
  const calls = [call(10, 300, false), call(20, 100, true), call(400, 600, true), call(700, 900, false)]
  expect(measureModelUse({ calls, lagsNs: [10e6, 80e6, 30e6], closeNs: 950e6 })).toEqual({
    before_call_ms: 10,
    in_model_ms: 490,
    between_calls_ms: 100,
    added_lag_ms: 40,
    added_stall_ms: 30,
    close_delay_ms: 350,
  })
  expect(measureModelUse({ calls: [], lagsNs: [5e6], closeNs: undefined })).toMatchObject({
    before_call_ms: NaN,
    in_model_ms: NaN,
    added_stall_ms: 0,
    close_delay_ms: NaN,
  })
})

test('each constant of the score halves it', () => {
  const times = { tti_ms: 0, ttrc_ms: 0, first_paint_ms: 0, stall_ms: 0, reader_wait_ms: 0 }
  const perfect = { ...times, beat_ms: 0, beat_cv: 0, chunk_tokens: 0, boundary_fraction: 1, midword_fraction: 0 }
  const changes = [
    {},
    { ttrc_ms: 3000 },
    { stall_ms: 4000, first_paint_ms: 2000 },
    { beat_ms: 300 },
    { beat_cv: 1 },
    { chunk_tokens: 99 },
    { boundary_fraction: 0 },
    { midword_fraction: 1 },
  ]
  expect(changes.map((change) => score({ ...perfect, ...change }).spis_r)).toEqual(
    [100, 50, 50, 50, 50, 1600 / 17, 90, 80].map(near),
  )
  expect(score({ ...perfect, tti_ms: 3000, midword_fraction: 1 }).spis).toBe(50)
})

test('a change of score splits exactly among its causes', () => {
  const [before, after] = [20, 2000].map((pauseMs) =>
    analyze([recordOf([...steadyMs(60, 300, 50), 3250 + pauseMs], words(61))]),
  )
  expect(Object.values(after.score_factors!).reduce((a, b) => a * b, 100)).toEqual(near(after.metrics.spis_r!.mean))
  expect(after.score_factors!.ttrc_ms).toEqual(near(1 / 1.1))
  const points = Object.fromEntries(pointsByFactor(before.score_factors!, after.score_factors!))
  expect(Object.values(points).reduce((a, b) => a + b)).toEqual(
    near(after.metrics.spis_r!.mean - before.metrics.spis_r!.mean),
  )
  expect(points.wait_ms).toBeLessThan(-20)
  expect(pointsByFactor({ a: 0.5 }, { a: 0.5 })).toEqual([['a', 0]])
})

test('a result says why a metric is null, and keeps three causes of failure', () => {
  const failing = [1, 2, 3, 4].map((i) => recordOf([], [], { outcome: 'error', cause: `${i}`.repeat(3000) }))
  const result = analyze(failing)
  expect([result.errors?.map(({ length }) => length), result.null_reasons?.spis_r, result.sample]).toEqual([
    [2000, 2000, 2000],
    'no request succeeded',
    undefined,
  ])
  const { tokens } = recordOf([5, 9])
  const toolsOnly = analyze([{ tokens: tokens.map((token) => ({ ...token, kind: 'tool' as const })) }])
  expect(toolsOnly.null_reasons).toMatchObject({
    spis_r: expect.stringContaining('text'),
    capacity: catalogue.capacity.nullWhen,
  })
  expect(toolsOnly.null_reasons?.spis_r).not.toBe(analyze([{ tokens }]).null_reasons?.spis_r)
  expect(Object.keys(toolsOnly).filter((key) => ['errors', 'score_factors', 'diagnosis'].includes(key))).toEqual([])
  expect(toolsOnly.null_reasons).not.toHaveProperty('ttft_ms')
})

test("gaps are pooled, and their interval's width comes from the requests", () => {
  const { itl_ms } = analyze([recordOf([0, 10, 20, 30]), recordOf([0, 50])]).metrics
  expect(itl_ms).toMatchObject({ n: 2, mean: 20, max: 50, ci95: [near(20 - 254.1241), near(20 + 254.1241)] })
})

test('a sample is ordered, bounded, and marks what is absent', () => {
  const keeper = new SampleKeeper()
  keeper.add({ reply: 'a' }, { ttft_ms: 1.234567, cpu_us_per_token: 1, capacity: 1, failure_reported: 1 })
  keeper.add({}, { ttft_ms: NaN, spis_r: 2 })
  expect(keeper.toSample()).toEqual({ replies: 'a -', metrics: { ttft_ms: '1.2346 -', spis_r: '- 2' } })
  for (let i = 0; i < 1200; i++) keeper.add({ prompt: 'p' }, {})
  expect(readKeys(keeper.toSample()?.prompts)).toHaveLength(1000)
  expect([readKeys('a -'), readValues('1 -'), readValues(), readKeys()]).toEqual([['a', undefined], [1, NaN], [], []])
})

test('a stored timeline gives its paints back, with cuts inside words marked', () => {
  const record = recordOf([50, 100, 300], ['Hel', 'lo', ' you'])
  const { typical } = analyze([record], { includeText: true }).timelines!
  expect(typical).toEqual({
    request: 0,
    text: 'Hello you',
    arrived: '50:3 50:2 200:4',
    painted: '50:3* 50:2 200:4',
    lag_ms: 0,
    spis_r: expect.closeTo(analyze([record]).metrics.spis_r!.mean, 1.9),
  })
  expect(readEvents(typical!.painted)).toEqual(
    [
      [50, 3, true],
      [100, 5, false],
      [300, 9, false],
    ].map(([atMs, end, isMidword]) => ({ atMs, end, isMidword })),
  )
  expect(analyze([recordOf([50, 100])], { includeText: true }).timelines?.typical).toMatchObject({
    has_words: false,
    stand_in: true,
    painted: '50:5 50:5',
  })
  const long = analyze([recordOf(steadyMs(4, 0, 50), Array(4).fill('word '.repeat(2000)))]).timelines!.typical!
  expect([long.text.length, long.painted]).toEqual([16_000, '0:10000 50:6000'])
  const simulated = simulate('token_4', { requests: 1 })
  expect(readEvents(simulated.timelines!.typical!.generated!).length).toBe(
    4 * readEvents(simulated.timelines!.typical!.flushed!).length,
  )
  expect(Object.keys(toBaseline(simulated).timelines!.typical!)).not.toContain('flushed')
})

test('labels and names come from the typed fields', () => {
  const subject = { type: 'policy', policy: 'a', client_policy: 'b', model: '' } as const
  expect(labelsOf({ subject, load: { rate: 2 }, group: { region: 'eu' } })).toEqual({
    policy: 'a',
    client_policy: 'b',
    rate: '2',
    region: 'eu',
  })
  expect([policyOf(subject), policyOf({ type: 'policy', policy: 'a' })]).toEqual(['a then b', 'a'])
  const result = withOrigin(simulate('hybrid', { requests: 1 }), { file: 'f', test: 't' })
  expect([fullName(result), result.labels.test, fullName({ name: 'x' })]).toEqual(['f > t > hybrid', 't', 'x'])
})
