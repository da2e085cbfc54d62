import type { NetworkName, NetworkOptions } from '../generated/scenario.ts'
import { msToNs, NS_PER_MS } from '../units.ts'
import type { Events } from './events.ts'
import type { Script } from './script.ts'

export type Network = Required<Omit<NetworkOptions, 'preset'>>

/** Base and per-KB cost of the last two follow Lighthouse's desktop and slow 4G presets. The jitter is ours. */
export const networks: Record<NetworkName, Network> = {
  lan: { baseMs: 1, jitterMs: 0.3, perKbMs: 0.01 },
  broadband: { baseMs: 20, jitterMs: 3, perKbMs: 0.8 },
  mobile: { baseMs: 75, jitterMs: 12, perKbMs: 5 },
}

/** A typical OpenAI-style event, without its text. */
export const ENVELOPE_BYTES = 260

export interface Link {
  network: Network
  envelopeBytes: number
  writeMs: number
}

export interface Payload {
  script: Script
  /** A standard normal for each token. A flush uses its last token's, so that all policies meet the same weather. */
  jitter: Float64Array
}

/** Frames each flush as an SSE event and writes when it arrives to `out`. */
export function transport({ script, jitter }: Payload, flushes: Events, link: Link, out: Events): Events {
  const { baseMs, jitterMs, perKbMs } = link.network
  const { envelopeBytes } = link
  const { piecesDone } = script
  const writeNs = msToNs(link.writeMs)
  out.reserve(flushes.count)
  const { count, atNs, end } = flushes
  const { atNs: outNs, end: outEnd } = out
  let sentBytes = 0
  let leftNs = 0
  let arrivedNs = 0
  for (let i = 0; i < count; i++) {
    const bytes = script.bytesBefore(end[i])
    const z = jitter[piecesDone[end[i] - 1]]
    const delayMs = Math.max(0, baseMs + jitterMs * z) + (perKbMs * (envelopeBytes + bytes - sentBytes)) / 1024
    sentBytes = bytes
    leftNs = Math.max(leftNs, atNs[i]) + writeNs
    arrivedNs = Math.max(arrivedNs, leftNs + Math.floor(delayMs * NS_PER_MS + 0.5))
    outNs[i] = arrivedNs
    outEnd[i] = end[i]
  }
  out.count = count
  return out
}

export function wireBytes(script: Script, flushes: Events, envelopeBytes: number): number {
  return flushes.count * envelopeBytes + script.bytesBefore(flushes.length)
}
