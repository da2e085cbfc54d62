import { isObject } from '../common/objects.ts'
import { type Importer, onlySummaries } from './importer.ts'

/** `request_timing` is already a timing record. */
export const inferscope: Importer = {
  recognises: (value) => 'request_timing' in value || (isObject(value.timing) && 'ttft_ns' in value.timing),
  read(value) {
    if (!('request_timing' in value)) {
      throw onlySummaries("it has only inferscope's summary. Run inferscope with --json to save request_timing")
    }
    return [value.request_timing]
  },
}
