import type { GroupOptions } from '../analyze/groups.ts'
import { displayName } from '../io/read.ts'
import { analyzeFile } from '../io/results.ts'
import type { Result } from '../metrics/tally.ts'
import { detailsText } from '../report/details.ts'
import { parseNumbers } from '../text/spec.ts'
import { type OutputFlags, printResults } from './output.ts'
import { withProgress } from './progress.ts'

export interface AnalysisFlags extends Omit<GroupOptions, 'slo'> {
  slo?: string[]
}

export function analysisFrom({ visibleReasoning, includeText, slo, groupBy }: AnalysisFlags): GroupOptions {
  return { visibleReasoning, includeText, slo: slo && parseNumbers(slo.join(',')), ...(groupBy && { groupBy }) }
}

export async function analyzeCommand(paths: string[], flags: AnalysisFlags & OutputFlags): Promise<void> {
  const options = analysisFrom(flags)
  const results: Result[] = []
  for (const path of paths) {
    const own = await withProgress('Analyzing', (update) => analyzeFile(path, options, update))
    const prefix = flags.groupBy && paths.length > 1 ? `${displayName(path)} ` : ''
    results.push(...own.map((result) => ({ ...result, name: prefix + result.name })))
  }
  printResults(results, flags, () => results.map(detailsText).join('\n\n'))
}
