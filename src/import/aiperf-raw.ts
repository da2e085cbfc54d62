import { isObject } from '../common/objects.ts'
import type { Json } from '../dialects/dialect.ts'
import type { TimedPiece } from '../dialects/timed-pieces.ts'
import { failureOf, isWarmUp } from './aiperf.ts'
import { type Importer, onlySummaries, recordOfEvents, refuse } from './importer.ts'

/** One line of AIPerf's `profile_export_raw.jsonl`, which holds each event as it came. */
export const aiperfRaw: Importer = {
  recognises: (value) => isObject(value.metadata) && Array.isArray(value.responses),

  read({ metadata, responses, start_perf_ns: startNs, error }: Json) {
    if (isWarmUp(metadata)) return []
    const id = typeof metadata.x_request_id === 'string' ? metadata.x_request_id : undefined
    const failure = failureOf(metadata, error)
    if (failure) return [{ id, ...failure }]
    const pieces = responses.flatMap((response: Json, i: number): TimedPiece[] => {
      if (!Array.isArray(response?.packets)) {
        throw onlySummaries('the replies were not streamed. Run AIPerf with --streaming')
      }
      const atNs = Number(response.perf_ns ?? NaN) - Number(startNs ?? NaN)
      if (!(atNs >= 0)) throw refuse(`responses[${i}].perf_ns must be a time after start_perf_ns`)
      const valuesOf = (field: string): string[] =>
        response.packets.filter((packet: Json) => packet?.name === field).map(({ value }: Json) => value ?? '')
      return [{ atNs, event: valuesOf('data').join('\n'), name: valuesOf('event').at(-1) }]
    })
    return [{ id, ...recordOfEvents(pieces) }]
  },
}
