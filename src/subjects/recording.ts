import { resolve } from 'node:path'
import { analyze } from '../analyze/analysis.ts'
import { type AnalyzeOptions, resolveSettings } from '../analyze/options.ts'
import { badOption } from '../common/error.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { analyzeFile } from '../io/results.ts'
import type { Subject } from './subject.ts'

/**
 * Recorded requests as a subject: a list of records, or a file or folder of them or of another tool.
 * A relative path starts from Vitest's root, or else from the working directory.
 *
 * @example recording('traces/prod.jsonl', { slo: { ttft_ms: 500 } })
 */
export function recording(
  source: string | readonly TimingRecord[],
  settings: AnalyzeOptions = {},
): Subject<AnalyzeOptions> {
  return {
    async *measure(more, { root }) {
      const options = { ...settings, ...more }
      // This refuses groupBy, because a subject is one result.
      resolveSettings(options)
      if (typeof source !== 'string') return yield { result: analyze(source, options) }
      const [result, ...others] = await analyzeFile(resolve(root, source), options)
      if (others.length > 0) {
        throw badOption(
          `${source}: it holds runs at ${others.length + 1} different loads, and a subject is one. Record each load to its own file`,
        )
      }
      yield { result }
    },
  }
}
