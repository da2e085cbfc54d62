import type { EngineName, EngineOptions } from '../generated/scenario.ts'
import { msToNs } from '../units.ts'

export type Engine = Required<Omit<EngineOptions, 'preset'>>

const batch1: Engine = {
  batchSize: 1,
  tokenMs: 20,
  perBatchMs: 0.5,
  firstTokenMs: 60,
  perPromptTokenMs: 0.2,
  minPromptTokens: 200,
  maxPromptTokens: 700,
}

export const engines: Record<EngineName, Engine> = {
  batch_1: batch1,
  batch_8: { ...batch1, batchSize: 8 },
  batch_32: { ...batch1, batchSize: 32 },
}

/** When each token exists. */
export function generate(engine: Engine, promptTokens: number, tokens: number): Float64Array {
  const firstMs = engine.firstTokenMs + engine.perPromptTokenMs * promptTokens
  const stepMs = engine.tokenMs + engine.perBatchMs * engine.batchSize
  const atNs = new Float64Array(tokens)
  for (let i = 0; i < tokens; i++) atNs[i] = msToNs(firstMs + i * stepMs)
  return atNs
}
