import type { TimedToken } from '../generated/timing-record.ts'

/** A server's JSON. Any field may be absent or of another type, so only `Listener` uses the values. */
// oxlint-disable-next-line no-explicit-any
export type Json = any

export interface Ask {
  model: string | undefined
  prompt: string
  maxTokens: number
}

/** Hears what a dialect finds in an event. It passes over values that are absent or of the wrong type. */
export interface Listener {
  token(kind: NonNullable<TimedToken['kind']>, text: unknown): void
  /** `output` includes `reasoning`. */
  usage(input: unknown, output: unknown, reasoning?: unknown): void
  /** The reply is whole, though usage may follow. */
  complete(): void
  /** The reply is whole, and nothing follows. */
  end(): void
  fail(error: unknown): void
}

export interface Counts {
  inputTokens: number
  outputTokens: number
}

/** One provider's way to stream: how the probe asks and reads, and how `serve` answers. */
export interface Dialect {
  framing: 'sse' | 'ndjson' | 'text'
  /** The usual end of its URL. */
  path: string
  /** The header that takes the key as it is. Without one, the key is a bearer token. */
  keyHeader?: string
  headers?: Record<string, string>
  body(ask: Ask): object
  /** Reads one event, or a whole reply that did not stream. A top-level `error` has been dealt with. */
  read(event: Json, listener: Listener): void
  replyHeaders?: Record<string, string>
  open?(counts: Counts): string
  write(text: string): string
  close?(text: string, counts: Counts): string
}

export const DONE = '[DONE]'
export const SERVED_MODEL = 'streamfeel'

export function sse(data: object | string): string {
  return `data: ${typeof data === 'string' ? data : JSON.stringify(data)}\n\n`
}

export function namedSse(type: string, fields: object = {}): string {
  return `event: ${type}\n${sse({ type, ...fields })}`
}

const NONE: readonly Json[] = []

export function listOf(value: unknown): readonly Json[] {
  return Array.isArray(value) ? value : NONE
}
