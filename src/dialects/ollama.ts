import { type Dialect, listOf, SERVED_MODEL } from './dialect.ts'

/** The same fields serve `/api/chat` and `/api/generate`. Each passes over the other's. */
export const ollama: Dialect = {
  framing: 'ndjson',
  path: '/api/chat',
  body: ({ model, prompt, maxTokens }) => ({
    model,
    messages: [{ role: 'user', content: prompt }],
    prompt,
    options: { num_predict: maxTokens },
    stream: true,
  }),

  read(event, listener) {
    const { message } = event
    listener.token('reasoning', message?.thinking ?? event.thinking)
    listener.token('text', message?.content ?? event.response)
    for (const call of listOf(message?.tool_calls)) listener.token('tool', JSON.stringify(call?.function))
    if (!event.done) return
    listener.usage(event.prompt_eval_count, event.eval_count)
    listener.end()
  },

  write: (text) => line(text, { done: false }),
  close: (_, { inputTokens, outputTokens }) =>
    line('', { done: true, done_reason: 'stop', prompt_eval_count: inputTokens, eval_count: outputTokens }),
}

function line(content: string, fields: object): string {
  const message = { role: 'assistant', content }
  return `${JSON.stringify({ model: SERVED_MODEL, created_at: '2025-01-01T00:00:00Z', message, response: content, ...fields })}\n`
}
