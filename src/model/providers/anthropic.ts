import type { CallRequest } from '../call-request.ts'
import type { Completion } from '../stand-in.ts'
import {
  asksToStream,
  type Block,
  blocksOf,
  blockWriter,
  EVENT_STREAM,
  inputOf,
  namedSse,
  type Provider,
} from './provider.ts'

const STOP_REASONS = { stop: 'end_turn', length: 'max_tokens', tool: 'tool_use' }
const SIGNATURE = 'stand-in'

export const anthropic: Provider = {
  paths: /\/messages$/,
  isCall: (body) => Array.isArray(body?.messages) && typeof body.max_tokens === 'number',
  contentType: EVENT_STREAM,
  isStream: asksToStream,
  stream(completion, request) {
    const deltaEvent = (index: number, delta: object): string => namedSse('content_block_delta', { index, delta })
    const { part, end } = blockWriter({
      start: (block) =>
        namedSse('content_block_start', { index: block.index, content_block: contentOf(block, completion) }),
      delta({ kind, index }, text) {
        if (kind === 'text') return deltaEvent(index, { type: 'text_delta', text })
        if (kind === 'tool') return deltaEvent(index, { type: 'input_json_delta', partial_json: text })
        return deltaEvent(index, { type: 'thinking_delta', thinking: text })
      },
      stop: ({ kind, index }) =>
        (kind === 'reasoning' ? deltaEvent(index, { type: 'signature_delta', signature: SIGNATURE }) : '') +
        namedSse('content_block_stop', { index }),
    })
    const { usage, stop_reason, stop_sequence, ...message } = messageOf(completion, request)
    return {
      open: () =>
        namedSse('message_start', {
          message: { ...message, content: [], stop_reason: null, stop_sequence, usage: { ...usage, output_tokens: 1 } },
        }),
      part,
      close: () =>
        end() + namedSse('message_delta', { delta: { stop_reason, stop_sequence }, usage }) + namedSse('message_stop'),
    }
  },
  whole: messageOf,
}

function messageOf(completion: Completion, { model }: CallRequest): Record<string, unknown> & { usage: object } {
  return {
    id: 'msg_0',
    type: 'message',
    role: 'assistant',
    model,
    content: blocksOf(completion.parts).map((block) => contentOf(block, completion)),
    stop_reason: STOP_REASONS[completion.finish],
    stop_sequence: null,
    usage: { input_tokens: completion.usage.inputTokens, output_tokens: completion.usage.outputTokens },
  }
}

/** A block that has just started has no text yet. */
function contentOf({ kind, text }: Block, completion: Completion): object {
  if (kind === 'text') return { type: 'text', text }
  if (kind === 'reasoning') return { type: 'thinking', thinking: text, signature: text && SIGNATURE }
  return { type: 'tool_use', ...completion.tool, input: text ? inputOf(completion) : {} }
}
