import type { CallRequest } from '../call-request.ts'
import type { Completion } from '../stand-in.ts'
import {
  asksToStream,
  type Block,
  blocksOf,
  blockWriter,
  CREATED_SECONDS,
  EVENT_STREAM,
  namedSse,
  type Provider,
} from './provider.ts'

/** By kind: the prefix of the events that carry its text, and of those that open and close its part. */
const EVENTS = {
  text: { text: 'output_text', part: 'content_part' },
  reasoning: { text: 'reasoning_summary_text', part: 'reasoning_summary_part' },
  tool: { text: 'function_call_arguments', part: undefined },
}

export const openaiResponses: Provider = {
  paths: /\/responses$/,
  isCall: (body) =>
    (typeof body?.model === 'string' && body.input !== undefined) || typeof body?.prompt?.id === 'string',
  contentType: EVENT_STREAM,
  isStream: asksToStream,
  stream(completion, request) {
    let sequence = 0
    const event = (type: string, fields: object): string =>
      namedSse(`response.${type}`, { sequence_number: sequence++, ...fields })
    const placeOf = (block: Block): object => ({
      item_id: idOf(block),
      output_index: block.index,
      ...(block.kind !== 'tool' && { [block.kind === 'text' ? 'content_index' : 'summary_index']: 0 }),
    })
    const itemEvent = (phase: 'added' | 'done', block: Block): string =>
      event(`output_item.${phase}`, { output_index: block.index, item: itemOf(block, completion, phase === 'done') })
    const partEvent = (phase: 'added' | 'done', block: Block): string => {
      const { part } = EVENTS[block.kind]
      return part ? event(`${part}.${phase}`, { ...placeOf(block), part: partOf(block) }) : ''
    }
    const textEvent = (phase: 'delta' | 'done', block: Block, fields: object): string =>
      event(`${EVENTS[block.kind].text}.${phase}`, {
        ...placeOf(block),
        ...fields,
        ...(block.kind === 'text' && { logprobs: [] }),
      })
    const { part, end } = blockWriter({
      start: (block) => itemEvent('added', block) + partEvent('added', block),
      delta: (block, delta) => textEvent('delta', block, { delta }),
      stop: (block) =>
        textEvent('done', block, { [block.kind === 'tool' ? 'arguments' : 'text']: block.text }) +
        partEvent('done', block) +
        itemEvent('done', block),
    })
    return {
      open: () => event('created', { response: { ...headingOf(request), status: 'in_progress', output: [] } }),
      part,
      close: () => end() + event(statusOf(completion), { response: responseOf(completion, request) }),
    }
  },
  whole: responseOf,
}

function headingOf({ model }: CallRequest): object {
  return { id: 'resp_0', object: 'response', created_at: CREATED_SECONDS, model }
}

function statusOf({ finish }: Completion): string {
  return finish === 'length' ? 'incomplete' : 'completed'
}

function responseOf(completion: Completion, request: CallRequest): object {
  const { inputTokens, outputTokens, reasoningTokens } = completion.usage
  return {
    ...headingOf(request),
    status: statusOf(completion),
    incomplete_details: completion.finish === 'length' ? { reason: 'max_output_tokens' } : null,
    output: blocksOf(completion.parts).map((block) => itemOf(block, completion, true)),
    usage: {
      input_tokens: inputTokens,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens: outputTokens,
      output_tokens_details: { reasoning_tokens: reasoningTokens },
      total_tokens: inputTokens + outputTokens,
    },
  }
}

function idOf({ kind, index }: Block): string {
  return `${{ text: 'msg', reasoning: 'rs', tool: 'fc' }[kind]}_${index}`
}

function itemOf(block: Block, { tool }: Completion, isDone: boolean): object {
  const heading = { id: idOf(block), status: isDone ? 'completed' : 'in_progress' }
  const parts = isDone ? [partOf(block)] : []
  if (block.kind === 'reasoning') return { ...heading, type: 'reasoning', summary: parts }
  if (block.kind === 'text') return { ...heading, type: 'message', role: 'assistant', content: parts }
  return { ...heading, type: 'function_call', call_id: tool?.id, name: tool?.name, arguments: block.text }
}

function partOf({ kind, text }: Block): object {
  return kind === 'text' ? { type: 'output_text', text, annotations: [] } : { type: 'summary_text', text }
}
