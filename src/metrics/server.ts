import type { U64 } from '../generated/timing-record.ts'
import type { ServerTimes } from '../pipeline/recorded.ts'
import { differenceNs } from '../record/u64.ts'
import { NS_PER_MS, NS_PER_SECOND } from '../units.ts'
import type { RequestMetrics } from './catalogue.ts'

/** The exact time between each token and the next. */
export function interTokenNs(atNs: ArrayLike<U64>): U64[] {
  const gapsNs: U64[] = []
  for (let i = 1; i < atNs.length; i++) gapsNs.push(differenceNs(atNs[i], atNs[i - 1]))
  return gapsNs
}

/** `itl_ms` is this request's mean; a tally pools the gaps themselves. */
export function measureServer({ atNs, firstTextNs, tokens }: ServerTimes): RequestMetrics {
  const totalNs = Number(atNs[atNs.length - 1])
  const decodeMs = Number(differenceNs(atNs[atNs.length - 1], atNs[0])) / NS_PER_MS
  return {
    ttft_ms: Number(atNs[0]) / NS_PER_MS,
    ttfo_ms: Number(firstTextNs) / NS_PER_MS,
    itl_ms: decodeMs / (atNs.length - 1),
    total_ms: totalNs / NS_PER_MS,
    tpot_ms: tokens > 1 ? decodeMs / (tokens - 1) : Number.NaN,
    tokens_per_second: totalNs > 0 ? (tokens * NS_PER_SECOND) / totalNs : Number.NaN,
  }
}
