import { ANY_OBJECT, type Asked, toolResult, turnsOf } from '../call-request.ts'
import { DONE, type Json, listOf } from '../dialect.ts'
import {
  type Completion,
  CREATED_SECONDS,
  type Exchange,
  type Speaker,
  sse,
  SSE_HEADERS,
  textOf,
  type Token,
  type WireCall,
  wordFor,
} from '../speaker.ts'
import { services } from './services.ts'

const FINISH_REASONS = { stop: 'stop', length: 'length', tool: 'tool_calls' }
const CHUNK = 'chat.completion.chunk'
const AZURE_OPENING = {
  choices: [],
  created: 0,
  id: '',
  model: '',
  object: '',
  prompt_filter_results: [{ prompt_index: 0, content_filter_results: {} }],
}

export const openaiChat: Speaker = {
  paths: /\/chat\/completions$/,
  isCall: () => true,
  can: { reason: true, callTools: true, interleaveTools: true, refuse: true },
  read: ({ body }): Asked => ({
    isStream: body.stream === true,
    model: body.model,
    turns: turnsOf(body.messages, (turn) => [turn.role === 'tool' && toolResult(turn.tool_call_id, turn.content)]),
    tools: listOf(body.tools).map((tool) => ({ ...tool?.function, schema: tool?.function?.parameters })),
    toolMode: body.tool_choice,
    forcedTool: body.tool_choice?.function?.name,
    outputSchema: schemaOf(body.response_format),
    maxTokens: body.max_completion_tokens ?? body.max_tokens,
    reasoningEffort: body.reasoning_effort ?? body.reasoning?.effort,
  }),
  headers: SSE_HEADERS,
  frame: sse,
  stream(exchange) {
    const { completion } = exchange
    const chunk = (delta: object, reason: string | null = null): object =>
      envelope(CHUNK, exchange, { delta, logprobs: null, finish_reason: reason })
    const named = new Set<number>()
    const toolChunks = ({ tool: index = 0, text }: Token): object[] => {
      const call = { index, ...toolCallOf({ ...completion.tools[index], input: '' }) }
      const naming = named.has(index) ? [] : [chunk({ tool_calls: [call] })]
      named.add(index)
      return [...naming, chunk({ tool_calls: [{ index, function: { arguments: text } }] })]
    }
    const fields = { text: completion.isRefusal ? 'refusal' : 'content', reasoning: 'reasoning_content' }
    return {
      open: () => [
        ...(isAzure(exchange) ? [AZURE_OPENING] : []),
        chunk({ role: 'assistant', content: completion.isRefusal ? null : '', refusal: null }),
      ],
      part: (token) => (token.kind === 'tool' ? toolChunks(token) : [chunk({ [fields[token.kind]]: token.text })]),
      close: () => [chunk({}, FINISH_REASONS[completion.finish]), ...ending(CHUNK, exchange)],
      closeWith: (content) => [chunk({ content }, FINISH_REASONS[completion.finish]), ...ending(CHUNK, exchange)],
      error: (message) => [rejection(500, message)],
      filler: () => [': PROCESSING', envelope(CHUNK, exchange), chunk({}), chunk({ content: '', tool_calls: [] })],
    }
  },
  whole(exchange) {
    const { completion } = exchange
    const message = {
      role: 'assistant',
      content: null,
      refusal: null,
      [completion.isRefusal ? 'refusal' : 'content']: textOf(completion, 'text') || null,
      reasoning_content: textOf(completion, 'reasoning') || undefined,
      tool_calls: completion.tools.length > 0 ? completion.tools.map(toolCallOf) : undefined,
    }
    const choice = { message, finish_reason: FINISH_REASONS[completion.finish] }
    return { ...envelope('chat.completion', exchange, choice), usage: usageOf(completion) }
  },
  rejection,
  services,
}

function isAzure({ path, headers }: WireCall): boolean {
  return path.includes('/openai/deployments/') || headers['api-key'] !== undefined
}

export function schemaOf(format: Json): Json {
  return format?.json_schema?.schema ?? format?.schema ?? (format?.type === 'json_object' ? ANY_OBJECT : undefined)
}

export function rejection(status: number, message: string): { error: object } {
  const type = wordFor(status, ['rate_limit_exceeded', 'invalid_request_error', 'server_error'])
  return { error: { message, type, param: null, code: type } }
}

/** With these fields, an event has about the 260 bytes that the simulator assumes. */
export function envelope(object: string, { request, completion }: Exchange, choice?: object): object {
  return {
    id: `chatcmpl-${completion.id.padStart(33, '0')}`,
    created: CREATED_SECONDS,
    model: request.model,
    system_fingerprint: 'fp_000000000000000',
    object,
    choices: choice ? [{ index: 0, ...choice }] : [],
  }
}

/** Usage comes only on request. */
export function ending(object: string, exchange: Exchange): Json[] {
  const usage = { ...envelope(object, exchange), usage: usageOf(exchange.completion) }
  return exchange.body.stream_options?.include_usage === true ? [usage, DONE] : [DONE]
}

function toolCallOf({ id, name, input }: Completion['tools'][number]): object {
  return { id, type: 'function', function: { name, arguments: input } }
}

export function usageOf({ usage: { inputTokens, outputTokens, reasoningTokens } }: Completion): object {
  return {
    prompt_tokens: inputTokens,
    completion_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
    completion_tokens_details: { reasoning_tokens: reasoningTokens },
  }
}
