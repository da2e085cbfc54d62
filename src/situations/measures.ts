// The metrics that situations give.
import { analyze } from '../analyze/analysis.ts'
import { NS_PER_MS } from '../common/units.ts'
import type { SituationMetric } from '../metrics/definitions/situations.ts'
import { lateCostMs } from './update-costs.ts'
import type { Call } from '../model/call.ts'
import { ESTIMATED_CHARACTERS_PER_TOKEN } from '../record/token-counts.ts'
import type { Reply } from './harness.ts'
import { looksHealthy, type Transcript } from './transcript.ts'

const MEASURES: Record<SituationMetric, (reply: Reply, call: Call) => number> = {
  // The start is the model's own, so that only what becomes of the clumps counts.
  clumps_spis_r({ record, sentNs, text }, { startNs }) {
    const tokens = record.tokens.map((token) => ({
      ...token,
      elapsed_ns: Math.max(0, Math.round(sentNs + Number(token.elapsed_ns) - startNs)),
    }))
    const usage = { output_tokens: Math.ceil(text.length / ESTIMATED_CHARACTERS_PER_TOKEN) }
    return analyze([{ tokens, usage }]).metrics.spis_r?.mean ?? NaN
  },
  linger_ms: ({ record, sentNs }, { endNs = NaN }) => (sentNs + Number(record.total_ns) - endNs) / NS_PER_MS,
  update_cpu_ms: lateCostMs,
  chat_update_cpu_ms: lateCostMs,
  longest_frame_ms: ({ seen }) => seen?.longestFrameMs ?? NaN,
  key_delay_ms: ({ seen }) => seen?.typing?.delayMs ?? NaN,
}

export function metricsOf(transcripts: readonly Transcript[]): Record<string, number> {
  const entries = transcripts.flatMap(({ situation: { gives = [] }, exchanges }) => {
    const exchange = exchanges[exchanges.length - 1]
    const call = exchange.forwarded.at(-1)
    return call && looksHealthy(exchange) ? gives.map((id) => [id, MEASURES[id](exchange.reply, call)] as const) : []
  })
  return Object.fromEntries(entries)
}
