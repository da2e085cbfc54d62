import type { GroupOptions } from '../analyze/groups.ts'
import { displayName } from '../io/read.ts'
import { analyzeFile } from '../io/results.ts'
import type { Result } from '../generated/results.ts'
import { resultsText } from '../report/details.ts'
import { parseNumbers } from '../text/spec.ts'
import { attainmentCheck } from './attainment.ts'
import { type OutputFlags, printResults } from './output.ts'
import { withProgress } from './progress.ts'

export interface AnalysisFlags extends Omit<GroupOptions, 'slo' | 'windowSeconds'> {
  slo?: string[]
  /** In seconds. */
  window?: number
}

export function analysisFrom({ visibleReasoning, includeText, slo, groupBy, window }: AnalysisFlags): GroupOptions {
  return { visibleReasoning, includeText, slo: slo && parseNumbers(slo.join(',')), groupBy, windowSeconds: window }
}

export async function analyzeCommand(
  paths: string[],
  flags: AnalysisFlags & OutputFlags & { attainment?: number },
): Promise<void> {
  const options = analysisFrom(flags)
  const missesSlo = attainmentCheck(flags.attainment, flags)
  const results: Result[] = []
  for (const path of paths) {
    const own = await withProgress('Analyzing', (update) => analyzeFile(path, options, update))
    // A file's only result is named for the file. Its groups are not, and would clash with another file's.
    const isGrouped = own.length > 1 || own.some(({ group, window }) => group ?? window)
    const prefix = paths.length > 1 && isGrouped ? `${displayName(path)} ` : ''
    results.push(...own.map((result) => ({ ...result, name: prefix + result.name })))
  }
  printResults(results, flags, resultsText)
  if (missesSlo(results)) process.exitCode = 1
}
