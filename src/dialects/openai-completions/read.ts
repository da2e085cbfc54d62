import { type Dialect, promptOf } from '../dialect.ts'
import { choiceReader, openaiChat, STREAM_WITH_USAGE } from '../openai-chat/read.ts'

export const openaiCompletions: Dialect = {
  name: 'openai-completions',
  framing: 'sse',
  path: '/v1/completions',
  body: ({ model, messages, maxTokens, isWhole }) => ({
    model,
    prompt: promptOf(messages),
    max_tokens: maxTokens,
    ...(!isWhole && STREAM_WITH_USAGE),
  }),
  cannotAsk: ['outputSchema'],
  finishes: openaiChat.finishes,
  reader: (listener) => choiceReader(listener, (choice) => listener.token('text', choice.text)),
}
