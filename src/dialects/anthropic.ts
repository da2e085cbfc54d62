import { type Dialect, type Json, type Listener, listOf, namedSse, SERVED_MODEL } from './dialect.ts'

export const anthropic: Dialect = {
  framing: 'sse',
  path: '/v1/messages',
  keyHeader: 'x-api-key',
  headers: { 'anthropic-version': '2023-06-01' },
  body: ({ model, prompt, maxTokens }) => ({
    model,
    messages: [{ role: 'user', content: prompt }],
    max_tokens: maxTokens,
    stream: true,
  }),

  read(event, listener) {
    const { type, usage } = event
    // The count of output tokens at the start is a placeholder.
    if (type === 'message_start') listener.usage(event.message?.usage?.input_tokens, undefined)
    else if (usage)
      listener.usage(usage.input_tokens, usage.output_tokens, usage.output_tokens_details?.thinking_tokens)
    if (type === 'content_block_delta' || type === 'content_block_start')
      readBlock(event.delta ?? event.content_block, listener)
    if (type === 'message') for (const block of listOf(event.content)) readBlock(block, listener)
    if (type === 'message_stop' || type === 'message') listener.end()
  },

  open: ({ inputTokens }) =>
    namedSse('message_start', {
      message: {
        id: 'msg_0',
        type: 'message',
        role: 'assistant',
        model: SERVED_MODEL,
        content: [],
        stop_reason: null,
        usage: { input_tokens: inputTokens, output_tokens: 0 },
      },
    }) + namedSse('content_block_start', { index: 0, content_block: { type: 'text', text: '' } }),
  write: (text) => namedSse('content_block_delta', { index: 0, delta: { type: 'text_delta', text } }),
  close: (_, { outputTokens }) =>
    namedSse('content_block_stop', { index: 0 }) +
    namedSse('message_delta', {
      delta: { stop_reason: 'end_turn', stop_sequence: null },
      usage: { output_tokens: outputTokens },
    }) +
    namedSse('message_stop'),
}

function readBlock(block: Json, listener: Listener): void {
  listener.token('reasoning', block?.thinking)
  listener.token('text', block?.text)
  listener.token('tool', block?.partial_json)
}
