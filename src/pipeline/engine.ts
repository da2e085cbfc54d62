import type { EngineName } from '../generated/scenario.ts'
import { msToNs } from '../common/units.ts'
import { generateUnderLoad } from './batching.ts'
import type { Engine } from './engine-settings.ts'
import { type Effects, type Random, randomInteger, randomNormals } from './random.ts'

const batch1: Engine = {
  batchSize: 1,
  tokenMs: 20,
  perBatchMs: 0.5,
  firstTokenMs: 60,
  perPromptTokenMs: 0.2,
  minPromptTokens: 200,
  maxPromptTokens: 700,
  maxBurstTokens: 1,
  decodeSigma: 0,
  stallProbability: 0,
  stallMs: 2300,
  stallSigma: 0.8,
  arrivalsPerSecond: 0,
  otherUsers: 0,
  prefillChunkTokens: 2048,
  maxBatchRequests: 256,
}

/** Fitted to vLLM's traces of Qwen 27B on two L40S cards: see docs/realism.md. */
const qwen27b: Engine = {
  ...batch1,
  tokenMs: 38.4,
  perBatchMs: 0.79,
  firstTokenMs: 98,
  perPromptTokenMs: 0.1925,
  minPromptTokens: 4096,
  maxPromptTokens: 4096,
}

export const engines: Record<EngineName, Engine> = {
  batch_1: batch1,
  batch_8: { ...batch1, batchSize: 8 },
  batch_32: { ...batch1, batchSize: 32 },
  fast: { ...batch1, tokenMs: 3.5 },
  bursty: { ...batch1, maxBurstTokens: 11 },
  // The spread and the stalls are those of an SGLang trace under load.
  variable: { ...batch1, decodeSigma: 0.18 },
  stalling: { ...batch1, decodeSigma: 0.18, stallProbability: 0.015 },
  shared: { ...batch1, arrivalsPerSecond: 2 },
  qwen27b_c1: qwen27b,
  qwen27b_c10: { ...qwen27b, otherUsers: 9 },
}

/** When each token exists. */
export function generate(engine: Engine, promptTokens: number, tokens: number, random: Effects): Float64Array {
  const firstMs = engine.firstTokenMs + engine.perPromptTokenMs * promptTokens
  const stepMs = engine.tokenMs + engine.perBatchMs * engine.batchSize
  const atNs = new Float64Array(tokens)
  if (engine.arrivalsPerSecond + engine.otherUsers > 0) generateUnderLoad(engine, promptTokens, atNs, random('load'))
  else for (let i = 0; i < tokens; i++) atNs[i] = msToNs(firstMs + i * stepMs)
  if (engine.decodeSigma + engine.stallProbability > 0) vary(atNs, engine, random)
  if (engine.maxBurstTokens > 1) burst(atNs, engine.maxBurstTokens, random('burst'))
  return atNs
}

/** Stretches each gap by a log-normal factor of mean 1, and adds the stalls. */
function vary(atNs: Float64Array, engine: Engine, random: Effects): void {
  const [decodes, lengths] = ['decode', 'stall length'].map((effect) => randomNormals(random(effect), atNs.length))
  const stalls = random('stall')
  const factor = (z: number, sigma: number): number => Math.exp(sigma * z - (sigma * sigma) / 2)
  for (let i = 1, previousNs = atNs[0]; i < atNs.length; i++) {
    const stallMs = stalls() < engine.stallProbability ? engine.stallMs * factor(lengths[i], engine.stallSigma) : 0
    const gapNs = (atNs[i] - previousNs) * factor(decodes[i], engine.decodeSigma)
    previousNs = atNs[i]
    atNs[i] = atNs[i - 1] + Math.round(gapNs) + msToNs(stallMs)
  }
}

/** Tokens come in groups, each at its last token's time, as speculative decoding and hosted APIs deliver them. */
function burst(atNs: Float64Array, maxTokens: number, random: Random): void {
  for (let from = 0; from < atNs.length;) {
    const to = Math.min(atNs.length, from + randomInteger(random, 1, maxTokens))
    atNs.fill(atNs[to - 1], from, to)
    from = to
  }
}
