import { resolve } from 'node:path'
import { analyze } from '../analyze/analysis.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { type AnalyzeOptions, resolveSettings } from '../analyze/options.ts'
import { analyzeFile } from '../io/results.ts'
import type { Subject } from './subject.ts'

/** Recorded requests as a subject: a list of records, or a file of them or of another tool. A relative path starts from Vitest's root. */
export function recording(
  source: string | readonly TimingRecord[],
  settings: AnalyzeOptions = {},
): Subject<AnalyzeOptions> {
  return {
    async measure(more, { root }) {
      const options = { ...settings, ...more }
      if (typeof source !== 'string') return { result: analyze(source, options) }
      // This refuses groupBy, because a subject is one result.
      resolveSettings(options)
      const [result] = await analyzeFile(resolve(root, source), options)
      return { result }
    },
  }
}
