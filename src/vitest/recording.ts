import { resolve } from 'node:path'
import { type AnalyzeOptions, resolveSettings } from '../analyze/options.ts'
import { analyzeFile } from '../io/results.ts'
import type { Subject } from './subject.ts'

/** Recorded requests as a subject: our records, or another tool's trace. A relative path starts from Vitest's root. */
export function recording(path: string, settings: AnalyzeOptions = {}): Subject<AnalyzeOptions> {
  return {
    async measure(more, { root }) {
      const options = { ...settings, ...more }
      // This refuses groupBy, because a subject is one result.
      resolveSettings(options)
      const [result] = await analyzeFile(resolve(root, path), options)
      return { result }
    },
  }
}
