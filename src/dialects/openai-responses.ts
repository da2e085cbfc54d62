import { type Dialect, type Json, type Listener, listOf, namedSse, SERVED_MODEL } from './dialect.ts'

const RESPONSE = { id: 'resp_0', object: 'response', created_at: 1735689600, model: SERVED_MODEL }
const ITEM = { id: 'msg_0', type: 'message', role: 'assistant' }
const PLACE = { item_id: ITEM.id, output_index: 0, content_index: 0 }

export const openaiResponses: Dialect = {
  framing: 'sse',
  path: '/v1/responses',
  body: ({ model, prompt, maxTokens }) => ({ model, input: prompt, max_output_tokens: maxTokens, stream: true }),

  read(event, listener) {
    switch (event.type ?? event.object) {
      case 'response.output_text.delta':
      case 'response.refusal.delta':
        return listener.token('text', event.delta)
      case 'response.reasoning_text.delta':
      case 'response.reasoning_summary_text.delta':
        return listener.token('reasoning', event.delta)
      case 'response.function_call_arguments.delta':
      case 'response.custom_tool_call_input.delta':
        return listener.token('tool', event.delta)
      case 'response.completed':
      case 'response.incomplete':
        return end(event.response, listener)
      case 'response.failed':
        return listener.fail(event.response?.error ?? 'the response failed')
      case 'error':
        return listener.fail(event)
      case 'response':
        for (const item of listOf(event.output)) {
          for (const part of listOf(item?.content))
            listener.token(item.type === 'reasoning' ? 'reasoning' : 'text', part?.text)
        }
        return end(event, listener)
    }
  },

  open: () =>
    namedSse('response.created', { response: { ...RESPONSE, status: 'in_progress', output: [] } }) +
    namedSse('response.output_item.added', { output_index: 0, item: { ...ITEM, status: 'in_progress', content: [] } }) +
    namedSse('response.content_part.added', { ...PLACE, part: partOf('') }),
  write: (delta) => namedSse('response.output_text.delta', { ...PLACE, delta, logprobs: [] }),
  close(text, { inputTokens, outputTokens }) {
    const item = { ...ITEM, status: 'completed', content: [partOf(text)] }
    const usage = { input_tokens: inputTokens, output_tokens: outputTokens, total_tokens: inputTokens + outputTokens }
    return (
      namedSse('response.output_text.done', { ...PLACE, text, logprobs: [] }) +
      namedSse('response.content_part.done', { ...PLACE, part: partOf(text) }) +
      namedSse('response.output_item.done', { output_index: 0, item }) +
      namedSse('response.completed', { response: { ...RESPONSE, status: 'completed', output: [item], usage } })
    )
  },
}

function end(response: Json, listener: Listener): void {
  const usage = response?.usage
  listener.usage(usage?.input_tokens, usage?.output_tokens, usage?.output_tokens_details?.reasoning_tokens)
  listener.end()
}

function partOf(text: string): object {
  return { type: 'output_text', text, annotations: [] }
}
