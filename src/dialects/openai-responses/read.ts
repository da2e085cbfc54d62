import { type Dialect, type Json, type Listener, listOf } from '../dialect.ts'

export const openaiResponses: Dialect = {
  name: 'openai-responses',
  framing: 'sse',
  path: '/v1/responses',
  body: ({ model, messages, maxTokens, tools, wantsReasoning, isWhole, outputSchema }) => ({
    model,
    tools: tools?.map((tool) => ({ type: 'function', ...tool })),
    reasoning: wantsReasoning ? { summary: 'auto' } : undefined,
    input: messages.length === 1 ? messages[0].content : messages,
    max_output_tokens: maxTokens,
    text: outputSchema && { format: { type: 'json_schema', name: 'reply', schema: outputSchema } },
    stream: !isWhole,
  }),
  carriesTools: true,
  finishes: { completed: 'stop', max_output_tokens: 'length', max_tokens: 'length' },

  reader: (listener) => ({
    read(event) {
      switch (event.type ?? event.object) {
        case 'response.output_text.delta':
        case 'response.refusal.delta':
          return listener.token('text', event.delta)
        case 'response.reasoning_text.delta':
        case 'response.reasoning_summary_text.delta':
          return listener.token('reasoning', event.delta)
        case 'response.output_item.added':
          return listener.toolCall(event.item?.name, undefined, event.output_index)
        case 'response.function_call_arguments.delta':
        case 'response.custom_tool_call_input.delta':
          return listener.toolInput(event.delta, event.output_index)
        case 'response.completed':
          return end({ status: 'completed', ...event.response }, listener)
        case 'response.incomplete':
          return end({ ...event.response, status: 'incomplete' }, listener)
        case 'response.failed':
          return listener.fail(event.response?.error ?? 'the response failed')
        case 'error':
          return listener.fail(event)
        case 'response':
          for (const item of listOf(event.output)) readItem(item, listener)
          return end(event, listener)
      }
    },
  }),
}

function readItem(item: Json, listener: Listener): void {
  for (const part of listOf(item?.content)) listener.token(item.type === 'reasoning' ? 'reasoning' : 'text', part?.text)
  listener.toolCall(item?.name, item?.arguments)
}

function end({ usage, status, incomplete_details: details }: Json, listener: Listener): void {
  listener.usage(usage?.input_tokens, usage?.output_tokens, usage?.output_tokens_details?.reasoning_tokens)
  listener.finish(details?.reason ?? status)
  listener.end()
}
