// What the providers' side APIs share. Their times are round figures for a hosted model.
import type { Json } from './dialect.ts'

export const TOOK_MS = { embedding: 100, moderation: 150, counting: 60, listing: 0 }

const DEFAULT_DIMENSIONS = 1536
const MAX_DIMENSIONS = 8192

/** Its length is 1, as a real embedding's is. */
export function embeddingOf(dimensions: unknown): number[] {
  const length = Math.min(MAX_DIMENSIONS, Number(dimensions) || DEFAULT_DIMENSIONS)
  return Array.from({ length }, (_, i) => (i === 0 ? 1 : 0))
}

/** One text or several. A list of numbers is one text, as tokens. */
export function inputsOf(input: Json): unknown[] {
  return Array.isArray(input) && typeof input[0] !== 'number' ? input : [input]
}

export function tokensIn(body: Json): number {
  return Math.ceil(JSON.stringify(body).length / 4)
}
