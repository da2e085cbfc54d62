import { isObject } from '../common/objects.ts'
import type { TimedToken, TimingRecord } from '../generated/timing-record.ts'
import { type Importer, failedWith, onlySummaries, refuse, tokensFromWaits } from './importer.ts'

const NS_PER_UNIT = new Map(Object.entries({ ns: 1, us: 1e3, ms: 1e6, s: 1e9, sec: 1e9 }))

/** One line of AIPerf's `profile_export.jsonl`. */
export const aiperf: Importer = {
  recognises: (value) =>
    (isObject(value.metadata) && isObject(value.metrics)) ||
    isObject(value.request_throughput) ||
    'aiperf_version' in value,

  read({ metadata, metrics, error }) {
    if (!isObject(metadata) || !isObject(metrics)) {
      throw onlySummaries(
        "it has only AIPerf's summaries. The timings are in profile_export.jsonl, which --export-level records saves",
      )
    }
    if (isWarmUp(metadata)) return []
    const id = typeof metadata.x_request_id === 'string' ? metadata.x_request_id : undefined
    const failure = failureOf(metadata, error)
    if (failure) return [{ id, ...failure }]

    const valueOf = (key: string): unknown => (isObject(metrics[key]) ? metrics[key].value : undefined)
    const timesNs = (key: string): unknown[] => {
      const metric = metrics[key]
      if (!isObject(metric)) return []
      const scale = NS_PER_UNIT.get(String(metric.unit))
      if (!scale) throw refuse(`metrics.${key}.unit must be one of ${[...NS_PER_UNIT.keys()].join(', ')}`)
      return [metric.value].flat().map((time) => (typeof time === 'number' ? time * scale : time))
    }
    const [firstNs] = [...timesNs('time_to_first_token'), ...timesNs('ttft')]
    if (firstNs === undefined) throw refuse('the request has no time_to_first_token. Run AIPerf with --streaming')
    const tokens = tokensFromWaits([firstNs, ...timesNs('inter_chunk_latency')], 1, 'metrics')
    const output = valueOf('output_sequence_length')
    const reasoning = valueOf('reasoning_token_count')

    // Reasoning comes first. Older files do not say when it ends, so there it gets its share of the chunks.
    const [answerNs] = timesNs('time_to_first_output_token')
    const reasoningChunks = Math.round((tokens.length * Number(reasoning)) / Number(output))
    // Each wait was rounded by up to half a nanosecond, so the answer's own token may seem a little early.
    const roundingNs = tokens.length
    const isReasoning = ({ index, elapsed_ns }: TimedToken): boolean =>
      typeof answerNs === 'number' ? Number(elapsed_ns) < answerNs - roundingNs : index < reasoningChunks
    for (const token of tokens.filter(isReasoning)) token.kind = 'reasoning'
    return [
      {
        id,
        tokens,
        usage: { input_tokens: valueOf('input_sequence_length'), output_tokens: output, reasoning_tokens: reasoning },
      },
    ]
  },
}

export function isWarmUp(metadata: Record<string, unknown>): boolean {
  return (metadata.benchmark_phase ?? metadata.credit_phase) === 'warmup'
}

/** AIPerf cancels a share of requests when it is told to, which is no fault of the server's. */
export function failureOf(metadata: Record<string, unknown>, error: unknown): TimingRecord | undefined {
  if (metadata.was_cancelled === true) return { tokens: [], outcome: 'cancelled' }
  if (!error) return undefined
  return { tokens: [], ...failedWith(isObject(error) ? `${String(error.type)} HTTP ${Number(error.code)}` : '') }
}
