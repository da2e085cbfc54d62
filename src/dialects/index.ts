import { assertKnown } from '../common/unknown-name.ts'
import { aiSdk } from './ai-sdk.ts'
import { anthropic } from './anthropic.ts'
import type { Dialect } from './dialect.ts'
import { gemini } from './gemini.ts'
import { ollama } from './ollama.ts'
import { openaiChat } from './openai-chat.ts'
import { openaiCompletions } from './openai-completions.ts'
import { openaiResponses } from './openai-responses.ts'
import { text } from './text.ts'

const byName = {
  'openai-chat': openaiChat,
  'openai-completions': openaiCompletions,
  'openai-responses': openaiResponses,
  anthropic,
  gemini,
  ollama,
  'ai-sdk': aiSdk,
  text,
}

export type DialectName = keyof typeof byName

export const dialects: Readonly<Record<string, Dialect>> = byName

export function resolveDialect(name: string): Dialect {
  assertKnown('dialect', name, Object.keys(dialects))
  return dialects[name]
}

/** The dialect whose usual URL ends as this path does. */
export function dialectOfPath(path: string): Dialect | undefined {
  const ending = (usual: string): string => usual.replace(/^\/v1\w*(?:\/models\/MODEL)?|\?.*/g, '')
  return Object.values(dialects).find((dialect) => ending(path).endsWith(ending(dialect.path)))
}
