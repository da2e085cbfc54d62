import type { ServerTimes } from '../pipeline/recorded.ts'
import { differenceNs } from '../record/u64.ts'
import { msToNs, NS_PER_MS, NS_PER_SECOND } from '../common/units.ts'
import type { RequestMetrics } from './catalogue.ts'

export interface ServerOptions {
  fluidityFirstMs: number
  fluidityGapMs: number
}

export const defaultServer: ServerOptions = { fluidityFirstMs: 100, fluidityGapMs: 50 }

/** `itl_ms` is this request's mean. The gaps themselves go to `pooledItlMs`. */
export function measureServer(
  { atNs, firstTextNs, tokens }: ServerTimes,
  options: ServerOptions,
  pooledItlMs?: { push(gapMs: number): void },
): RequestMetrics {
  const fluidity = new Fluidity(msToNs(options.fluidityGapMs))
  fluidity.add(Number(atNs[0]), msToNs(options.fluidityFirstMs))
  for (let i = 1; i < atNs.length; i++) {
    const gapNs = Number(differenceNs(atNs[i], atNs[i - 1]))
    fluidity.add(gapNs, fluidity.gapNs)
    pooledItlMs?.push(gapNs / NS_PER_MS)
  }
  const totalNs = Number(atNs[atNs.length - 1])
  const decodeMs = Number(differenceNs(atNs[atNs.length - 1], atNs[0])) / NS_PER_MS
  return {
    ttft_ms: Number(atNs[0]) / NS_PER_MS,
    ttfo_ms: Number(firstTextNs) / NS_PER_MS,
    itl_ms: decodeMs / (atNs.length - 1),
    total_ms: totalNs / NS_PER_MS,
    tpot_ms: tokens > 1 ? decodeMs / (tokens - 1) : Number.NaN,
    tokens_per_second: totalNs > 0 ? (tokens * NS_PER_SECOND) / totalNs : Number.NaN,
    reply_tokens: tokens,
    fluidity: 1 - fluidity.missed / fluidity.counted,
  }
}

/** Etalon's walk: early tokens build up slack, and a late one misses every deadline that it overran. */
class Fluidity {
  readonly gapNs: number
  counted = 0
  missed = 0
  private slackNs = 0

  constructor(gapNs: number) {
    this.gapNs = gapNs
  }

  add(waitNs: number, deadlineNs: number): void {
    const lateNs = waitNs - this.slackNs - deadlineNs
    const missed = lateNs > 0 ? 1 + Math.floor(lateNs / this.gapNs) : 0
    this.missed += missed
    this.counted += missed || 1
    this.slackNs = Math.max(0, -lateNs)
  }
}
