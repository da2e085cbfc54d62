import { textOfKind } from '../../text/of-kind.ts'
import type { CallRequest } from '../call-request.ts'
import { type Completion } from '../stand-in.ts'
import { inputOf, type Provider, toolCompletion } from './provider.ts'

interface Content {
  text?: string
  thinking?: string
  hasTool?: boolean
}

export const ollama: Provider = {
  paths: /\/api\/(?:chat|generate)$/,
  isCall: (body) => typeof body?.model === 'string' && (body.messages ?? body.prompt) !== undefined,
  contentType: 'application/x-ndjson',
  isStream: (body) => body?.stream !== false,
  stream(completion, request, path) {
    const line = (content: Content, isLast = false): string =>
      `${JSON.stringify(objectOf(content, isLast, completion, request, path))}\n`
    const completesTool = toolCompletion(completion)
    return {
      part(kind, text) {
        if (kind === 'tool') return completesTool(text) ? line({ hasTool: true }) : ''
        return line(kind === 'text' ? { text } : { thinking: text })
      },
      close: () => line({}, true),
    }
  },
  whole(completion, request, path) {
    const { parts, tool } = completion
    const content = {
      text: textOfKind(parts, 'text'),
      thinking: textOfKind(parts, 'reasoning') || undefined,
      hasTool: Boolean(tool),
    }
    return objectOf(content, true, completion, request, path)
  },
}

function objectOf(
  { text = '', thinking, hasTool }: Content,
  isLast: boolean,
  completion: Completion,
  { model }: CallRequest,
  path: string,
): object {
  const { finish, usage, tool } = completion
  const tool_calls = hasTool
    ? [{ id: tool?.id, function: { name: tool?.name, arguments: inputOf(completion) } }]
    : undefined
  return {
    model,
    created_at: '2025-01-01T00:00:00Z',
    ...(path.endsWith('/generate')
      ? { response: text, thinking }
      : { message: { role: 'assistant', content: text, thinking, tool_calls } }),
    done: isLast,
    ...(isLast && {
      done_reason: finish === 'length' ? finish : 'stop',
      prompt_eval_count: usage.inputTokens,
      eval_count: usage.outputTokens,
    }),
  }
}
