import { StreamfeelError } from '../error.ts'
import type { Result, ResultsDocument } from '../generated/results.ts'
import { toBaseline } from './baseline.ts'
import { resolveHolds, type Tolerances } from './holds.ts'
import { judge } from './judge.ts'
import { isGreen, type Verdict } from './verdict.ts'

export interface Comparison {
  isGreen: boolean
  /** In the order of the new document. A result that the base lacks has no verdict. */
  pairs: { result: Result; verdict?: Verdict }[]
  /** Results of the base that are gone. Each fails the comparison. */
  vanished: Result[]
}

/** A result's name, with the Vitest project, file and test that it came from. */
export function fullName({ name, labels }: Pick<Result, 'name' | 'labels'>): string {
  return [labels.project, labels.file, labels.test, name].filter(Boolean).join(' > ')
}

/** The gate on two documents. Results pair by name, and two lone results pair whatever their names. */
export function compare(base: ResultsDocument, next: ResultsDocument, tolerances?: Tolerances): Comparison {
  if (base.results.length === 0)
    throw new StreamfeelError('bad_document', 'the base holds no results, so nothing could fail')
  resolveHolds(base.results[0].kind, tolerances)
  const areLone = base.results.length === 1 && next.results.length === 1
  const [before, after] = [base, next].map(({ results }) => byName(results, areLone))
  const pairs = [...after].map(([name, result]) => {
    const old = before.get(name)
    const verdict =
      old &&
      judge(
        toBaseline(old, old.labels.test, base.score_profile),
        toBaseline(result, result.labels.test, next.score_profile),
        tolerances,
      )
    return { result, verdict }
  })
  const vanished = [...before].filter(([name]) => !after.has(name)).map(([, result]) => result)
  return {
    isGreen: vanished.length === 0 && pairs.every(({ verdict }) => !verdict || isGreen(verdict)),
    pairs,
    vanished,
  }
}

function byName(results: readonly Result[], areLone: boolean): Map<string, Result> {
  const map = new Map<string, Result>()
  for (const result of results) {
    const name = areLone ? '' : fullName(result)
    if (map.has(name))
      throw new StreamfeelError(
        'bad_document',
        `two results are named ${JSON.stringify(name)}, so they cannot be paired`,
      )
    map.set(name, result)
  }
  return map
}
