import type { Dialect } from './dialect.ts'
import { closeChoices, readChoices, STREAM_WITH_USAGE, writeChoice } from './openai-chat.ts'

const OBJECT = 'text_completion'

export const openaiCompletions: Dialect = {
  framing: 'sse',
  path: '/v1/completions',
  body: ({ model, prompt, maxTokens }) => ({ model, prompt, max_tokens: maxTokens, ...STREAM_WITH_USAGE }),
  read: (event, listener) => readChoices(event, listener, (choice) => listener.token('text', choice.text)),
  write: (text) => writeChoice(OBJECT, { text }, null),
  close: (_, counts) => writeChoice(OBJECT, { text: '' }, 'stop') + closeChoices(OBJECT, counts),
}
