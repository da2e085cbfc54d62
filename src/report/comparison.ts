import { type Comparison } from '../gate/compare.ts'
import { fullName } from '../metrics/labels.ts'
import { isGreen } from '../gate/verdict.ts'
import { plain } from './escape.ts'
import { explain } from './explain.ts'
import { type Row, resultsTable } from './results-table.ts'
import { textTable } from './table.ts'
import { OUTCOME_WORDS } from './verdict-words.ts'

export function comparisonRows({ pairs }: Comparison): Row[] {
  return pairs.map(({ result, verdict }) => {
    const word = verdict ? OUTCOME_WORDS[verdict.outcome] : 'new'
    return {
      title: fullName(result),
      result,
      before: verdict?.before,
      status: verdict && !isGreen(verdict) ? word.toUpperCase() : word,
    }
  })
}

export function vanishedLines({ vanished }: Comparison): string[] {
  return vanished.map((name) => `${name}: vanished. It is in the base, but not in the new results.`)
}

/** A table of all results, then each red or measured verdict in full. */
export function comparisonText(comparison: Comparison): string {
  const { pairs } = comparison
  const explained = pairs.flatMap(({ result, verdict }) => {
    if (!verdict || (isGreen(verdict) && result.kind === 'exact' && pairs.length > 1)) return []
    return [explain(verdict, result, fullName(result))]
  })
  return [
    ...(pairs.length > 1 ? [textTable(resultsTable(comparisonRows(comparison)))] : []),
    ...explained,
    ...vanishedLines(comparison).map(plain),
  ].join('\n\n')
}
