import { expect, test } from 'vitest'
import { analyze, type AnalyzeOptions, exportResults, resultsDocument, type TimingRecord } from '../../src/index.ts'
import { recordOf, steadyMs, words } from '../support/records.ts'

const means = (record: TimingRecord, options?: AnalyzeOptions) =>
  Object.fromEntries(
    Object.entries(analyze([record], options).metrics).map(([id, summary]) => [id, summary?.mean ?? null]),
  )
const near = (values: Record<string, number>, digits = 3) =>
  Object.fromEntries(Object.entries(values).map(([id, value]) => [id, expect.closeTo(value, digits)]))
const withKinds = (record: TimingRecord, ...kinds: ('reasoning' | 'tool')[]) => ({
  ...record,
  tokens: record.tokens.map((token, i) => ({ ...token, kind: kinds[i] })),
})

test('the worked example of the metrics page', () => {
  const record = recordOf([410, 420, 455, 470, 505, 690, 695], ['Str', 'eam', 'ing', ' fe', 'els', ' fine', '.'])
  expect(means(record)).toMatchObject(
    near({
      tti_ms: 516.667,
      ttrc_ms: 466.667,
      gap_p95_ms: 153.333,
      gap_cv: 1.12536,
      chunk_tokens: 7 / 6,
      boundary_fraction: 4 / 7,
      midword_fraction: 0.5,
      lag_ms: 10.238,
      reader_wait_ms: 450,
      stall_ms: 33.333,
      wait_ms: 466.667,
      beat_ms: 33.333,
      beat_cv: 0.30619,
      spis: 70.872,
      spis_r: 66.502,
    }),
  )
})

test('reasoning starts TTFT but is not seen, unless the product shows it', () => {
  const record = withKinds(recordOf([100, 2000, 2020], words(3)), 'reasoning')
  expect(means(record)).toMatchObject({ ttft_ms: 100, ttfo_ms: 2000, ttrc_ms: 2000 })
  expect(means(record, { visibleReasoning: true })).toMatchObject({ ttft_ms: 100, ttrc_ms: 100 })
})

test.for(['reasoning', 'tool'] as const)('a reply of only %s has server metrics, and is no failure', (kind) => {
  const result = analyze([withKinds(recordOf([100, 120], words(2)), kind, kind)])
  expect(result).toMatchObject({ failed: 0, metrics: { tpot_ms: { mean: 20 }, tti_ms: null, spis_r: null } })
  expect(result.null_reasons?.spis_r).toMatch(/no reply has visible text/)
})

test('usage gives the token count, less reasoning that was not streamed; without it, long arrivals are estimated', () => {
  const record = recordOf([100, 140], ['a', ' b c d e'])
  expect(means({ ...record, usage: { output_tokens: 5 } })).toMatchObject({
    itl_ms: 40,
    tpot_ms: 10,
    chunk_tokens: 2.5,
  })
  expect(means({ ...record, usage: { output_tokens: 105, reasoning_tokens: 100 } })).toMatchObject({ tpot_ms: 10 })
  expect(analyze([recordOf([100, 190], ['a'.repeat(20), 'b'.repeat(20)])])).toMatchObject({
    metrics: { tpot_ms: { mean: 18 } },
    notes: [expect.stringContaining('estimate')],
  })
})

test('one stall in a hundred gaps shows in the score and in the worst requests', () => {
  const steady = recordOf(steadyMs(101, 100, 10), words(101))
  const stalled = recordOf(
    steadyMs(101, 100, 10).map((ms, i) => (i >= 50 ? ms + 1000 : ms)),
    words(101),
    { id: 'slow' },
  )
  expect(means(stalled).gap_max_ms).toBeGreaterThan(990)
  expect(means(stalled).spis_r).toBeLessThan(0.9 * means(steady).spis_r!)
  expect(analyze([steady, stalled, steady]).worst_requests?.[0]).toMatchObject({
    request: 1,
    id: 'slow',
    stall_after_tokens: 50,
    stall_at_ms: expect.closeTo(590, -1.6),
  })
})

test.for([
  [[100, 50, 220, 50], 4 / 7],
  [[300, 10, 10], 5 / 7],
  [[50, 10, 10, 170], 0],
] as const)('fluidity of the waits %j', ([waitsMs, missed]) => {
  let ms = 0
  expect(means(recordOf(waitsMs.map((wait) => (ms += wait)))).fluidity).toBeCloseTo(1 - missed, 12)
})

test('without text, only what needs words is null, with that reason', () => {
  const result = analyze([recordOf(steadyMs(9, 100, 20))])
  expect(result.metrics).toMatchObject({
    spis_r: null,
    ttrc_ms: null,
    tti_ms: { n: 1 },
    reader_wait_ms: { ci95: null },
  })
  expect(result.null_reasons?.spis_r).toMatch(/no text/)
})

test('paint times are not put through frames again', () => {
  expect(means(recordOf([101, 101, 105], words(3), { painted: true }))).toMatchObject({
    ttrc_ms: 101,
    gap_max_ms: 4,
    lag_ms: 0,
  })
})

test('SLO attainment counts a failure as a miss, and refuses a limit that it cannot check', () => {
  const records = [recordOf([100, 110]), recordOf([100, 200]), recordOf([900, 910]), recordOf([])]
  expect(analyze(records, { slo: { ttft_ms: 500, tpot_ms: 50 } }).metrics.slo_attainment?.mean).toBe(0.25)
  expect(() => analyze(records, { slo: { spis_r: 50 } })).toThrow(/slo.spis_r cannot be checked/)
})

test('a run that drifts says so', () => {
  const records = (stepMs: number) =>
    Array.from({ length: 60 }, (_, i) => recordOf([100 + (i % 3) + (i < 30 ? 0 : stepMs), 900]))
  expect(analyze(records(300)).notes).toContainEqual(expect.stringMatching(/drifts: ttft_ms/))
  expect(analyze(records(0)).notes).toBeUndefined()
})

test('measured text is replaced unless it is asked for', () => {
  const records = [recordOf([1, 50], ['My secret', ' is 42.'])]
  expect(analyze(records).timelines?.worst).toMatchObject({
    text: expect.stringMatching(/^[A-Z]\w \w{6} \w\w [a-z]{2}\.$/),
  })
  expect(JSON.stringify(analyze(records))).not.toContain('secret')
  expect(analyze(records, { includeText: true }).timelines?.typical?.text).toBe('My secret is 42.')
})

test('exports carry the means, and names stay text', () => {
  const document = resultsDocument([{ ...analyze([recordOf([100, 110]), recordOf([300, 330])]), name: '=a,"b"|<i>' }])
  expect(exportResults(document, 'csv')).toContain(`\n"'=a,""b""|<i>",2,0,ttft_ms,ms,2,200,`)
  expect(exportResults(document, 'markdown')).toContain('| =a,"b"\\|\\<i\\> |')
  expect(JSON.parse(exportResults(document, 'bencher'))['=a,"b"|<i>'][0].measures.tpot_ms).toEqual({
    value: 20,
    p50: 20,
    p95: 29,
    p99: 29.8,
    lower_value: expect.closeTo(-107.06, 1),
    upper_value: expect.closeTo(147.06, 1),
  })
  const names = (format: string) =>
    JSON.parse(exportResults(document, format)).map(({ name }: any) => name.split(' ')[1])
  expect(names('github-smaller')).toContain('ttft_ms')
  expect(names('github-bigger')).toContain('tokens_per_second')
  expect(names('github-bigger')).not.toContain('ttft_ms')
})

test('TPOT is the pace that the stream shows, after a large first chunk or a summary of reasoning', () => {
  const late = recordOf(steadyMs(21, 500, 20), [' word'.repeat(20), ...words(20)], { usage: { output_tokens: 40 } })
  expect(means(late).tpot_ms).toBe(20)
  const usage = { output_tokens: 420, reasoning_tokens: 400 }
  for (const summaryMs of [100, 7990]) {
    const summarised = withKinds(
      recordOf([summaryMs, ...steadyMs(20, 8000, 20)], ['I thought it over.', ...words(20)], { usage }),
      'reasoning',
    )
    expect(means(summarised).tpot_ms).toBeCloseTo(20, 6)
  }
})

test('markup alone is not readable, flushes at one instant are one, and reasoning may be counted apart', () => {
  expect(means(recordOf([100, 500, 900], ['## ', 'Title', ' two'])).ttrc_ms).toBe(500)
  expect(means(recordOf([100, 100, 200, 300], ['a', 'b', ' c', 'd'])).boundary_fraction).toBeCloseTo(2 / 3, 9)
  const usage = { output_tokens: 40, reasoning_tokens: 300 }
  expect(means(recordOf(steadyMs(40, 35, 24), words(40), { usage })).tpot_ms).toBe(24)
})

test("a record's error shows its kind, and its text only when that is asked for", () => {
  const records = [
    recordOf([], [], { outcome: 'error', error: 'HTTP 429: rate limit, for "my diagnosis"' }),
    recordOf([], [], { error: 'my diagnosis' }),
  ]
  expect(analyze(records).errors).toEqual(['error: HTTP 429, rate limit', expect.stringContaining('includeText')])
  expect(analyze(records, { includeText: true }).errors![0]).toContain('my diagnosis')
})

test('a cancelled request is no failure, and moves no figure', () => {
  const whole = recordOf([100, 120], words(2))
  expect(analyze([whole, recordOf([900], words(1), { outcome: 'cancelled' })])).toMatchObject({
    requests: 1,
    failed: 0,
    cancelled: 1,
    metrics: analyze([whole]).metrics,
  })
})
