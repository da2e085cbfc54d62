import { located } from '../error.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { isObject } from '../record/check-schema.ts'
import { parseJson } from '../record/json.ts'
import { checkRecord } from '../record/record.ts'
import type { JsonSlice } from '../record/split-json.ts'
import type { Importer } from './importer.ts'
import { inferscope } from './inferscope.ts'

const importers: readonly Importer[] = [inferscope]

/** The timing records in one top-level object of a file, whichever tool wrote it. */
export function recordsIn({ text, line }: JsonSlice): TimingRecord[] {
  const value = parseJson(text, line)
  try {
    const isForeign = isObject(value) && !('tokens' in value)
    const records = isForeign ? importers.find((importer) => importer.recognises(value))?.read(value) : undefined
    return (records ?? [value]).map((record) => {
      checkRecord(record)
      return record
    })
  } catch (error) {
    throw located(error, `line ${line}`)
  }
}
