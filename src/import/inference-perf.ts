import { NS_PER_SECOND } from '../common/units.ts'
import { type Json, listOf } from '../dialects/dialect.ts'
import { failedWith, type Importer, onlySummaries, recordOfEvents, refuse } from './importer.ts'

/** It sorts a reply's events by what they carry. Each list of events has a list of their times. */
const CHANNELS = [
  ['reasoning_chunks', 'reasoning_chunk_times'],
  ['response_chunks', 'chunk_times'],
  ['tool_chunks', 'tool_chunk_times'],
] as const

interface TimedChunk {
  atNs: number
  event: unknown
}

/** One request of inference-perf's `per_request_lifecycle_metrics.json`. */
export const inferencePerf: Importer = {
  recognises: (value) => ('start_time' in value && 'end_time' in value && 'info' in value) || 'load_summary' in value,

  read({ start_time: startSeconds, info, error }: Json) {
    if (error) return [{ tokens: [], ...failedWith(`${error.error_type} ${error.error_msg}`) }]
    const metrics = info?.response_metrics ?? info?.response_info ?? info ?? {}
    if (!Array.isArray(metrics.response_chunks) || !Array.isArray(metrics.chunk_times)) {
      throw onlySummaries(
        'it has no chunk_times. Run inference-perf with streaming on and report.request_lifecycle.per_request: true',
      )
    }
    const chunks = chunksOf(metrics, startSeconds)
    const { server_usage: usage } = metrics
    if (chunks.length === 0 && (usage?.completion_tokens ?? usage?.output_tokens ?? metrics.output_tokens) > 0) {
      throw onlySummaries('the model answered, as with a tool call, but inference-perf timed none of its events')
    }
    // The usage is in the server's own words, which its dialect reads as it would in a last event.
    const pieces = [...chunks, { atNs: chunks.at(-1)?.atNs ?? 0, event: { usage } }]
    // It keeps no end signal, so the end is known from its having seen no error.
    return [recordOfEvents(pieces, { outcome: 'ok' })]
  },
}

/** The events of all channels in the order of their times. One that carries two kinds is in two channels. */
function chunksOf(metrics: Json, startSeconds: Json): TimedChunk[] {
  const keyOf = ({ atNs, event }: TimedChunk): string => JSON.stringify([atNs, event])
  let all: TimedChunk[] = []
  for (const [eventsField, timesField] of CHANNELS) {
    const [events, times] = [listOf(metrics[eventsField]), listOf(metrics[timesField])]
    if (events.length !== times.length) {
      throw refuse(`${events.length} ${eventsField} have ${times.length} ${timesField}`)
    }
    const own = events.map((event, i) => {
      const atNs = Math.round(((times[i] ?? NaN) - (startSeconds ?? NaN)) * NS_PER_SECOND)
      if (!(atNs >= 0)) throw refuse(`${timesField}[${i}] must be a time after start_time`)
      return { atNs, event }
    })
    const known = new Set(own.length > 0 ? all.map(keyOf) : [])
    all = all.concat(known.size > 0 ? own.filter((chunk) => !known.has(keyOf(chunk))) : own)
  }
  return all.toSorted((a, b) => a.atNs - b.atNs)
}
