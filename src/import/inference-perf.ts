import { NS_PER_SECOND } from '../common/units.ts'
import type { Json } from '../dialects/dialect.ts'
import { failedWith, type Importer, onlySummaries, recordOfEvents, refuse } from './importer.ts'

/** One request of inference-perf's `per_request_lifecycle_metrics.json`. */
export const inferencePerf: Importer = {
  recognises: (value) => ('start_time' in value && 'end_time' in value && 'info' in value) || 'load_summary' in value,

  read({ start_time: startSeconds, info, error }: Json) {
    if (error) return [{ tokens: [], ...failedWith(`${error.error_type} ${error.error_msg}`) }]
    const {
      response_chunks: chunks,
      chunk_times: times,
      server_usage: usage,
    } = info?.response_metrics ?? info?.response_info ?? info ?? {}
    if (!Array.isArray(chunks) || !Array.isArray(times)) {
      throw onlySummaries(
        'it has no chunk_times. Run inference-perf with streaming on and report.request_lifecycle.per_request: true',
      )
    }
    if (chunks.length !== times.length) {
      throw refuse(`${chunks.length} response_chunks have ${times.length} chunk_times`)
    }
    const pieces = chunks.map((event, i) => {
      const atNs = Math.round((times[i] - (startSeconds ?? NaN)) * NS_PER_SECOND)
      if (!(atNs >= 0)) throw refuse(`chunk_times[${i}] must be a time after start_time`)
      return { atNs, event }
    })
    // It keeps only the events with text, so the end is known from its having seen no error.
    const record = recordOfEvents(pieces, { outcome: 'ok' })
    return [
      usage
        ? { ...record, usage: { input_tokens: usage.prompt_tokens, output_tokens: usage.completion_tokens } }
        : record,
    ]
  },
}
