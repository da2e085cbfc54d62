import type { Baseline } from '../generated/baseline.ts'
import { describeUntrusted } from './admit.ts'
import { judgeExact } from './exact.ts'
import { resolveHolds, type Tolerances } from './holds.ts'
import { judgeMeasured } from './measured.ts'
import type { Outcome, Verdict } from './verdict.ts'

/** The gate: whether `after` is worse than `before`. */
export function judge(before: Baseline, after: Baseline, tolerances?: Tolerances): Verdict {
  const holds = resolveHolds(after.kind, tolerances)
  const red = (outcome: Outcome, reasons: string[]): Verdict => ({
    outcome,
    before,
    after,
    checks: [],
    reasons,
    notes: [],
  })
  const has = ({ metrics }: Baseline, hold: (typeof holds)[number]): boolean =>
    Number.isFinite(metrics[hold.metric]?.[hold.stat])

  const differences = differencesOf(before, after)
  if (differences.length > 0) return red('not_comparable', differences)
  if (after.requests === after.failed) {
    return red('regressed', [
      after.requests === 0 ? 'There were no requests.' : `All ${after.requests} requests failed.`,
    ])
  }
  const distrust = [before, after].flatMap(({ untrusted }) =>
    untrusted === undefined ? [] : [describeUntrusted(untrusted)],
  )
  if (distrust.length > 0) return red('inconclusive', distrust)
  const lost = holds.filter((hold) => has(before, hold) && !has(after, hold))
  if (lost.length > 0)
    return red(
      'regressed',
      lost.map(({ metric }) => `${metric} is in the baseline, but is now null or NaN.`),
    )
  const absent = holds.filter((hold) => !has(before, hold) && (hold.isExplicit || after.kind === 'exact'))
  if (absent.length > 0)
    return red(
      'not_comparable',
      absent.map(({ metric }) => `The baseline has no ${metric} to compare with.`),
    )
  if (after.kind === 'exact') return judgeExact(before, after, holds)
  const present = holds.filter((hold) => has(before, hold))
  if (present.length === 0) return red('not_comparable', ['No metric that the gate holds can be computed.'])
  return judgeMeasured(
    before,
    after,
    present,
    holds.filter((hold) => !has(before, hold)),
  )
}

function differencesOf(before: Baseline, after: Baseline): string[] {
  const keys = new Set([...Object.keys(before.scenario), ...Object.keys(after.scenario)])
  const pairs: [string, unknown, unknown][] = [
    ['The score profile', before.score_profile, after.score_profile],
    ['The kind of subject', before.kind, after.kind],
    ...[...keys].map((key): [string, unknown, unknown] => [
      `The scenario's ${key}`,
      before.scenario[key],
      after.scenario[key],
    ]),
  ]
  return pairs
    .filter(([, was, now]) => show(was) !== show(now))
    .map(([what, was, now]) => `${what} changed from ${show(was)} to ${show(now)}.`)
}

/** Keys are sorted, because a tool may have rewritten the file. */
function show(value: unknown): string {
  if (value === undefined) return 'its default'
  return JSON.stringify(value, typeof value === 'object' && value ? Object.keys(value).toSorted() : undefined)
}
