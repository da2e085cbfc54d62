import type { Dialect, Json, Listener } from '../dialect.ts'

const STATUS_PART = /^(?:data-|source-|tool-output-|tool-approval-|file$)/

/** The UI message stream that `useChat` reads. */
export const aiSdk: Dialect = {
  name: 'ai-sdk',
  framing: 'sse',
  path: '/ai-sdk',
  body: ({ model, messages }) => ({
    id: 'streamfeel',
    trigger: 'submit-message',
    model,
    messages: messages.map(({ role, content }, i) => ({ id: `m${i}`, role, parts: [{ type: 'text', text: content }] })),
  }),
  isAppFormat: true,
  carriesTools: true,
  finishes: { stop: 'stop', length: 'length', 'tool-calls': 'tool', other: 'stop' },

  reader(listener) {
    /** An id may be used again, so each part has an object of its own. */
    const openParts = new Map<string, object>()
    const readTool = toolReader(listener)
    return {
      read(part) {
        const type = typeof part.type === 'string' ? part.type : ''
        const [, kind, phase] = /^(text|reasoning)-(start|delta|end)$/.exec(type) ?? []
        if (kind === 'text' || kind === 'reasoning') {
          const key = `${kind} ${JSON.stringify(part.id)}`
          if (phase === 'start') openParts.set(key, {})
          else if (phase === 'end') openParts.delete(key)
          else if (openParts.has(key)) listener.token(kind, part.delta, openParts.get(key))
          else listener.fail(`a ${type} has an id that no ${kind}-start opened, so the AI SDK's client shows nothing`)
        } else if (STATUS_PART.test(type)) listener.status()
        else if (type === 'start-step') listener.beginStep()
        else if (type === 'reset-step') {
          openParts.clear()
          listener.withdrawStep()
        } else if (type === 'finish') {
          if (part.finishReason === 'interrupted') listener.cutShort("the model's stream was interrupted")
          else if (part.finishReason) listener.finish(part.finishReason)
          else listener.complete()
        } else if (type === 'abort') listener.abort(part.reason)
        else if (type === 'error') listener.fail(part.errorText)
        else readTool(part)
      },
      done() {
        // A route that writes its own parts need not send `finish`, but it does close each of them.
        if (openParts.size === 0) listener.complete()
        listener.end()
      },
    }
  },
}

function toolReader(listener: Listener): (part: Json) => void {
  const started = new Set<unknown>()
  const streamed = new Set<unknown>()
  return ({ type, toolCallId, toolName, inputTextDelta, input }) => {
    if (type === 'tool-input-start') {
      started.add(toolCallId)
      listener.toolCall(toolName, undefined, toolCallId)
    } else if (type === 'tool-input-delta') {
      streamed.add(toolCallId)
      listener.toolInput(inputTextDelta, toolCallId)
    } else if ((type === 'tool-input-available' || type === 'tool-input-error') && !streamed.has(toolCallId)) {
      // A call whose input is invalid is shown too, as one that failed.
      if (started.has(toolCallId)) listener.toolInput(JSON.stringify(input), toolCallId)
      else listener.toolCall(toolName, JSON.stringify(input))
    }
  }
}
