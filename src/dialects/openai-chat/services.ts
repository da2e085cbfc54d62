import { SERVED_MODEL } from '../call-request.ts'
import type { Json } from '../dialect.ts'
import { embeddingOf, inputsOf, tokensIn, TOOK_MS } from '../services.ts'
import { CREATED, CREATED_SECONDS, type Service } from '../speaker.ts'

const hasInput = (body: Json): boolean => body.input !== undefined

export const services: Service[] = [
  {
    method: 'POST',
    paths: /\/embeddings$/,
    isCall: hasInput,
    tookMs: TOOK_MS.embedding,
    reply({ body }) {
      const vector = embeddingOf(body.dimensions)
      const isBase64 = body.encoding_format === 'base64'
      const embedding = isBase64 ? new Uint8Array(Float32Array.from(vector).buffer).toBase64() : vector
      const data = inputsOf(body.input).map((_, index) => ({ object: 'embedding', index, embedding }))
      const tokens = tokensIn(body)
      return { object: 'list', model: SERVED_MODEL, data, usage: { prompt_tokens: tokens, total_tokens: tokens } }
    },
  },
  {
    method: 'POST',
    paths: /\/moderations$/,
    isCall: hasInput,
    tookMs: TOOK_MS.moderation,
    reply: ({ body }) => ({
      id: 'modr_0',
      model: SERVED_MODEL,
      results: inputsOf(body.input).map(() => ({ flagged: false, categories: {}, category_scores: {} })),
    }),
  },
  // Anthropic and Gemini list their models at the same path. Gemini's client reads `models`, and the others `data`.
  {
    method: 'GET',
    paths: /\/models$/,
    isCall: (_, { pathname }) => /\/v1(?:beta)?\/models$/.test(pathname),
    tookMs: TOOK_MS.listing,
    reply() {
      const names = { id: SERVED_MODEL, display_name: SERVED_MODEL, owned_by: SERVED_MODEL }
      return {
        object: 'list',
        data: [{ ...names, object: 'model', type: 'model', created: CREATED_SECONDS, created_at: CREATED }],
        has_more: false,
        models: [{ name: `models/${SERVED_MODEL}` }],
      }
    },
  },
]
