import { type Dialect, listOf, promptOf } from '../dialect.ts'

/** The same fields serve `/api/chat` and `/api/generate`. Each passes over the other's. */
export const ollama: Dialect = {
  name: 'ollama',
  framing: 'ndjson',
  path: '/api/chat',
  body: ({ model, messages, maxTokens, tools, isWhole, outputSchema }) => ({
    model,
    messages,
    tools: tools?.map((tool) => ({ type: 'function', function: tool })),
    prompt: promptOf(messages),
    options: { num_predict: maxTokens },
    format: outputSchema,
    stream: !isWhole,
  }),
  carriesTools: true,
  finishes: { stop: 'stop', length: 'length' },

  reader: (listener) => ({
    read(event) {
      const { message } = event
      listener.token('reasoning', message?.thinking ?? event.thinking)
      listener.token('text', message?.content ?? event.response)
      for (const call of listOf(message?.tool_calls)) {
        listener.toolCall(call?.function?.name, JSON.stringify(call?.function?.arguments))
      }
      if (!event.done) return
      listener.usage(event.prompt_eval_count, event.eval_count)
      listener.finish(event.done_reason)
      listener.complete()
      listener.end()
    },
  }),
}
