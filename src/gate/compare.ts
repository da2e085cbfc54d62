import { StreamfeelError } from '../common/error.ts'
import type { Baseline, BaselineDocument } from '../generated/baseline.ts'
import type { Result, ResultsDocument } from '../generated/results.ts'
import { fullName } from '../metrics/labels.ts'
import { toBaseline } from './baseline.ts'
import { gatedMetricsOf, type Tolerances } from './tolerances.ts'
import { judge } from './judge.ts'
import { isGreen, type Verdict } from './verdict.ts'

/** The verdicts on all results of a document. */
export interface Comparison {
  /** Every verdict is green, and no result has vanished. */
  isGreen: boolean
  /** In the order of the new document. A result that the base lacks has no verdict. */
  pairs: { result: Result; verdict?: Verdict }[]
  /** The names of the base's results that are gone. Each fails the comparison. */
  vanished: string[]
}

/** What pairs a result with its twin in another document. */
type Identity = Pick<Result, 'name' | 'origin'>

/** The gate on two documents. Results pair by name, and two lone results pair whatever their names. */
export function compare(
  base: ResultsDocument | BaselineDocument,
  next: ResultsDocument,
  tolerances?: Tolerances,
): Comparison {
  const olds = entriesOf(base)
  if (olds.length === 0) throw new StreamfeelError('bad_document', 'the base holds no results, so nothing could fail')
  // A mistyped tolerance must be found even when no pair is judged.
  gatedMetricsOf(olds[0].baseline, tolerances)

  const areLone = olds.length === 1 && next.results.length === 1
  const identityOf = ({ name, origin }: Result): Identity => {
    if (areLone) return olds[0]
    // A baseline file belongs to one bench file, and does not name it.
    return { name, origin: 'results' in base ? origin : { test: origin?.test } }
  }
  const before = byIdentity(olds)
  const after = byIdentity(next.results.map((result) => ({ ...identityOf(result), result })))
  const pairs = Array.from(after, ([key, { result }]) => {
    const old = before.get(key)?.baseline
    return { result, verdict: old && judge(old, toBaseline(result, undefined, next.score_profile), tolerances) }
  })
  const vanished = [...before].filter(([key]) => !after.has(key)).map(([, old]) => fullName(old))
  const areAllGreen = pairs.every(({ verdict }) => !verdict || isGreen(verdict))
  return { isGreen: areAllGreen && vanished.length === 0, pairs, vanished }
}

function entriesOf(base: ResultsDocument | BaselineDocument): (Identity & { baseline: Baseline })[] {
  if ('results' in base) {
    return base.results.map((result) => ({
      name: result.name,
      origin: result.origin,
      baseline: toBaseline(result, undefined, base.score_profile),
    }))
  }
  return base.baselines.map((baseline) => ({ name: baseline.name, origin: { test: baseline.test }, baseline }))
}

function byIdentity<Entry extends Identity>(entries: readonly Entry[]): Map<string, Entry> {
  const map = new Map<string, Entry>()
  for (const entry of entries) {
    const { project = '', file = '', test = '' } = entry.origin ?? {}
    const key = JSON.stringify([project, file, test, entry.name])
    if (map.has(key)) {
      throw new StreamfeelError(
        'bad_document',
        `two results are named ${JSON.stringify(fullName(entry))}, so they cannot be paired`,
      )
    }
    map.set(key, entry)
  }
  return map
}
