import type { NetworkName, NetworkOptions } from '../generated/scenario.ts'
import { msToNs } from '../common/units.ts'
import type { Events } from './events.ts'
import { type Effects, randomUniforms } from './random.ts'
import type { Script } from './script.ts'

export type Network = Required<Omit<NetworkOptions, 'preset'>>

const simple = {
  tailMs: 0,
  lossProbability: 0,
  retransmitMs: 200,
  bandwidthKbps: 0,
  sendBufferBytes: 16_384,
  proxyBufferBytes: 0,
}
const lan: Network = { ...simple, baseMs: 1, jitterMs: 0.3, perKbMs: 0.01 }
const mobile: Network = { ...simple, baseMs: 75, jitterMs: 12, perKbMs: 5 }

/** docs/simulation.md and docs/realism.md say where the figures come from. */
export const networks: Record<NetworkName, Network> = {
  lan,
  broadband: { ...simple, baseMs: 20, jitterMs: 3, perKbMs: 0.8 },
  mobile,
  heavy_tail: { ...mobile, tailMs: 12 },
  lossy: { ...mobile, lossProbability: 0.02 },
  congested: { ...mobile, bandwidthKbps: 50 },
  nginx_4k: { ...lan, proxyBufferBytes: 4096 },
  nginx_16k: { ...lan, proxyBufferBytes: 16_384 },
}

const PACKET_BYTES = 1460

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
  /** This request's own stream for a named effect. */
  random: Effects
}

/** Frames each flush as an SSE event and writes when it arrives to `out`. */
export function transport({ script, jitter, random }: Payload, flushes: Events, link: Link, out: Events): Events {
  const { baseMs, jitterMs, perKbMs, tailMs, lossProbability, retransmitMs } = link.network
  const tails = tailMs > 0 ? randomUniforms(random('tail'), jitter.length) : undefined
  const losses = lossProbability > 0 ? randomUniforms(random('loss'), jitter.length) : undefined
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
    const token = piecesDone[end[i] - 1]
    const eventBytes = envelopeBytes + bytes - sentBytes
    let delayMs = Math.max(0, baseMs + jitterMs * jitter[token]) + (perKbMs * eventBytes) / 1024
    // A Pareto tail of shape 2, whose mean is tailMs.
    if (tails) delayMs += tailMs * (1 / Math.sqrt(1 - tails[token]) - 1)
    if (losses) {
      const chanceAllArrive = (1 - lossProbability) ** Math.ceil(eventBytes / PACKET_BYTES)
      if (losses[token] >= chanceAllArrive) delayMs += retransmitMs
    }
    sentBytes = bytes
    leftNs = Math.max(leftNs, atNs[i]) + writeNs
    arrivedNs = Math.max(arrivedNs, leftNs + msToNs(delayMs))
    outNs[i] = arrivedNs
    outEnd[i] = end[i]
  }
  out.count = count
  return out
}

export function wireBytes(script: Script, flushes: Events, envelopeBytes: number): number {
  return flushes.count * envelopeBytes + script.bytesBefore(flushes.length)
}
