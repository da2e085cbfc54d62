import { assertKnown } from '../common/unknown-name.ts'
import { aiSdk } from './ai-sdk/read.ts'
import { anthropic } from './anthropic/read.ts'
import { describedDialect, type StreamFormat } from './described.ts'
import type { Dialect } from './dialect.ts'
import { geminiInteractions } from './gemini-interactions/read.ts'
import { gemini } from './gemini/read.ts'
import { ollama } from './ollama/read.ts'
import { openaiChat } from './openai-chat/read.ts'
import { openaiCompletions } from './openai-completions/read.ts'
import { openaiResponses } from './openai-responses/read.ts'
import { text } from './text/read.ts'

export const dialects = {
  'openai-chat': openaiChat,
  'openai-completions': openaiCompletions,
  'openai-responses': openaiResponses,
  anthropic,
  gemini,
  'gemini-interactions': geminiInteractions,
  ollama,
  'ai-sdk': aiSdk,
  text,
}

/** The streaming formats that are built in. */
export type DialectName = keyof typeof dialects

/** A built-in format's name, or a description of your own. */
export type DialectInput = DialectName | (string & {}) | StreamFormat

export const dialectNames = Object.keys(dialects).filter((name): name is DialectName => name in dialects)

export function resolveDialect(input: DialectInput): Dialect {
  if (typeof input === 'object') return describedDialect(input)
  assertKnown('dialect', input, dialectNames)
  return dialects[input]
}

const SSE_START = /^\s*(?:(?:event|id|retry|):.*\r?\n\s*)*data:/
const NDJSON_START = /^\s*\{.*\}\r?\n\s*(?:\{|$)/

/** Whether text that is taken for prose is really a stream of events, whose envelopes no reader sees. */
export function looksLikeEvents(body: string): boolean {
  return SSE_START.test(body) || NDJSON_START.test(body)
}

export const DESCRIBE_YOUR_FORMAT =
  "Name their dialect, as in dialect: 'openai-chat', or describe it, as in dialect: { framing: 'ndjson', text: 'delta.content' }"
