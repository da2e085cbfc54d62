// The rule on figures that are given, so that each limit is met exactly.
import { describe, expect, test } from 'vitest'
import { baselineKey } from '../../src/gate/baseline.ts'
import { changeOf, farOutliersOf, requestsToSee } from '../../src/gate/change.ts'
import { decide, type Mode } from '../../src/gate/decide.ts'
import { resolveHolds } from '../../src/gate/holds.ts'
import { pairedDifferences } from '../../src/gate/pairing.ts'
import { checkFailures, checkMetric } from '../../src/gate/rule.ts'
import { errorShareOf, wantsMore } from '../../src/gate/stopping.ts'
import { missedThresholds } from '../../src/gate/thresholds.ts'
import {
  analyze,
  type Baseline,
  compare,
  judge,
  type Result,
  resultsDocument,
  simulate,
  toBaseline,
} from '../../src/index.ts'
import { withOrigin } from '../../src/metrics/labels.ts'
import { recordOf, steadyMs, words } from '../support/records.ts'

const RISKS = { falseAlarm: 0.001, miss: 0.025 }
const TTFT = { metric: 'ttft_ms', stat: 'mean', tolerancePercent: 10, floor: 50, isExplicit: false } as const
const near = (value: number, digits = 2) => expect.closeTo(value, digits)

const figure = (mean: number, se = 0, n = 30) => ({
  mean,
  p50: mean,
  p95: mean,
  p99: mean,
  worst: mean,
  n,
  se,
  df: n - 1,
})
function side(metrics: Baseline['metrics'], more: Partial<Baseline> = {}): Baseline {
  return {
    test: '',
    name: 'a',
    kind: 'measured',
    subject: 'recording',
    score_profile: 'v2',
    scenario: {},
    requests: 30,
    failed: 0,
    metrics,
    ...more,
  }
}
const ttft = (mean: number, se = 0, n = 30, more?: Partial<Baseline>) => side({ ttft_ms: figure(mean, se, n) }, more)
function sampled(values: number[], keys: { replies?: string; prompts?: string } = {}) {
  const known = values.filter((value) => !Number.isNaN(value))
  return ttft(known[0], 0, known.length, {
    sample: { ...keys, metrics: { ttft_ms: values.join(' ').replaceAll('NaN', '-') } },
  })
}
const run = (firstMs: (i: number) => number, count = 12) =>
  analyze(Array.from({ length: count }, (_, i) => recordOf(steadyMs(8, firstMs(i), 50), words(8))))

describe('one metric', () => {
  test.for<[string, Baseline, string, number?]>([
    ['at its tolerance', ttft(1100, 1), 'ok'],
    ['past it', ttft(1101, 1), 'worse'],
    ['past it, but not surely, and short of a large loss', ttft(1130, 50), 'ok'],
    ['where a large loss is possible', ttft(1130, 80), 'unsure', 120],
    ['far past it, but not surely', ttft(1400, 200), 'unsure', 120],
    ['nearly settled', ttft(1000, 110), 'ok'],
    ['on nine requests', ttft(1000, 1, 9), 'unsure', 18],
    ['on ten', ttft(1000, 1, 10), 'ok'],
    ['on one', ttft(5000, 0, 1), 'unsure', 10],
    ['on four, which count as one', ttft(1200, 15, 4), 'unsure', 10],
    ['on four that are far worse', ttft(2000, 15, 4), 'worse'],
    ['better by its tolerance', ttft(900, 1), 'ok'],
    ['better by more', ttft(899, 1), 'better'],
    ['better, but not surely', ttft(800, 100), 'ok'],
  ])('%s', ([, after, status, requestsNeeded]) => {
    const check = checkMetric(ttft(1000), after, TTFT, RISKS)
    expect([check.status, check.requestsNeeded]).toEqual([status, requestsNeeded])
  })

  test('it has its interval, and an exact one has limits alone', () => {
    expect(checkMetric(ttft(1000), ttft(1050, 10), TTFT, RISKS)).toMatchObject({
      ci95: [near(29.548), near(70.452)],
      isPaired: false,
    })
    const statusAt = (ms: number) => checkMetric(ttft(100), ttft(ms, 999, 1, { kind: 'exact' }), TTFT, RISKS).status
    expect([151, 150, 50, 49].map(statusAt)).toEqual(['worse', 'ok', 'ok', 'better'])
  })

  test('a percentile needs a request beyond it, and takes its interval from the sample', () => {
    expect((['mean', 'p50', 'p95', 'p99'] as const).map(requestsToSee)).toEqual([10, 10, 59, 299])
    const values = Array.from({ length: 101 }, (_, i) => (i * 50) % 101)
    const withMedian = (median: number) => ({ ...sampled(values), metrics: { ttft_ms: figure(median, 0, 101) } })
    const change = changeOf(withMedian(50), withMedian(50), { metric: 'ttft_ms', stat: 'p50' })
    expect(change).toMatchObject({ value: 0, se: near(Math.SQRT2 * 100 * Math.sqrt(0.25 / 101), 1), isPaired: false })
    expect(changeOf(ttft(50), withMedian(50), { metric: 'ttft_ms', stat: 'p50' })).toBeUndefined()
    const slowTail = run((i) => 200 + (i % 7) + (i % 8 === 3 ? 400 : 0), 200)
    const verdict = judge(toBaseline(run((i) => 200 + (i % 7), 200)), toBaseline(slowTail), {
      ttft_ms: { stat: 'p95' },
    })
    expect(verdict.checks.find(({ metric }) => metric === 'ttft_ms')).toMatchObject({ stat: 'p95', status: 'worse' })
  })

  test("far outliers are over three times the baseline's worst, and its floor", () => {
    expect(farOutliersOf(ttft(100), sampled([100, 350, 351, NaN]), TTFT)).toEqual([
      { hits: 0, count: 30 },
      { hits: 1, count: 3 },
    ])
    const scores = side({}, { sample: { metrics: { spis_r: '29 31 90' } } })
    expect(farOutliersOf(side({ spis_r: figure(90) }), scores, { metric: 'spis_r', floor: 0 })[1].hits).toBe(1)
  })
})

test.for<[number, number, number, Baseline['subject'], string]>([
  [3, 3, 30, 'recording', 'ok'],
  [0, 1, 30, 'recording', 'unsure'],
  [0, 1, 300, 'recording', 'ok'],
  [0, 12, 30, 'recording', 'worse'],
  [0, 1, 300, 'gateway', 'worse'],
  [0, 12, 30, 'capacity', 'ok'],
])('from %i failures to %i of %i, in a %s, is %s', ([was, now, requests, subject, status]) => {
  const [before, after] = [was, now].map((failed) => side({}, { failed, requests, subject }))
  expect(checkFailures(before, after, RISKS)).toEqual({
    before: { hits: was, count: requests },
    after: { hits: now, count: requests },
    status,
  })
})

describe('pairing', () => {
  const differences = (before: Baseline, after: Baseline) => pairedDifferences(before, after, 'ttft_ms')
  const before = sampled([10, 20, 30, NaN], { replies: 'a b c d' })

  test("is by key, in the new run's order, and a request without a partner meets the mean", () => {
    expect(differences(before, sampled([33, 11, 99, 22], { replies: 'c a - b' }))).toEqual([3, 1, 79, 2])
    expect(changeOf(before, sampled([33, 11, 22], { replies: 'c a b' }), TTFT)).toMatchObject({
      value: 2,
      isPaired: true,
      requests: 3,
    })
  })

  test('pairs the k-th of a repeated key, and averages what is left over', () => {
    expect(
      differences(sampled([10, 20, 30], { prompts: 'a b a' }), sampled([11, 22, 33, 26], { prompts: 'a b a b' })),
    ).toEqual([1, 4, 3])
  })

  test('takes the finer key', () => {
    const keyed = (values: number[], prompts: string) => sampled(values, { replies: 'x x y', prompts })
    expect(differences(keyed([10, 20, 30], 'a b c'), keyed([21, 11, 31], 'b a c'))).toEqual([1, 1, 1])
  })

  test('needs most requests, several keys and the whole run', () => {
    expect(differences(before, sampled([1, 2, 3], { replies: 'a b x' }))).toBeUndefined()
    expect(differences(sampled([1, 2], { prompts: 'a a' }), sampled([1, 2], { prompts: 'a a' }))).toBeUndefined()
    expect(differences(before, { ...before, metrics: ttft(1).metrics })).toBeUndefined()
    expect(differences(ttft(1), ttft(1))).toBeUndefined()
  })
})

describe('a verdict', () => {
  const reasonsOf = (before: Baseline, after: Baseline, tolerances?: object) => {
    const { outcome, reasons } = judge(before, after, tolerances)
    return [outcome, ...reasons]
  }
  const changed = (part: string, key: string, before: unknown, after: unknown) => [
    'not_comparable',
    { code: 'setup_changed', part, key, before, after },
  ]
  const base = ttft(100)

  test.for<[Partial<Baseline>, unknown[]]>([
    [{ requests: 0 }, ['regressed', { code: 'no_requests' }]],
    [{ failed: 30 }, ['regressed', { code: 'requests_failed', failed: 30, requests: 30, canBeAccepted: false }]],
    [{ untrusted: 'busy' }, ['inconclusive', { code: 'untrusted', why: 'busy' }]],
    [{ metrics: {} }, ['regressed', { code: 'metric_lost', metric: 'ttft_ms' }]],
    [{ score_profile: 'v9' }, ['not_comparable', { code: 'profile_changed', before: 'v2', after: 'v9' }]],
    [{ subject: 'gateway' }, changed('subject', 'kind', 'traffic', 'gateway')],
    [{ kind: 'exact' }, changed('subject', 'kind', 'traffic', 'exact')],
    [{ scenario: { seed: 2 } }, changed('scenario', 'seed', undefined, 2)],
    [{ subject: 'endpoint', load: { rate: 2 } }, ['pass']],
  ])('when the new side has %j', ([more, expected]) => expect(reasonsOf(base, { ...base, ...more })).toEqual(expected))

  test('loads are compared where both state one, and the order of keys is no change', () => {
    expect(reasonsOf({ ...base, load: { rate: 1 } }, { ...base, load: { rate: 2 } })).toEqual(
      changed('load', 'rate', 1, 2),
    )
    expect(
      reasonsOf(
        { ...base, scenario: { engine: { a: 1, c: null, b: [2] } } },
        { ...base, scenario: { engine: { b: [2], a: 1, c: null } } },
      ),
    ).toEqual(['pass'])
    expect(reasonsOf({ ...base, scenario: { engine: { a: 1 } } }, { ...base, scenario: { engine: { a: 2 } } })[0]).toBe(
      'not_comparable',
    )
    expect(reasonsOf(side({}), base)).toEqual(['not_comparable', { code: 'nothing_held' }])
    expect(reasonsOf(base, base, { lag_ms: {} })).toEqual([
      'not_comparable',
      { code: 'metric_not_in_baseline', metric: 'lag_ms' },
    ])
  })

  test('replies differ when the change is both large and sure', () => {
    const sized = (metrics: Baseline['metrics'], more?: Partial<Baseline>) =>
      side({ ...base.metrics, ...metrics }, more)
    const before = sized({ reply_characters: figure(400), reply_tokens: figure(100), tti_ms: figure(1) })
    const after = (mean: number, se: number, n = 30) =>
      sized({ reply_characters: figure(mean, se), reply_tokens: figure(9), tti_ms: figure(1, 0, n) })
    expect([after(300, 1), after(200, 150), after(400, 1, 24)].map((one) => reasonsOf(before, one))).toEqual([
      ['pass'],
      ['pass'],
      ['pass'],
    ])
    expect(reasonsOf(before, after(501, 1))).toEqual([
      'not_comparable',
      { code: 'replies_changed', metric: 'reply_characters', before: 400, after: 501 },
    ])
    expect(reasonsOf(before, sized({ reply_tokens: figure(9), tti_ms: figure(1) }))[1]).toMatchObject({
      metric: 'reply_tokens',
    })
    const shares = { before: { hits: 30, count: 30 }, after: { hits: 10, count: 30 } }
    expect(reasonsOf(before, after(400, 1, 10))).toEqual(['not_comparable', { code: 'text_share_changed', ...shares }])
    expect(reasonsOf(after(400, 1, 10), sized({ tti_ms: figure(1) }))[0]).toBe('not_comparable')
    const many = (n: number) => sized({ tti_ms: figure(1, 0, n) }, { requests: 5000 })
    expect(reasonsOf(many(5000), many(4600))).toEqual(['pass'])
  })

  test('false alarms are shared among the comparisons, and among looks', () => {
    // With three comparisons the limit of t is 2.92, and with a tenth of the error rates it is 3.81.
    expect([ttft(1150, 53), ttft(1150, 50)].map((after) => judge(ttft(1000), after).checks[0].status)).toEqual([
      'unsure',
      'worse',
    ])
    expect(judge(ttft(1000), ttft(1150, 50, 30, { error_share: 0.1 })).outcome).toBe('inconclusive')
    expect([1, 0.1].map((error_share) => judge(ttft(1000), ttft(1000, 100, 30, { error_share })).outcome)).toEqual([
      'pass',
      'inconclusive',
    ])
    expect([errorShareOf(0, false), errorShareOf(2, false), errorShareOf(2, true)]).toEqual([0.5, 0.125, 0.25])
  })

  test('identical data passes however noisy, unless more of it failed', () => {
    const noisy = ttft(1000, 500)
    expect(judge(noisy, noisy)).toMatchObject({ outcome: 'pass', isIdentical: true, checks: [{ status: 'ok' }] })
    expect(judge(noisy, { ...noisy, failed: 1 }).outcome).toBe('inconclusive')
  })

  test('a trade-off is a score and a lag that both moved, opposite ways', () => {
    const exact = (score: number, lagMs: number) =>
      side({ spis_r: figure(score), lag_ms: figure(lagMs) }, { kind: 'exact', subject: 'policy' })
    const verdicts = [
      exact(60, 200),
      exact(40, 20),
      exact(40, 200),
      exact(50, 200),
      exact(40, 117),
      exact(50, 100),
    ].map((after) => judge(exact(50, 100), after))
    expect(verdicts.map(({ isTradeOff }) => isTradeOff)).toEqual([
      true,
      true,
      undefined,
      undefined,
      undefined,
      undefined,
    ])
    expect(verdicts.at(-1)?.isIdentical).toBeUndefined()
  })
})

test('tolerances change both holds of a metric, unless they name a statistic', () => {
  const holdsOf = (given: object) =>
    resolveHolds({ kind: 'exact', subject: 'route' }, { wait_ms: given }).filter(({ metric }) => metric === 'wait_ms')
  expect(holdsOf({ floor: 0 }).map(({ stat, floor }) => [stat, floor])).toEqual([
    ['mean', 0],
    ['worst', 0],
  ])
  for (const stat of ['mean', 'p50', 'p95', 'p99', 'worst'])
    expect(holdsOf({ stat })).toEqual([{ metric: 'wait_ms', stat, tolerancePercent: 0, floor: 50, isExplicit: true }])
  const measured = (tolerances: any) => () => resolveHolds({ kind: 'measured', subject: 'endpoint' }, tolerances)
  expect(measured({ tpot_ms: { stat: 'p99' }, ttft_ms: { stat: 'p50' } })()[0].metric).toBe('spis_r')
  expect(measured({ ttft_ms: { stat: 'worst' } })).toThrow(/stat of ttft_ms/)
  expect(measured({ ttft_ms: { floor: -1 } })).toThrow('ttft_ms.floor must be a number of 0 or more, not -1')
  expect(measured({ cpu_us_per_token: {} })).toThrow(/depends on the machine/)
  expect(measured({ ttft_ms: 5 })).toThrow(/false or an object/)
  expect(measured(5)).toThrow(
    expect.objectContaining({ code: 'bad_option', message: expect.stringContaining('must be an object') }),
  )
  const firstOf = (subject: Baseline['subject']) => resolveHolds({ kind: 'exact', subject }).map(({ metric }) => metric)
  expect([firstOf('component'), firstOf('transform')]).toEqual([firstOf('route'), firstOf('route')])
  expect([firstOf('capacity'), firstOf('page')[0]]).toEqual([['capacity'], 'reply_characters'])
})

describe('what becomes of a result', () => {
  const good = run(() => 200)
  const stored = toBaseline(good)
  const decided = (result: Result, mode: Mode, more = {}) => {
    const { action, isGreen, canBeAccepted, reasons } = decide(result, { stored: undefined, mode, ...more })
    return [action, isGreen, canBeAccepted, ...reasons]
  }

  test('as for a snapshot', () => {
    expect(decided(good, 'local')).toEqual(['write', true, true])
    expect(decided(good, 'ci')).toEqual(['refuse', false, true, { code: 'baseline_missing' }])
    expect(
      decided(
        run(() => 900),
        'ci',
        { stored },
      ),
    ).toEqual(['compare', false, true])
    expect(
      decided(
        run(() => 900),
        'update',
        { stored },
      ),
    ).toEqual(['write', true, true])
  })

  test('only the user can accept failures, and only those of real traffic', () => {
    const failures = (failed: number, canBeAccepted: boolean) => [
      'refuse',
      false,
      canBeAccepted,
      { code: 'requests_failed', failed, requests: 12, canBeAccepted },
    ]
    expect(decided({ ...good, failed: 1 }, 'local')).toEqual(failures(1, true))
    expect(decided({ ...good, failed: 1 }, 'update')).toEqual(['write', true, true])
    expect(decided({ ...good, failed: 12 }, 'update')).toEqual(failures(12, false))
    expect(decided({ ...good, failed: 1, subject: { type: 'gateway' } }, 'update')).toEqual(failures(1, false))
    expect(decided({ ...good, failed: 1, subject: { type: 'capacity' } }, 'update')[0]).toBe('write')
  })

  test('what could never gate is refused', () => {
    const ofKind = (kind: 'tool' | 'reasoning') => analyze([{ tokens: [{ index: 0, elapsed_ns: 1, text: 'x', kind }] }])
    expect(decided({ ...good, requests: 0 }, 'ci')).toEqual(['refuse', false, false, { code: 'no_requests' }])
    expect(decided({ ...good, untrusted: 'busy' }, 'update')[3]).toEqual({ code: 'untrusted', why: 'busy' })
    expect([decided(ofKind('reasoning'), 'update')[3], decided(ofKind('tool'), 'update')[0]]).toEqual([
      { code: 'nothing_shown' },
      'write',
    ])
    expect(decided(good, 'update', { tolerances: { capacity: {}, tpot_ms: {} } }).slice(3)).toEqual([
      { code: 'metric_null', metric: 'capacity', why: good.null_reasons?.capacity },
    ])
  })

  test('more requests are taken only where they can help', () => {
    const noisy = run((i) => 200 + 3000 * (i % 2))
    const more = (result: Result, mode: Mode, baseline?: Baseline, isCountFixed = false) =>
      wantsMore(result, { stored: baseline, mode }, isCountFixed)
    expect([
      more(noisy, 'local'),
      more(noisy, 'update', stored),
      more(
        run(() => 200, 3),
        'ci',
        toBaseline(run(() => 201)),
      ),
    ]).toEqual([true, true, true])
    const hopeless = [
      more(good, 'local'),
      more(noisy, 'ci'),
      more(noisy, 'local', undefined, true),
      more(good, 'local', stored),
      more(noisy, 'update', stored, true),
      more({ ...noisy, untrusted: 'busy' }, 'local'),
      more({ ...good, untrusted: 'busy' }, 'local', stored),
      more({ ...noisy, failed: 1, subject: { type: 'gateway' } }, 'local'),
      more(good, 'local', toBaseline(run(() => 201, 1))),
    ]
    expect(hopeless).toEqual(hopeless.map(() => false))
    expect(more({ ...noisy, failed: 1 }, 'local')).toBe(true)
  })

  test('a threshold on a metric that most requests lack is a miss', () => {
    const rare = (failed: number, requests: number) =>
      missedThresholds({ ...good, requests, failed }, { spis_r: { min: 1 }, failed: { max: 1 } })
    expect([rare(0, 24), rare(1, 25), rare(0, 25)]).toEqual([
      [],
      [],
      [{ code: 'metric_rare', metric: 'spis_r', count: 12, requests: 25 }],
    ])
    expect(rare(2, 14)).toEqual([{ code: 'too_many_failed', failed: 2, requests: 14, allowed: 1 }])
    expect(missedThresholds({ ...good, untrusted: 'busy' }, { spis_r: { min: 1 } })).toEqual([
      { code: 'untrusted', why: 'busy' },
    ])
    const bounds = Object.fromEntries(
      ['mean', 'p50', 'p95', 'p99', 'min', 'max'].map((stat) => [stat, { min: 200, max: 200 }]),
    )
    expect(missedThresholds(good, { ttft_ms: { ...bounds, sd: { max: 0 } } })).toEqual([])
  })

  test('a baseline keeps what the gate needs, rounded', () => {
    const result = { ...run((i) => 200 + i / 7), load: { rate: 1 }, error_share: 0.5, untrusted: 'busy' }
    const baseline = toBaseline(result, 't')
    expect(baseline).toMatchObject({
      test: 't',
      load: { rate: 1 },
      error_share: 0.5,
      untrusted: 'busy',
      sample: result.sample,
      scenario: {},
    })
    expect(baseline.metrics.ttft_ms).toMatchObject({
      worst: near(200 + 11 / 7),
      n: 12,
      se: near(result.metrics.ttft_ms!.se!),
    })
    expect(baseline.metrics.spis_r?.worst).toEqual(near(result.metrics.spis_r!.min))
    const { se: _, df: __, ...foreign } = result.metrics.ttft_ms!
    const { metrics } = toBaseline({
      ...result,
      metrics: { ...result.metrics, ttft_ms: foreign, cpu_us_per_token: foreign },
    })
    expect([metrics.ttft_ms?.se, metrics.ttft_ms?.df, metrics.cpu_us_per_token]).toEqual([
      near(foreign.sd / Math.sqrt(12)),
      11,
      undefined,
    ])
    const exact = toBaseline(simulate('hybrid', { requests: 2 }))
    expect([exact.policy, exact.test, Object.keys(exact.metrics.lag_ms!)]).toEqual([
      'hybrid',
      '',
      ['mean', 'p50', 'p95', 'p99', 'worst'],
    ])
    expect(baselineKey({ test: 'a', name: 'b c' })).not.toBe(baselineKey({ test: 'a b', name: 'c' }))
  })
})

test('documents pair by name, lone results whatever their names, and a baseline file by its tests', () => {
  const named = (name: string, firstMs = 200) => ({ ...run(() => firstMs), name })
  const document = (...results: Result[]) => resultsDocument(results)
  const summary = (...documents: Parameters<typeof compare>) => {
    const { isGreen, pairs, vanished } = compare(...documents)
    return [isGreen, pairs.map(({ verdict }) => verdict?.outcome), vanished]
  }
  expect(summary(document(named('a')), document(named('b', 900)))).toEqual([false, ['regressed'], []])
  expect(summary(document(named('a')), document(named('b'), named('a')))).toEqual([true, [undefined, 'pass'], []])
  expect(summary(document(named('a'), named('b')), document(named('b')))).toEqual([false, ['pass'], ['a']])
  expect(summary(document(named('a'), named('b')), document(named('a'), named('b', 900)))[0]).toBe(false)
  const inTests = ['one', 'two'].map((name) => withOrigin(named('a'), { file: 'f', test: name }))
  expect(
    summary(
      { version: 1, baselines: inTests.map((result) => toBaseline(result, result.origin?.test)) },
      document(...inTests),
    ),
  ).toEqual([true, ['pass', 'pass'], []])
  expect(summary(document(...inTests), document(...inTests))[0]).toBe(true)
  expect(() => compare(document(), document(named('a')))).toThrow(/no results/)
  expect(() => compare(document(named('a')), document(named('a'), named('a')))).toThrow(/two results are named "a"/)
  expect(() => compare(document(named('a')), document(), { nonesuch: {} } as any)).toThrow(/unknown metric/)
})
