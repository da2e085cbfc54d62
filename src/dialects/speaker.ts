// The server's side of a wire format.
import { textOfKind } from '../text/of-kind.ts'
import type { Asked, CallRequest } from './call-request.ts'
import type { Finish, Json, PartKind } from './dialect.ts'

/** One token of a reply. */
export interface Token {
  kind: PartKind
  /** Empty for reasoning that the caller may not see. */
  text: string
  /** For a tool's input: which of the reply's calls it belongs to. Default 0. */
  tool?: number
}

/** A reply as the caller will get it, cut to its length limit. */
export interface Completion<Part extends Token = Token> {
  /** Differs from reply to reply. */
  id: string
  parts: readonly Part[]
  /** `input` is JSON, unless the length limit cut it short. */
  tools: readonly { id: string; name: string; input: string }[]
  finish: Finish
  /** Its text goes in the format's field for a refusal. */
  isRefusal?: boolean
  usage: { inputTokens: number; outputTokens: number; reasoningTokens: number }
}

/** A request as it came. */
export interface WireCall {
  /** Without its query. */
  path: string
  headers: Record<string, string | string[] | undefined>
  /** An empty object for a body that is no JSON object. */
  body: Json
}

export interface Exchange extends WireCall {
  request: CallRequest
  completion: Completion
}

/** Writes one streamed reply. Each method returns its next events. */
export interface Writer {
  open?(): Json[]
  part(this: void, token: Token): Json[]
  close(): Json[]
  /** Closes with the last words in the finishing event, as some servers of this format do. */
  closeWith?(lastWords: string): Json[]
  /** The provider's error inside a 200, which ends the reply. Absent where the format has none. */
  error?(message: string): Json[]
  /** What the provider sends now and then in a long silence. */
  keepAlive?(): Json[]
  /** Events that carry nothing, beside an empty token, which servers of this format send between tokens. */
  filler?(): Json[]
}

/** An API beside completions, such as embeddings. */
export interface Service {
  method: 'GET' | 'POST'
  paths: RegExp
  /** Where any server may be meant: whether a request to one of those paths is surely a provider's. */
  isCall(body: Json, url: URL): boolean
  tookMs: number
  reply(call: WireCall): object
}

export interface Speaker {
  /** Matches the paths that it answers. */
  paths: RegExp
  /** Where any server may be meant: whether a request to one of those paths is a model's, by its JSON. */
  isCall(body: Json): boolean
  read(this: void, call: WireCall): Asked
  /** Those of a streamed reply. */
  headers: Record<string, string>
  stream(exchange: Exchange): Writer
  /** One event as it goes on the wire. */
  frame(this: void, event: Json): string | Uint8Array
  /** The reply to a call that does not stream. */
  whole(this: void, exchange: Exchange): object
  /** The body that goes with an error's status. */
  rejection(this: void, status: number, message: string): object
  services?: readonly Service[]
  /** What only some formats can carry. */
  can: { reason?: true; signReasoning?: true; callTools?: true; interleaveTools?: true; refuse?: true }
}

export const SSE_HEADERS = { 'content-type': 'text/event-stream' }
export const CREATED = '2025-01-01T00:00:00Z'
export const CREATED_SECONDS = Date.parse(CREATED) / 1000
export const SIGNATURE = 'c3RhbmQtaW4='
const TOO_MANY_REQUESTS = 429

/** A string is sent as it is. One that starts with a colon is a comment. */
export function sse(event: Json): string {
  if (typeof event !== 'string') return `data: ${JSON.stringify(event)}\n\n`
  return event.startsWith(':') ? `${event}\n\n` : `data: ${event}\n\n`
}

export function namedSse(event: Json): string {
  return `event: ${event.type}\n${sse(event)}`
}

export function textOf({ parts }: Completion, kind: PartKind): string {
  return textOfKind(parts, kind)
}

/** One of three words for an error, by its status: the rate limit's, the caller's fault, or the server's. */
export function wordFor(status: number, [rateLimit, callersFault, serversFault]: [string, string, string]): string {
  if (status === TOO_MANY_REQUESTS) return rateLimit
  return status < 500 ? callersFault : serversFault
}
