import { assertKnown } from '../../common/unknown-name.ts'
import type { Json } from '../../dialects/dialect.ts'
import { type DialectName, dialectNames } from '../../dialects/index.ts'
import { anthropic } from './anthropic.ts'
import { gemini, geminiInteractions } from './gemini.ts'
import { ollama } from './ollama.ts'
import { openaiChat, openaiCompletions } from './openai-chat.ts'
import { openaiResponses } from './openai-responses.ts'
import type { Provider } from './provider.ts'
import { aiSdk, text } from './routes.ts'

/** Chat comes before completions, whose pattern matches its path too. */
export const providers: Record<DialectName, Provider> = {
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

export function resolveProvider(name: string): Provider {
  assertKnown('dialect', name, dialectNames)
  return providers[name]
}

export function providerOfPath(path: string): Provider | undefined {
  return Object.values(providers).find(({ paths }) => paths.test(path))
}

/** For a POST that may be meant for any server. A database's `/messages` is no model. */
export function providerOfCall(path: string, body: Json): Provider | undefined {
  const provider = providerOfPath(path)
  return provider?.isCall(body) ? provider : undefined
}
