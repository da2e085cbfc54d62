import { StreamfeelError } from '../common/error.ts'
import type { Baseline, BaselineDocument } from '../generated/baseline.ts'
import type { Result, ResultsDocument } from '../generated/results.ts'
import { fullName } from '../metrics/labels.ts'
import { toBaseline } from './baseline.ts'
import { heldMetricsOf, type Tolerances } from './tolerances.ts'
import { judge } from './judge.ts'
import { isGreen, type Verdict } from './verdict.ts'

/** The verdicts on all results of a document. */
export interface Comparison {
  isGreen: boolean
  /** In the order of the new document. A result that the base lacks has no verdict. */
  pairs: { result: Result; verdict?: Verdict }[]
  /** The names of the base's results that are gone. Each fails the comparison. */
  vanished: string[]
}

/** The gate on two documents. Results pair by name, and two lone results pair whatever their names. */
export function compare(
  base: ResultsDocument | BaselineDocument,
  next: ResultsDocument,
  tolerances?: Tolerances,
): Comparison {
  // A baseline file belongs to one bench file, and does not name it.
  const nameInFile = (name: string, test: string | undefined): string => fullName({ name, origin: { test } })
  const nameOf = (result: Result): string =>
    'results' in base ? fullName(result) : nameInFile(result.name, result.origin?.test)
  const olds: [string, Baseline][] =
    'results' in base
      ? base.results.map((result) => [fullName(result), toBaseline(result, undefined, base.score_profile)])
      : base.baselines.map((baseline) => [nameInFile(baseline.name, baseline.test), baseline])
  if (olds.length === 0) throw new StreamfeelError('bad_document', 'the base holds no results, so nothing could fail')
  // A mistyped tolerance must be found even when no pair is judged.
  heldMetricsOf(olds[0][1], tolerances)

  const areLone = olds.length === 1 && next.results.length === 1
  const before = byUniqueName(olds)
  const after = byUniqueName(next.results.map((result) => [areLone ? olds[0][0] : nameOf(result), result]))
  const pairs = [...after].map(([name, result]) => {
    const old = before.get(name)
    return { result, verdict: old && judge(old, toBaseline(result, undefined, next.score_profile), tolerances) }
  })
  const vanished = [...before.keys()].filter((name) => !after.has(name))
  const areAllGreen = pairs.every(({ verdict }) => !verdict || isGreen(verdict))
  return { isGreen: areAllGreen && vanished.length === 0, pairs, vanished }
}

function byUniqueName<T>(entries: readonly [string, T][]): Map<string, T> {
  const map = new Map<string, T>()
  for (const [name, value] of entries) {
    if (map.has(name)) {
      throw new StreamfeelError(
        'bad_document',
        `two results are named ${JSON.stringify(name)}, so they cannot be paired`,
      )
    }
    map.set(name, value)
  }
  return map
}
