import { type Block, blocksOf, blockWriter } from '../blocks.ts'
import { toolResult, turnsOf } from '../call-request.ts'
import { listOf } from '../dialect.ts'
import { rejection, schemaOf } from '../openai-chat/speak.ts'
import { tokensIn, TOOK_MS } from '../services.ts'
import {
  type Completion,
  CREATED_SECONDS,
  type Exchange,
  namedSse,
  type Speaker,
  SSE_HEADERS,
  type Writer,
} from '../speaker.ts'

/** By kind of block: the prefix of the events that carry its text, their field, and the events around its part. */
const EVENTS = {
  text: { text: 'output_text', field: 'text', part: 'content_part', place: { content_index: 0 } },
  refusal: { text: 'refusal', field: 'refusal', part: 'content_part', place: { content_index: 0 } },
  reasoning: {
    text: 'reasoning_summary_text',
    field: 'text',
    part: 'reasoning_summary_part',
    place: { summary_index: 0 },
  },
  tool: { text: 'function_call_arguments', field: 'arguments', part: undefined, place: {} },
}

export const openaiResponses: Speaker = {
  paths: /\/responses$/,
  isCall: (body) => (typeof body.model === 'string' && body.input !== undefined) || typeof body.prompt?.id === 'string',
  can: { reason: true, callTools: true, refuse: true },
  read: ({ body }) => ({
    isStream: body.stream === true,
    model: body.model,
    turns: turnsOf(body.input, (item) => [
      item.type === 'function_call_output' && toolResult(item.call_id, item.output),
    ]),
    tools: listOf(body.tools).map((tool) => ({ name: tool?.name, schema: tool?.parameters })),
    hasStoredTools: body.prompt?.id !== undefined,
    toolMode: body.tool_choice,
    forcedTool: body.tool_choice?.name,
    outputSchema: schemaOf(body.text?.format),
    maxTokens: body.max_output_tokens,
    reasoningEffort: body.reasoning?.effort,
    hidesReasoning: !body.reasoning?.summary,
  }),
  headers: SSE_HEADERS,
  frame: namedSse,
  stream,
  whole: responseOf,
  rejection,
  services: [
    {
      method: 'POST',
      paths: /\/responses\/input_tokens$/,
      isCall: () => true,
      tookMs: TOOK_MS.counting,
      reply: ({ body }) => ({ object: 'response.input_tokens', input_tokens: tokensIn(body) }),
    },
  ],
}

function stream(exchange: Exchange): Writer {
  const { completion, request } = exchange
  let sequence = 0
  const event = (type: string, fields: object): object => ({ type, sequence_number: sequence++, ...fields })
  const itemEvent = (phase: 'added' | 'done', block: Block): object =>
    event(`response.output_item.${phase}`, {
      output_index: block.index,
      item: itemOf(block, completion, phase === 'done'),
    })
  /** Reasoning without a summary is an item with nothing in it. */
  const innerEvent = (block: Block, prefix: 'text' | 'part', phase: string, fields: object): object[] => {
    const names = EVENTS[kindOf(block, completion)]
    if (!names[prefix] || (block.kind === 'reasoning' && request.hidesReasoning)) return []
    const place = { item_id: idOf(block, completion), output_index: block.index, ...names.place }
    const logprobs = names === EVENTS.text && prefix === 'text' ? [] : undefined
    return [event(`response.${names[prefix]}.${phase}`, { ...place, ...fields, logprobs })]
  }
  const { part, end } = blockWriter(completion, {
    start: (block) => [
      itemEvent('added', block),
      ...innerEvent(block, 'part', 'added', { part: partOf(block, completion) }),
    ],
    delta: (block, delta) => innerEvent(block, 'text', 'delta', { delta }),
    stop: (block) => [
      ...innerEvent(block, 'text', 'done', { [EVENTS[kindOf(block, completion)].field]: block.text }),
      ...innerEvent(block, 'part', 'done', { part: partOf(block, completion) }),
      itemEvent('done', block),
    ],
  })
  const response = { ...headingOf(exchange), status: 'in_progress', output: [] }
  return {
    open: () => [event('response.created', { response }), event('response.in_progress', { response })],
    part,
    close: () => [...end(), event(`response.${statusOf(completion)}`, { response: responseOf(exchange) })],
    error: (message) => [
      event('error', rejection(500, message)),
      event('response.failed', {
        response: { ...response, status: 'failed', error: { code: 'server_error', message } },
      }),
    ],
  }
}

function kindOf({ kind }: Block, { isRefusal }: Completion): keyof typeof EVENTS {
  return kind === 'text' && isRefusal ? 'refusal' : kind
}

function headingOf({ completion, request }: Exchange): object {
  return { id: `resp_${completion.id}`, object: 'response', created_at: CREATED_SECONDS, model: request.model }
}

function statusOf({ finish }: Completion): string {
  return finish === 'length' ? 'incomplete' : 'completed'
}

function responseOf(exchange: Exchange): object {
  const { completion } = exchange
  const { inputTokens, outputTokens, reasoningTokens } = completion.usage
  return {
    ...headingOf(exchange),
    status: statusOf(completion),
    incomplete_details: completion.finish === 'length' ? { reason: 'max_output_tokens' } : null,
    output: blocksOf(completion).map((block) => itemOf(block, completion, true)),
    usage: {
      input_tokens: inputTokens,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens: outputTokens,
      output_tokens_details: { reasoning_tokens: reasoningTokens },
      total_tokens: inputTokens + outputTokens,
    },
  }
}

function idOf({ kind, index }: Block, { id }: Completion): string {
  return `${{ text: 'msg', reasoning: 'rs', tool: 'fc' }[kind]}_${id}_${index}`
}

function itemOf(block: Block, completion: Completion, isDone: boolean): object {
  const { kind, text, tool } = block
  const heading = { id: idOf(block, completion), status: isDone ? 'completed' : 'in_progress' }
  const parts = isDone && text ? [partOf(block, completion)] : []
  if (kind === 'reasoning') return { ...heading, type: 'reasoning', summary: parts }
  if (kind === 'text') return { ...heading, type: 'message', role: 'assistant', content: parts }
  return { ...heading, type: 'function_call', call_id: tool?.id, name: tool?.name, arguments: text }
}

function partOf({ kind, text }: Block, { isRefusal }: Completion): object {
  if (kind !== 'text') return { type: 'summary_text', text }
  return isRefusal ? { type: 'refusal', refusal: text } : { type: 'output_text', text, annotations: [] }
}
