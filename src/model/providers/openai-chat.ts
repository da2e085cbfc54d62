import { DONE, type PartKind } from '../../dialects/dialect.ts'
import { textOfKind } from '../../text/of-kind.ts'
import type { CallRequest } from '../call-request.ts'
import { type Completion } from '../stand-in.ts'
import { asksToStream, CREATED_SECONDS, EVENT_STREAM, type Provider, sse } from './provider.ts'

const FINISH_REASONS = { stop: 'stop', length: 'length', tool: 'tool_calls' }
const CHUNK = 'chat.completion.chunk'
const TEXT_COMPLETION = 'text_completion'

export const openaiChat: Provider = {
  paths: /\/chat\/completions$/,
  isCall: () => true,
  contentType: EVENT_STREAM,
  isStream: asksToStream,
  stream(completion, request) {
    const chunk = (delta: object, reason: string | null = null): string =>
      sse(envelope(CHUNK, request, { delta, logprobs: null, finish_reason: reason }))
    let isToolNamed = false
    const toolDelta = (text: string): string => {
      const naming = isToolNamed ? '' : chunk({ tool_calls: [{ index: 0, ...toolCallOf(completion, '') }] })
      isToolNamed = true
      return naming + chunk({ tool_calls: [{ index: 0, function: { arguments: text } }] })
    }
    return {
      open: () => chunk({ role: 'assistant', content: '' }),
      part: (kind, text) =>
        kind === 'tool' ? toolDelta(text) : chunk({ [kind === 'text' ? 'content' : 'reasoning_content']: text }),
      close: () => chunk({}, FINISH_REASONS[completion.finish]) + ending(CHUNK, completion, request),
    }
  },
  whole(completion, request) {
    const textOf = (kind: PartKind): string => textOfKind(completion.parts, kind)
    const message = {
      role: 'assistant',
      content: textOf('text') || null,
      reasoning_content: textOf('reasoning') || undefined,
      tool_calls: completion.tool && [toolCallOf(completion, textOf('tool'))],
    }
    const choice = { message, finish_reason: FINISH_REASONS[completion.finish] }
    return { ...envelope('chat.completion', request, choice), usage: usageOf(completion) }
  },
}

/** It has no place for reasoning or tools. */
export const openaiCompletions: Provider = {
  paths: /\/completions$/,
  isCall: (body) => body?.prompt !== undefined,
  contentType: EVENT_STREAM,
  isStream: asksToStream,
  stream(completion, request) {
    const chunk = (text: string, reason: string | null): string =>
      sse(envelope(TEXT_COMPLETION, request, { text, finish_reason: reason }))
    return {
      part: (kind, text) => (kind === 'text' ? chunk(text, null) : ''),
      close: () => chunk('', plainFinishOf(completion)) + ending(TEXT_COMPLETION, completion, request),
    }
  },
  whole(completion, request) {
    const choice = { text: textOfKind(completion.parts, 'text'), finish_reason: plainFinishOf(completion) }
    return { ...envelope(TEXT_COMPLETION, request, choice), usage: usageOf(completion) }
  },
}

function plainFinishOf({ finish }: Completion): string {
  return finish === 'length' ? finish : 'stop'
}

/** With these fields, an event has about the 260 bytes that the simulator assumes. */
function envelope(object: string, { model }: CallRequest, choice?: object): object {
  return {
    id: 'chatcmpl-000000000000000000000000000000000',
    created: CREATED_SECONDS,
    model,
    system_fingerprint: 'fp_000000000000000',
    object,
    choices: choice ? [{ index: 0, ...choice }] : [],
  }
}

function ending(object: string, completion: Completion, request: CallRequest): string {
  const usage = request.asksForUsage ? sse({ ...envelope(object, request), usage: usageOf(completion) }) : ''
  return usage + sse(DONE)
}

function toolCallOf({ tool }: Completion, text: string): object {
  return { id: tool?.id, type: 'function', function: { name: tool?.name, arguments: text } }
}

function usageOf({ usage: { inputTokens, outputTokens, reasoningTokens } }: Completion): object {
  return {
    prompt_tokens: inputTokens,
    completion_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
    completion_tokens_details: { reasoning_tokens: reasoningTokens },
  }
}
