import type { Exchange, Transcript } from '../transcript.ts'

/** What a cure can be fitted to. */
export interface Stack {
  isComponent: boolean
  isPage: boolean
  /** The reply is the AI SDK's UI message stream. */
  isAiSdk: boolean
  isPlainText: boolean
  isCompressed: boolean
  /** Those that its headers name, such as `nginx`. */
  servers: readonly string[]
}

export interface Sighting {
  evidence: string
  /** Which part of the reply is at fault, where one may be accepted without the others. */
  part?: string
}

/** Something that a user would call broken. */
export interface Fault {
  name: string
  /** What the user suffers. */
  harm: string
  /** A busy machine could make it appear. */
  isTimed?: true
  find(exchange: Exchange, transcript: Transcript): Sighting | Sighting[] | undefined
  cure(stack: Stack, sighting: Sighting, transcript: Transcript): string
}

const EXCERPT_CHARACTERS = 60

export function excerpt(text: string): string {
  return JSON.stringify(text.length > EXCERPT_CHARACTERS ? `${text.slice(0, EXCERPT_CHARACTERS)}…` : text)
}
