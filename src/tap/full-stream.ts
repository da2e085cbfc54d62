import type { Json } from '../dialects/dialect.ts'

/**
 * A part of the AI SDK's `fullStream` as the UI message chunk that it becomes, so that one dialect reads both. Any other
 * event is returned as it is.
 */
export function asUiChunk(part: Json): unknown {
  const { type, id, toolCallId = id, toolName } = part
  switch (type) {
    case 'text-delta':
    case 'reasoning-delta':
      return 'text' in part ? { type, id, delta: part.text } : part
    case 'tool-input-start':
      return { type, toolCallId, toolName }
    case 'tool-input-delta':
      return { type, toolCallId, inputTextDelta: part.inputTextDelta ?? part.delta }
    case 'tool-call':
      return { type: 'tool-input-available', toolCallId, toolName, input: part.input }
    // A tool that throws does not fail the reply: the model hears of it, and goes on.
    case 'tool-result':
    case 'tool-error':
      return { type: 'tool-output-available', toolCallId }
    case 'source':
      return { type: 'source-url' }
    default:
      return part
  }
}
