// The Vercel AI Gateway. It takes the AI SDK's call options, and gives its language model's parts.
// oxlint-disable-next-line no-restricted-imports -- the dialect, not the interface of that name
import { FINISH_REASONS } from '../ai-sdk/speak.ts'
import { type Block, blocksOf, blockWriter } from '../blocks.ts'
import { ANY_OBJECT, type Asked, toolResult, turnsOf } from '../call-request.ts'
import { type Json, listOf } from '../dialect.ts'
import { embeddingOf, tokensIn, TOOK_MS } from '../services.ts'
import { type Exchange, type Speaker, sse, SSE_HEADERS, type WireCall, wordFor } from '../speaker.ts'

export const aiGateway: Speaker = {
  paths: /\/language-model$/,
  isCall: (body) => Array.isArray(body.prompt),
  can: { reason: true, callTools: true },
  read,
  headers: SSE_HEADERS,
  frame: sse,
  stream(exchange) {
    const { completion, request } = exchange
    const event = (phase: string, { kind, index, tool }: Block): object => ({
      type: `${tool ? 'tool-input' : kind}-${phase}`,
      id: tool?.id ?? `${completion.id}_${index}`,
    })
    const { part, end } = blockWriter(completion, {
      start: (block) => [{ ...event('start', block), toolName: block.tool?.name }],
      delta: (block, delta) => [{ ...event('delta', block), delta }],
      stop: (block) => [event('end', block), ...(block.tool ? [contentOf(block)] : [])],
    })
    return {
      open: () => [
        { type: 'stream-start', warnings: [] },
        { type: 'response-metadata', id: completion.id, modelId: request.model },
      ],
      part,
      close: () => [...end(), { type: 'finish', ...endingOf(exchange) }],
      error: (message) => [{ type: 'error', error: { message, type: 'internal_server_error' } }],
    }
  },
  whole: (exchange) => ({
    content: blocksOf(exchange.completion).map(contentOf),
    ...endingOf(exchange),
    warnings: [],
  }),
  rejection: (status, message) => ({
    error: {
      message,
      type: wordFor(status, ['rate_limit_exceeded', 'invalid_request_error', 'internal_server_error']),
    },
  }),
  services: [
    {
      method: 'POST',
      paths: /\/embedding-model$/,
      isCall: (body) => Array.isArray(body.values),
      tookMs: TOOK_MS.embedding,
      reply: ({ body }) => ({
        embeddings: listOf(body.values).map(() => embeddingOf(body.dimensions)),
        usage: { tokens: tokensIn(body) },
      }),
    },
  ],
}

function read({ headers, body }: WireCall): Asked {
  const { responseFormat: format, providerOptions } = body
  const efforts = Object.values<Json>(providerOptions ?? {}).map(
    (options) => options?.reasoningEffort ?? options?.effort,
  )
  return {
    isStream: headers['ai-language-model-streaming'] === 'true',
    model: headers['ai-language-model-id'],
    turns: turnsOf(body.prompt, ({ content }) =>
      listOf(content).map(
        (part) =>
          part?.type === 'tool-result' &&
          toolResult(part.toolCallId, part.output?.value, String(part.output?.type).startsWith('error')),
      ),
    ),
    tools: listOf(body.tools).map((tool) => ({ name: tool?.name, schema: tool?.inputSchema })),
    toolMode: body.toolChoice?.type,
    forcedTool: body.toolChoice?.toolName,
    outputSchema: format?.type === 'json' ? (format.schema ?? ANY_OBJECT) : undefined,
    maxTokens: body.maxOutputTokens,
    reasoningEffort: efforts.find(Boolean) ?? body.reasoning,
  }
}

function contentOf({ kind, text, tool }: Block): object {
  return tool ? { type: 'tool-call', toolCallId: tool.id, toolName: tool.name, input: text } : { type: kind, text }
}

/** AI SDK 5 calls the gateway's version 1, whose shapes are flat. */
function endingOf({ path, completion: { finish, usage } }: Exchange): object {
  const reason = FINISH_REASONS[finish]
  const { inputTokens, outputTokens, reasoningTokens: reasoning } = usage
  if (path.includes('/v1/ai/')) return { finishReason: reason, usage }
  return {
    finishReason: { unified: reason, raw: reason },
    usage: {
      inputTokens: { total: inputTokens },
      outputTokens: { total: outputTokens, text: outputTokens - reasoning, reasoning },
    },
  }
}
