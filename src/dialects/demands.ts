// What a format's official client demands of a reply, beyond what our own reader does.
import { createParser } from 'eventsource-parser'
import { isObject } from '../common/objects.ts'
import { aiSdkDemands } from './ai-sdk/demands.ts'
import { anthropicDemands } from './anthropic/demands.ts'
import type { Demands, Dialect, NamedEvent } from './dialect.ts'
import { geminiDemands } from './gemini/demands.ts'
import { openaiChatDemands } from './openai-chat/demands.ts'
import { openaiResponsesDemands } from './openai-responses/demands.ts'
import { tryParse } from './server-error.ts'

const DEMANDS: Partial<Record<string, Demands>> = {
  'ai-sdk': aiSdkDemands,
  anthropic: anthropicDemands,
  gemini: geminiDemands,
  'openai-chat': openaiChatDemands,
  'openai-responses': openaiResponsesDemands,
}

/** Why the client would throw on this body, or show it wrongly. */
export function objectionOfClient(
  dialect: Dialect,
  body: string,
  contentType: string,
  isWhole = false,
): string | undefined {
  if (isWhole) {
    const isJson = contentType.includes('json') && isObject(tryParse(body))
    return isJson ? undefined : `the client asked for one JSON document, and got ${contentType}`
  }
  const events: NamedEvent[] = []
  createParser({ onEvent: ({ event: name, data }) => events.push({ name, data, json: tryParse(data) }) }).feed(body)
  if (dialect.framing === 'sse' && events.length === 0 && body) {
    return 'the client asked for a stream, and got no events'
  }
  return DEMANDS[dialect.name]?.(events)
}
