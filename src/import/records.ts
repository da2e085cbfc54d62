import { located } from '../common/error.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { isObject } from '../record/check-schema.ts'
import { checkRecord } from '../record/record.ts'
import { aiperf } from './aiperf.ts'
import { type Importer, refuse } from './importer.ts'
import { inferscope } from './inferscope.ts'
import { vllm } from './vllm.ts'

const importers: readonly Importer[] = [inferscope, vllm, aiperf]

/** The timing records in one top-level object of a file, whichever tool wrote it. */
export function* recordsIn(value: unknown, line: number): Generator<TimingRecord> {
  try {
    for (const record of isObject(value) && !('tokens' in value) ? importerOf(value).read(value, line) : [value]) {
      checkRecord(record)
      yield record
    }
  } catch (error) {
    throw located(error, `line ${line}`)
  }
}

function importerOf(value: Record<string, unknown>): Importer {
  const importer = importers.find((candidate) => candidate.recognises(value))
  if (importer) return importer
  if ('results' in value) throw refuse('it holds results, not records')
  throw refuse('not a timing record, which needs "tokens", nor a trace from vLLM, SGLang, AIPerf or inferscope')
}
