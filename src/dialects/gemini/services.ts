import { listOf } from '../dialect.ts'
import { embeddingOf, tokensIn, TOOK_MS } from '../services.ts'
import type { Service } from '../speaker.ts'

const embedding = { method: 'POST', isCall: () => true, tookMs: TOOK_MS.embedding } as const

export const services: Service[] = [
  {
    ...embedding,
    paths: /:embedContent$/,
    reply: ({ body }) => ({ embedding: { values: embeddingOf(body.outputDimensionality) } }),
  },
  {
    ...embedding,
    paths: /:batchEmbedContents$/,
    reply: ({ body }) => ({
      embeddings: listOf(body.requests).map((one) => ({ values: embeddingOf(one?.outputDimensionality) })),
    }),
  },
  {
    ...embedding,
    paths: /embedding[^/]*:predict$/,
    reply: ({ body }) => ({
      predictions: listOf(body.instances).map((one) => ({
        embeddings: {
          values: embeddingOf(body.parameters?.outputDimensionality),
          statistics: { token_count: tokensIn(one), truncated: false },
        },
      })),
    }),
  },
  {
    method: 'POST',
    paths: /:countTokens$/,
    isCall: () => true,
    tookMs: TOOK_MS.counting,
    reply: ({ body }) => ({ totalTokens: tokensIn(body) }),
  },
]
