import { assertKnown } from '../common/unknown-name.ts'
import { aiGateway } from './ai-gateway/speak.ts'
import { aiSdk } from './ai-sdk/speak.ts'
import { anthropic } from './anthropic/speak.ts'
import { bedrock, claudeOnBedrock } from './bedrock/speak.ts'
import type { Json } from './dialect.ts'
import { geminiInteractions } from './gemini-interactions/speak.ts'
import { gemini } from './gemini/speak.ts'
import { ollama } from './ollama/speak.ts'
import { openaiChat } from './openai-chat/speak.ts'
import { openaiCompletions } from './openai-completions/speak.ts'
import { openaiResponses } from './openai-responses/speak.ts'
import type { Service, Speaker } from './speaker.ts'
import { text } from './text/speak.ts'

/** Chat comes before completions, whose pattern matches its path too. */
export const speakers = {
  'openai-chat': openaiChat,
  'openai-completions': openaiCompletions,
  'openai-responses': openaiResponses,
  anthropic,
  gemini,
  'gemini-interactions': geminiInteractions,
  ollama,
  'ai-gateway': aiGateway,
  bedrock,
  'bedrock-anthropic': claudeOnBedrock,
  'ai-sdk': aiSdk,
  text,
} satisfies Record<string, Speaker>

/** The formats that the stand-in model speaks. */
export type SpokenDialect = keyof typeof speakers

const all: readonly Speaker[] = Object.values(speakers)
const services = all.flatMap((speaker) => speaker.services ?? [])
const names = Object.keys(speakers).filter((name): name is SpokenDialect => name in speakers)

export function resolveSpeaker(name: string): Speaker {
  assertKnown('dialect', name, names)
  return speakers[name]
}

/** Who answers a request to a server that is surely the model's. */
export function answererOfPath(method: string, path: string, body: Json): Speaker | Service | undefined {
  const candidates = candidatesFor(method, path)
  return candidates.find((one) => one.isCall(body, new URL(path, 'http://localhost'))) ?? candidates.at(0)
}

/** The same where any server may be meant. A database's `/messages` is no model. */
export function answererOfUrl(method: string, url: URL, body: Json): Speaker | Service | undefined {
  return candidatesFor(method, url.pathname).find((one) => one.isCall(body, url))
}

function candidatesFor(method: string, path: string): (Speaker | Service)[] {
  const candidates = [...(method === 'POST' ? all : []), ...services.filter((one) => one.method === method)]
  return candidates.filter(({ paths }) => paths.test(path))
}
