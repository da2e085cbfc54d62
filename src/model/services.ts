// What a provider answers beside completions. These take no time: stub them with delay() where that matters.
import type { Json } from '../dialects/dialect.ts'
import { SERVED_MODEL } from './call-request.ts'
import { CREATED_SECONDS } from './providers/provider.ts'

const DEFAULT_DIMENSIONS = 1536
const OLLAMA_PORT = '11434'
const MAX_DIMENSIONS = 8192

/** The JSON for a list of models, a health check, embeddings or moderation. Undefined for any other request. */
export function serviceReply(method: string, path: string, body: Json): object | undefined {
  if (method === 'GET' && /\/(?:models|api\/tags)$/.test(path)) return modelList(path)
  if (method === 'GET' && /\/(?:health|api\/version)?$/.test(path)) return { status: 'ok', version: '0.0.0' }
  const inputs: unknown[] = Array.isArray(body?.input) ? body.input : [body?.input]
  if (path.endsWith('/embeddings')) return embeddings(inputs, body)
  if (path.endsWith('/moderations')) {
    const results = inputs.map(() => ({ flagged: false, categories: {}, category_scores: {} }))
    return { id: 'modr_0', model: SERVED_MODEL, results }
  }
  return undefined
}

/** The same, for a request that may be meant for any server. Only what is surely a provider's gets a reply. */
export function serviceOfCall(method: string, { pathname, port }: URL, body: Json): object | undefined {
  const isListOfModels = /\/v1(?:beta)?\/models$/.test(pathname) || port === OLLAMA_PORT
  const isProviders = method === 'GET' ? isListOfModels : method === 'POST' && body?.input !== undefined
  return isProviders ? serviceReply(method, pathname, body) : undefined
}

/** OpenAI's and Anthropic's clients read `data`, and Gemini's and Ollama's `models`. */
function modelList(path: string): object {
  const model = { id: SERVED_MODEL, object: 'model', type: 'model', display_name: SERVED_MODEL, owned_by: SERVED_MODEL }
  return {
    object: 'list',
    data: [{ ...model, created: CREATED_SECONDS, created_at: '2025-01-01T00:00:00Z' }],
    has_more: false,
    models: [{ name: path.endsWith('/tags') ? SERVED_MODEL : `models/${SERVED_MODEL}`, model: SERVED_MODEL }],
  }
}

function embeddings(inputs: unknown[], body: Json): object {
  const dimensions = Math.min(MAX_DIMENSIONS, Number(body?.dimensions) || DEFAULT_DIMENSIONS)
  // Its length is 1, as a real embedding's is.
  const vector = new Float32Array(dimensions)
  vector[0] = 1
  const embedding = body?.encoding_format === 'base64' ? Buffer.from(vector.buffer).toString('base64') : [...vector]
  const data = inputs.map((_, index) => ({ object: 'embedding', index, embedding }))
  return { object: 'list', model: SERVED_MODEL, data, usage: { prompt_tokens: 1, total_tokens: 1 } }
}
