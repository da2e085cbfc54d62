import type { TimedToken } from '../generated/timing-record.ts'

/** A server's JSON. Any field may be absent or of another type, so only `Listener` uses the values. */
// oxlint-disable-next-line no-explicit-any
export type Json = any

export type PartKind = NonNullable<TimedToken['kind']>

/** A natural end of a reply: the model was done, reached its length limit, or called a tool. */
export type Finish = 'stop' | 'length' | 'tool'

/** One turn of a conversation. */
export interface Message {
  role: 'system' | 'user' | 'assistant'
  content: string
}

/** What the probe asks of a model. */
export interface Ask {
  model: string | undefined
  messages: readonly Message[]
  maxTokens: number
  /** The tools that the model may call. */
  tools?: readonly { name: string; description: string; parameters: object }[]
  /** Asks to see the model's reasoning, in the formats that otherwise hide it. */
  wantsReasoning?: true
  /** Asks for one document in place of a stream. */
  isWhole?: true
  /** Asks for JSON that meets this schema. */
  outputSchema?: object
}

/** Hears what a dialect finds in an event. It passes over values that are absent or of the wrong type. */
export interface Listener {
  /** `part` tells apart the texts that a client shows one after the other, though they may come interleaved. */
  token(kind: 'text' | 'reasoning', text: unknown, part?: unknown): void
  /** A tool call begins. `key` is what the dialect tells calls apart by, since their arguments can interleave. */
  toolCall(name: unknown, firstArguments?: unknown, key?: unknown): void
  /** More arguments of the latest call with this key or, failing that, of the latest call. */
  toolInput(text: unknown, key?: unknown): void
  /** A part that shows activity and is not the model's: a status message, a source or a tool's result. */
  status(): void
  /** `output` includes `reasoning`. */
  usage(input: unknown, output: unknown, reasoning?: unknown): void
  /** The server says why the reply ended. Usage may follow. A reason that the dialect does not list is a failure. */
  finish(reason: unknown): void
  /** The reply is whole, though the server gives no reason for its end. */
  complete(): void
  /** A reply that was whole goes on. */
  resume(): void
  /** The end signal: nothing follows. */
  end(): void
  /** The reply is incomplete, though the server reported no error. */
  cutShort(cause: string): void
  /** The server's own error, in any shape. */
  fail(error: unknown): void
  /** The server stopped because its own signal to abort was raised. */
  abort(reason: unknown): void
  /** A step of an agent begins. `withdrawStep` takes back all that came since. */
  beginStep(): void
  withdrawStep(): void
}

/** One provider's way to stream: how a client asks, and how it reads. */
export interface Dialect {
  /** What a result calls it. */
  name: string
  framing: 'sse' | 'ndjson' | 'text'
  /** The usual end of its URL. */
  path: string
  /** The header that takes the key as it is. Without one, the key is a bearer token. */
  keyHeader?: string
  headers?: Record<string, string>
  body(this: void, ask: Ask): object
  /** The good endings, in lower case. Listing these means that a new kind of failure is never taken for success. */
  finishes: Readonly<Record<string, Finish>>
  /** It has a place for a tool's name and input. */
  carriesTools?: boolean
  /** An app speaks it to its own page. It is no provider's. */
  isAppFormat?: true
  /** The fields of `Ask` that its request has no place for. */
  cannotAsk?: readonly string[]
  /** Its last event gives the finish reason, and nothing follows. */
  hasNoEndSignal?: true
  /** A clean close is this format's only sign of a whole reply. */
  endsByClosing?: boolean
  /** Makes the reader of one reply. It takes each event, or a whole reply that did not stream. */
  reader(listener: Listener): EventReader
}

export interface EventReader {
  /** A top-level `error` has been dealt with. */
  read(event: Json, sseName?: string): void
  /** Takes an event whose data is no JSON object. Without this, it is passed over as a keep-alive. */
  readBare?(data: unknown, sseName?: string): void
  /** `[DONE]` came. Without this, it is the end signal. */
  done?(): void
}

export interface NamedEvent {
  name: string | undefined
  data: string
  /** Undefined where the data is no JSON. */
  json: Json
}

/** Why a format's official client would throw on these events, or show them wrongly. */
export type Demands = (events: readonly NamedEvent[]) => string | undefined

export const DONE = '[DONE]'

const NONE: readonly Json[] = []

export function listOf(value: unknown): readonly Json[] {
  return Array.isArray(value) ? value : NONE
}

/** For formats that take one text and no roles. */
export function promptOf(messages: readonly Message[]): string {
  return messages.map(({ content }) => content).join('\n\n')
}

/** For formats that take the system prompt apart from the turns. */
export function splitSystem(messages: readonly Message[]): { system: string | undefined; turns: Message[] } {
  const system = promptOf(messages.filter(({ role }) => role === 'system'))
  return { system: system || undefined, turns: messages.filter(({ role }) => role !== 'system') }
}

/** A reader sees one reply. This accepts the first choice that appears, whatever its index, and no other. */
export function firstChoiceOnly(): (choice: Json) => boolean {
  let chosen: unknown
  return (choice) => {
    if (!choice) return false
    const index: unknown = choice.index ?? 0
    chosen ??= index
    return index === chosen
  }
}
