import { located } from '../common/error.ts'
import { isObject } from '../common/objects.ts'
import type { Load, TimingRecord } from '../generated/timing-record.ts'
import { checkRecord } from '../record/record.ts'
import { aiperfRaw } from './aiperf-raw.ts'
import { har } from './har.ts'
import { inferencePerf } from './inference-perf.ts'
import { aiperf } from './aiperf.ts'
import { type ImportContext, type Importer, refuse } from './importer.ts'
import { inferscope } from './inferscope.ts'
import { vllm } from './vllm.ts'

const importers: readonly Importer[] = [har, inferencePerf, inferscope, vllm, aiperfRaw, aiperf]

/** The timing records in one top-level object of a file, whichever tool wrote it. */
export function* recordsIn(
  value: unknown,
  line: number,
  note: ImportContext['note'] = () => {},
): Generator<TimingRecord> {
  try {
    const isForeign = isObject(value) && !('tokens' in value)
    const records = isForeign ? importerOf(value).read(value, { line, note }) : [value]
    for (const record of records) {
      checkRecord(record)
      const load = record.load ?? loadFromLabels(record.labels)
      yield load === record.load ? record : { ...record, load }
    }
  } catch (error) {
    throw located(error, `line ${line}`)
  }
}

function importerOf(value: Record<string, unknown>): Importer {
  const importer = importers.find((candidate) => candidate.recognises(value))
  if (importer) return importer
  if ('results' in value) throw refuse('it holds results, not records')
  throw refuse(
    'not a timing record, which needs "tokens", nor a trace from vLLM, SGLang, AIPerf, inference-perf, inferscope or DevTools',
  )
}

/** Release 0.1.0 of the probe wrote its load only as labels. */
export function loadFromLabels(labels: Record<string, string> = {}): Load | undefined {
  if (labels.dialect === undefined) return undefined
  if (Number(labels.rate) > 0) return { rate: Number(labels.rate) }
  return Number(labels.concurrency) > 0 ? { concurrency: Number(labels.concurrency) } : undefined
}
