import { ending, envelope, rejection, usageOf } from '../openai-chat/speak.ts'
import { type Exchange, type Speaker, sse, SSE_HEADERS, textOf } from '../speaker.ts'

const OBJECT = 'text_completion'

export const openaiCompletions: Speaker = {
  paths: /\/completions$/,
  isCall: (body) => body.prompt !== undefined,
  can: {},
  read: ({ body }) => ({
    isStream: body.stream === true,
    model: body.model,
    turns: [],
    tools: [],
    maxTokens: body.max_tokens,
    hidesReasoning: true,
  }),
  headers: SSE_HEADERS,
  frame: sse,
  stream: (exchange) => ({
    part: ({ kind, text }) => (kind === 'text' ? [envelope(OBJECT, exchange, { text, finish_reason: null })] : []),
    close: () => [finished(exchange, ''), ...ending(OBJECT, exchange)],
    error: (message) => [rejection(500, message)],
  }),
  whole: (exchange) => ({
    ...finished(exchange, textOf(exchange.completion, 'text')),
    usage: usageOf(exchange.completion),
  }),
  rejection,
}

function finished(exchange: Exchange, text: string): object {
  return envelope(OBJECT, exchange, {
    text,
    finish_reason: exchange.completion.finish === 'length' ? 'length' : 'stop',
  })
}
