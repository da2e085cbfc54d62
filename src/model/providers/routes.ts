// The formats of a chat app's own route. They always stream, and no provider has them.
import { DONE } from '../../dialects/dialect.ts'
import { textOfKind } from '../../text/of-kind.ts'
import { type Completion } from '../stand-in.ts'
import { blockWriter, EVENT_STREAM, inputOf, type Provider, sse } from './provider.ts'

export const AI_SDK_FINISH_REASONS = { stop: 'stop', length: 'length', tool: 'tool-calls' } as const

function whole({ parts }: Completion): object {
  return { text: textOfKind(parts, 'text') }
}

export const aiSdk: Provider = {
  paths: /\/ai-sdk$/,
  isCall: () => false,
  contentType: EVENT_STREAM,
  headers: { 'x-vercel-ai-ui-message-stream': 'v1' },
  isStream: () => true,
  stream(completion) {
    const toolCallId = completion.tool?.id
    const toolName = completion.tool?.name
    const { part, end } = blockWriter({
      start: ({ kind, index }) =>
        sse(
          kind === 'tool'
            ? { type: 'tool-input-start', toolCallId, toolName }
            : { type: `${kind}-start`, id: String(index) },
        ),
      delta: ({ kind, index }, delta) =>
        sse(
          kind === 'tool'
            ? { type: 'tool-input-delta', toolCallId, inputTextDelta: delta }
            : { type: `${kind}-delta`, id: String(index), delta },
        ),
      stop: ({ kind, index }) =>
        sse(
          kind === 'tool'
            ? { type: 'tool-input-available', toolCallId, toolName, input: inputOf(completion) }
            : { type: `${kind}-end`, id: String(index) },
        ),
    })
    return {
      open: () => sse({ type: 'start' }),
      part,
      close: () => end() + sse({ type: 'finish', finishReason: AI_SDK_FINISH_REASONS[completion.finish] }) + sse(DONE),
    }
  },
  whole,
}

export const text: Provider = {
  paths: /\/text$/,
  isCall: () => false,
  contentType: 'text/plain; charset=utf-8',
  isStream: () => true,
  stream: () => ({ part: (kind, piece) => (kind === 'text' ? piece : ''), close: () => '' }),
  whole,
}
