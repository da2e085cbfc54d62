import { type Dialect, DONE, sse } from './dialect.ts'

const id = 'text'

/** The UI message stream that `useChat` reads. */
export const aiSdk: Dialect = {
  framing: 'sse',
  path: '/ai-sdk',
  body: ({ model, prompt }) => ({
    id: 'streamfeel',
    trigger: 'submit-message',
    model,
    messages: [{ id: 'prompt', role: 'user', parts: [{ type: 'text', text: prompt }] }],
  }),

  read(part, listener) {
    switch (part.type) {
      case 'text-delta':
        return listener.token('text', part.delta)
      case 'reasoning-delta':
        return listener.token('reasoning', part.delta)
      case 'tool-input-delta':
        return listener.token('tool', part.inputTextDelta)
      case 'finish':
        return part.finishReason === 'error' ? listener.fail('the finishReason is error') : listener.complete()
      case 'abort':
        return listener.fail('the server aborted the reply')
      case 'error':
        return listener.fail(part.errorText)
    }
  },

  replyHeaders: { 'x-vercel-ai-ui-message-stream': 'v1' },
  open: () => sse({ type: 'start' }) + sse({ type: 'text-start', id }),
  write: (delta) => sse({ type: 'text-delta', id, delta }),
  close: () => sse({ type: 'text-end', id }) + sse({ type: 'finish', finishReason: 'stop' }) + sse(DONE),
}
