import { DONE, type PartKind } from '../../dialects/dialect.ts'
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
  toolCompletion,
} from './provider.ts'

export const gemini: Provider = {
  paths: /:(?:streamG|g)enerateContent$/,
  isCall: () => true,
  contentType: EVENT_STREAM,
  isStream: (_, path) => !path.endsWith(':generateContent'),
  stream(completion, request) {
    const event = (data: object): string => `data: ${JSON.stringify(data)}\r\n\r\n`
    const completesTool = toolCompletion(completion)
    return {
      part: (kind, text) =>
        kind === 'tool' && !completesTool(text) ? '' : event(responseOf([partOf(kind, text, completion)], request)),
      close: () => event(responseOf([{ text: '' }], request, completion)),
    }
  },
  whole(completion, request) {
    const parts = blocksOf(completion.parts).map(({ kind, text }) => partOf(kind, text, completion))
    return responseOf(parts, request, completion)
  },
}

function partOf(kind: PartKind, text: string, completion: Completion): object {
  if (kind === 'tool') return { functionCall: { ...completion.tool, args: inputOf(completion) } }
  return kind === 'text' ? { text } : { text, thought: true }
}

/** `finished` is given for the last event. Gemini says STOP after a tool call too, and counts thoughts apart. */
function responseOf(parts: object[], { model }: CallRequest, finished?: Completion): object {
  const finishReason = finished && (finished.finish === 'length' ? 'MAX_TOKENS' : 'STOP')
  const usage = finished?.usage
  return {
    candidates: [{ content: { parts, role: 'model' }, finishReason, index: 0 }],
    usageMetadata: usage && {
      promptTokenCount: usage.inputTokens,
      candidatesTokenCount: usage.outputTokens - usage.reasoningTokens,
      thoughtsTokenCount: usage.reasoningTokens || undefined,
      totalTokenCount: usage.inputTokens + usage.outputTokens,
    },
    modelVersion: model,
  }
}

const STATUSES = { stop: 'completed', length: 'incomplete', tool: 'requires_action' }

export const geminiInteractions: Provider = {
  paths: /\/interactions$/,
  isCall: (body) => body?.input !== undefined && typeof (body.model ?? body.agent) === 'string',
  contentType: EVENT_STREAM,
  isStream: asksToStream,
  stream(completion, request) {
    const event = (type: string, fields: object): string => namedSse(type, fields, 'event_type')
    const { part, end } = blockWriter({
      start: (block) => event('step.start', { index: block.index, step: stepOf(block, completion) }),
      delta: ({ kind, index }, text) => event('step.delta', { index, delta: deltaOf(kind, text) }),
      stop: ({ index }) => event('step.stop', { index }),
    })
    const interaction = interactionOf(completion, request)
    return {
      open: () =>
        event('interaction.created', { interaction: { ...interaction, status: 'in_progress', usage: undefined } }),
      part,
      close: () => `${end()}${event('interaction.completed', { interaction })}event: done\ndata: ${DONE}\n\n`,
    }
  },
  whole: (completion, request) => ({
    ...interactionOf(completion, request),
    steps: blocksOf(completion.parts).map((block) => stepOf(block, completion)),
  }),
}

function interactionOf({ finish, usage }: Completion, { model }: CallRequest): object {
  return {
    id: 'v1_0',
    object: 'interaction',
    model,
    status: STATUSES[finish],
    usage: {
      total_input_tokens: usage.inputTokens,
      total_output_tokens: usage.outputTokens - usage.reasoningTokens,
      total_thought_tokens: usage.reasoningTokens,
      total_tokens: usage.inputTokens + usage.outputTokens,
    },
  }
}

/** A step that has just started has no text yet. */
function stepOf({ kind, text }: Block, completion: Completion): object {
  const content = text ? [{ type: 'text', text }] : undefined
  if (kind === 'text') return { type: 'model_output', content }
  if (kind === 'reasoning') return { type: 'thought', summary: content }
  return { type: 'function_call', ...completion.tool, arguments: text ? inputOf(completion) : {} }
}

function deltaOf(kind: PartKind, text: string): object {
  if (kind === 'tool') return { type: 'arguments_delta', arguments: text }
  return kind === 'text' ? { type: 'text', text } : { type: 'thought_summary', content: { type: 'text', text } }
}
