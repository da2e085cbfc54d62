import { badOption } from '../common/error.ts'
import { type Comparison, compare } from '../gate/compare.ts'
import { fullName } from '../metrics/labels.ts'
import type { ResultsDocument } from '../generated/results.ts'
import { STDIN } from '../io/read.ts'
import { readBase, readResults } from '../io/results.ts'
import { comparisonRows, comparisonText, vanishedLines } from '../report/comparison.ts'
import { markdown } from '../report/escape.ts'
import { exportResults } from '../report/export/formats.ts'
import { describeReason } from '../report/reasons.ts'
import { resultsTable } from '../report/results-table.ts'
import { markdownTable } from '../report/table.ts'
import { type AnalysisFlags, analysisFrom } from './analyze.ts'
import { attainmentCheck } from './attainment.ts'
import { jsonFlag } from './json-flag.ts'
import { formatOf, type OutputFlags } from './output.ts'
import { withProgress } from './progress.ts'

export interface CompareFlags extends AnalysisFlags {
  tolerances?: string
}

export function readResultsWith(path: string, flags: AnalysisFlags): Promise<ResultsDocument> {
  return withProgress('Reading', (update) => readResults(path, analysisFrom(flags), update))
}

export function readBaseWith(path: string, flags: AnalysisFlags): ReturnType<typeof readBase> {
  return withProgress('Reading', (update) => readBase(path, analysisFrom(flags), update))
}

export async function compareCommand(
  basePath: string,
  newPath: string,
  flags: CompareFlags & OutputFlags & { attainment?: number },
): Promise<void> {
  if (basePath === STDIN && newPath === STDIN) throw badOption('only one side can be standard input')
  const missesSlo = attainmentCheck(flags.attainment, flags)
  const base = await readBaseWith(basePath, flags)
  const next = await readResultsWith(newPath, flags)
  const comparison = compare(base, next, jsonFlag('--tolerances', flags.tolerances))
  const format = formatOf(flags)
  if (missesSlo(next.results) || !comparison.isGreen) process.exitCode = 1
  console[format === undefined ? 'log' : 'error'](comparisonText(comparison))
  if (format === 'markdown') {
    const table = markdownTable(resultsTable(comparisonRows(comparison)))
    console.log([table, ...vanishedLines(comparison).map(markdown)].join('\n\n'))
  } else if (format !== undefined) {
    const document = { ...next, verdicts: verdictsOf(comparison) }
    console.log(exportResults(document, format))
  }
}

function verdictsOf({ pairs, vanished }: Comparison): object[] {
  return [
    ...pairs.map(({ result, verdict }) => {
      return {
        name: fullName(result),
        outcome: 'new',
        ...verdict,
        reasons: verdict?.reasons.map(describeReason),
        before: undefined,
        after: undefined,
      }
    }),
    ...vanished.map((name) => ({ name, outcome: 'vanished' })),
  ]
}
