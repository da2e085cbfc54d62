import type { EngineName, EngineOptions } from '../generated/scenario.ts'
import { msToNs } from '../units.ts'
import { type Effects, type Random, randomInteger } from './random.ts'

export type Engine = Required<Omit<EngineOptions, 'preset'>>

const batch1: Engine = {
  batchSize: 1,
  tokenMs: 20,
  perBatchMs: 0.5,
  firstTokenMs: 60,
  perPromptTokenMs: 0.2,
  minPromptTokens: 200,
  maxPromptTokens: 700,
  maxBurstTokens: 1,
}

export const engines: Record<EngineName, Engine> = {
  batch_1: batch1,
  batch_8: { ...batch1, batchSize: 8 },
  batch_32: { ...batch1, batchSize: 32 },
  fast: { ...batch1, tokenMs: 3.5 },
  bursty: { ...batch1, maxBurstTokens: 11 },
}

/** When each token exists. */
export function generate(engine: Engine, promptTokens: number, tokens: number, random: Effects): Float64Array {
  const firstMs = engine.firstTokenMs + engine.perPromptTokenMs * promptTokens
  const stepMs = engine.tokenMs + engine.perBatchMs * engine.batchSize
  const atNs = new Float64Array(tokens)
  for (let i = 0; i < tokens; i++) atNs[i] = msToNs(firstMs + i * stepMs)
  if (engine.maxBurstTokens > 1) burst(atNs, engine.maxBurstTokens, random('burst'))
  return atNs
}

/** Tokens come in groups, each at its last token's time, as speculative decoding and hosted APIs deliver them. */
function burst(atNs: Float64Array, maxTokens: number, random: Random): void {
  for (let from = 0; from < atNs.length;) {
    const to = Math.min(atNs.length, from + randomInteger(random, 1, maxTokens))
    atNs.fill(atNs[to - 1], from, to)
    from = to
  }
}
