import { type Dialect, type Json, type Listener, listOf, splitSystem } from '../dialect.ts'

export const anthropic: Dialect = {
  name: 'anthropic',
  framing: 'sse',
  path: '/v1/messages',
  keyHeader: 'x-api-key',
  headers: { 'anthropic-version': '2023-06-01' },
  body({ model, messages, maxTokens, tools, isWhole, outputSchema }) {
    const { system, turns } = splitSystem(messages)
    const offered = tools?.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters }))
    return {
      model,
      system,
      messages: turns,
      tools: offered,
      max_tokens: maxTokens,
      output_config: outputSchema && { format: { type: 'json_schema', schema: outputSchema } },
      stream: !isWhole,
    }
  },
  carriesTools: true,
  finishes: {
    end_turn: 'stop',
    stop_sequence: 'stop',
    pause_turn: 'stop',
    compaction: 'stop',
    tool_use: 'tool',
    max_tokens: 'length',
    model_context_window_exceeded: 'length',
  },

  reader: (listener) => ({
    read(event) {
      const { type, usage } = event
      // The count of output tokens at the start is a placeholder.
      if (type === 'message_start') listener.usage(event.message?.usage?.input_tokens, undefined)
      else if (usage) {
        listener.usage(usage.input_tokens, usage.output_tokens, usage.output_tokens_details?.thinking_tokens)
      }

      if (type === 'content_block_start') readBlock({ ...event.content_block, input: undefined }, listener, event.index)
      else if (type === 'content_block_delta') readBlock(event.delta, listener, event.index)
      else if (type === 'message_delta') listener.finish(event.delta?.stop_reason)
      else if (type === 'message_stop') listener.end()
      else if (type === 'message') {
        for (const block of listOf(event.content)) readBlock(block, listener)
        listener.finish(event.stop_reason)
      }
    },
  }),
}

function readBlock(block: Json, listener: Listener, index?: unknown): void {
  listener.token('reasoning', block?.thinking)
  listener.token('text', block?.text)
  listener.toolCall(block?.name, JSON.stringify(block?.input), index)
  listener.toolInput(block?.partial_json, index)
}
