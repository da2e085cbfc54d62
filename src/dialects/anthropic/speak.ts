import { type Block, blocksOf, blockWriter, inputOf } from '../blocks.ts'
import { toolResult, turnsOf } from '../call-request.ts'
import { listOf } from '../dialect.ts'
import { tokensIn, TOOK_MS } from '../services.ts'
import { type Exchange, namedSse, SIGNATURE, type Speaker, SSE_HEADERS, wordFor, type Writer } from '../speaker.ts'

const STOP_REASONS = { stop: 'end_turn', length: 'max_tokens', tool: 'tool_use' }
const PING = { type: 'ping' }
/** Vertex names the model in the path. */
const VERTEX_PATH = /\/models\/([^/:]+):(?:streamR|r)awPredict$/

export const anthropic: Speaker = {
  paths: new RegExp(`/messages$|${VERTEX_PATH.source}`),
  isCall: (body) => Array.isArray(body.messages) && typeof body.max_tokens === 'number',
  can: { reason: true, signReasoning: true, callTools: true },
  read: ({ path, body }) => ({
    isStream: body.stream === true,
    model: body.model ?? VERTEX_PATH.exec(path)?.[1],
    turns: turnsOf(body.messages, ({ content }) =>
      listOf(content).map(
        (part) => part?.type === 'tool_result' && toolResult(part.tool_use_id, part.content, part.is_error === true),
      ),
    ),
    tools: listOf(body.tools).map((tool) => ({ name: tool?.name, schema: tool?.input_schema })),
    hasStoredTools: body.thread?.type === 'continue',
    toolMode: body.tool_choice?.type,
    forcedTool: body.tool_choice?.name,
    outputSchema: (body.output_config?.format ?? body.output_format)?.schema,
    maxTokens: body.max_tokens,
    reasoningEffort: body.output_config?.effort ?? body.thinking?.budget_tokens,
  }),
  headers: SSE_HEADERS,
  frame: namedSse,
  stream,
  whole: messageOf,
  rejection: (status, message) =>
    errorOf(wordFor(status, ['rate_limit_error', 'invalid_request_error', 'api_error']), message),
  services: [
    {
      method: 'POST',
      paths: /\/messages\/count_tokens$|\/count-tokens:rawPredict$/,
      isCall: () => true,
      tookMs: TOOK_MS.counting,
      reply: ({ body }) => ({ input_tokens: tokensIn(body) }),
    },
  ],
}

function stream(exchange: Exchange): Writer {
  const deltaEvent = ({ index }: Block, delta: object): object => ({ type: 'content_block_delta', index, delta })
  const inputEvent = (block: Block, json: string): object =>
    deltaEvent(block, { type: 'input_json_delta', partial_json: json })
  const { part, end } = blockWriter(exchange.completion, {
    start: (block) => [
      { type: 'content_block_start', index: block.index, content_block: contentOf(block) },
      ...(block.index === 0 ? [PING] : []),
      ...(block.tool ? [inputEvent(block, '')] : []),
    ],
    delta(block, text) {
      // A call without arguments has only the empty delta that starts every call.
      if (block.tool) return block.tool.input === '{}' ? [] : [inputEvent(block, text)]
      const delta = block.kind === 'text' ? { type: 'text_delta', text } : { type: 'thinking_delta', thinking: text }
      return [deltaEvent(block, delta)]
    },
    stop: (block) => [
      ...(block.kind === 'reasoning' ? [deltaEvent(block, { type: 'signature_delta', signature: SIGNATURE })] : []),
      { type: 'content_block_stop', index: block.index },
    ],
  })
  const { usage, stop_reason, stop_sequence, ...message } = messageOf(exchange)
  const started = { ...message, content: [], stop_reason: null, stop_sequence, usage: { ...usage, output_tokens: 1 } }
  return {
    open: () => [{ type: 'message_start', message: started }],
    part,
    close: () => [
      ...end(),
      { type: 'message_delta', delta: { stop_reason, stop_sequence }, usage },
      { type: 'message_stop' },
    ],
    error: (text) => [errorOf('overloaded_error', text)],
    keepAlive: () => [PING],
    filler: () => [PING],
  }
}

function errorOf(type: string, message: string): object {
  return { type: 'error', error: { type, message } }
}

function messageOf({ completion, request }: Exchange): Record<string, unknown> & { usage: object } {
  return {
    id: `msg_${completion.id}`,
    type: 'message',
    role: 'assistant',
    model: request.model,
    content: blocksOf(completion).map(contentOf),
    stop_reason: STOP_REASONS[completion.finish],
    stop_sequence: null,
    usage: {
      input_tokens: completion.usage.inputTokens,
      cache_creation_input_tokens: 0,
      cache_read_input_tokens: 0,
      output_tokens: completion.usage.outputTokens,
    },
  }
}

/** A block that has just started has no text yet. */
function contentOf(block: Block): object {
  const { kind, text, tool } = block
  if (tool) return { type: 'tool_use', id: tool.id, name: tool.name, input: inputOf(block) }
  return kind === 'text' ? { type: 'text', text } : { type: 'thinking', thinking: text, signature: text && SIGNATURE }
}
