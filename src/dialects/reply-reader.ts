import { createParser } from 'eventsource-parser'
import { isObject } from '../common/objects.ts'
import type { TimedToken, TimingRecord, Usage } from '../generated/timing-record.ts'
import { textOfKind } from '../text/of-kind.ts'
import {
  type Dialect,
  DONE,
  type EventReader,
  type Finish,
  type Json,
  type Listener,
  type PartKind,
} from './dialect.ts'
import { describeError, tryParse } from './server-error.ts'
import { splitThinking } from './thinking.ts'

export const MAX_REPLY_BYTES = 64 * 2 ** 20
export const MAX_ARRIVALS = 200_000

export interface Ending {
  outcome: NonNullable<TimingRecord['outcome']>
  /** Our own words. */
  error?: string
  /** The server's words, which may quote a prompt or a key. */
  serverMessage?: string
  /** What the user can do about it. */
  advice?: string
  /** In real traffic, this is how a user's Stop looks. A probe never presses Stop, so there it is a failure. */
  mayBeStop?: boolean
}

export interface ToolCall {
  name: string
  arguments: string
}

const STARTS_AN_OBJECT = /^\s*\{\s*\S/
const OK: Ending = { outcome: 'ok' }

/** Turns a response body into tokens, wherever its bytes are split. It knows no transport and no clock. */
export class ReplyReader implements Listener {
  tokens: TimedToken[] = []
  readonly statusNs: number[] = []
  readonly toolCalls: ToolCall[] = []
  counts: Usage | undefined
  /** Why the reply ended, if the server said so. */
  statedFinish: Finish | undefined
  hasEndSignal = false
  /** The server itself reported an error. */
  hasServerError = false
  /** Set once nothing more needs reading. */
  ending: Ending | undefined
  /** The body was one JSON document, not events. */
  isDocument = false
  private readonly dialect: Dialect
  private readonly eventReader: EventReader
  private readonly decoder = new TextDecoder()
  private readonly feed: (text: string) => void
  private readonly toolCallsByKey = new Map<unknown, ToolCall>()
  private readonly partsOfTokens = new Map<TimedToken, unknown>()
  private isWhole = false
  private isClosing = false
  private atNs = 0
  private bytes = 0
  private events = 0
  private stepStart = { tokens: 0, toolCalls: 0 }
  /** The body from the read of the last event on. A server may end it with bare JSON, or send nothing else. */
  private rest = ''

  constructor(dialect: Dialect) {
    this.dialect = dialect
    this.eventReader = dialect.reader(this)
    if (dialect.framing === 'sse') {
      const parser = createParser({ onEvent: ({ data, event }) => this.readEvent(data, event) })
      this.feed = (text) => parser.feed(text)
    } else if (dialect.framing === 'ndjson') this.feed = lines((line) => this.readEvent(line))
    else this.feed = (text) => this.eventReader.read(text)
  }

  push(bytes: Uint8Array, atNs: number): void {
    this.pushText(this.decoder.decode(bytes, { stream: true }), atNs, bytes.length)
  }

  pushText(text: string, atNs: number, bytes = text.length): void {
    if (this.ending) return
    const { events } = this
    this.atNs = atNs
    this.feed(text)
    this.rest = this.events > events ? text : this.rest + text
    this.bytes += bytes
    if (this.bytes > MAX_REPLY_BYTES || this.tokens.length + this.statusNs.length > MAX_ARRIVALS) {
      this.cutShort(`the reply is over the limit of ${MAX_REPLY_BYTES / 2 ** 20} MiB or ${MAX_ARRIVALS} arrivals`)
    }
  }

  /** One whole event: its `data` as text, or parsed already. */
  pushEvent(event: unknown, atNs: number, name?: string): void {
    if (this.ending) return
    this.atNs = atNs
    if (typeof event === 'string') this.readEvent(event, name)
    else if (isObject(event)) this.readValue(event, name)
  }

  /** How the reply ended, now that the body has. `cutOff` says why, if it did not end cleanly. */
  close(cutOff?: Ending): Ending {
    this.isClosing = true
    if (!this.ending && this.dialect.framing !== 'text') {
      this.feed('\n\n')
      this.readBareJson()
    }
    this.tokens = splitThinking(this.tokens)
    const ending = this.ending ?? (this.isWhole ? OK : (cutOff ?? this.unannouncedEnding()))
    if (ending === OK && this.statedFinish === 'length' && this.tokens.every(({ kind }) => kind === 'reasoning')) {
      const error = 'the length limit was reached while the model was still reasoning. Raise --max-tokens (maxTokens)'
      return { outcome: 'truncated', error }
    }
    return ending
  }

  /** The answer as a client shows it. */
  get shownText(): string {
    const texts = this.tokens.filter(({ kind }) => kind === undefined)
    const byPart = Map.groupBy(texts, (token) => this.partsOfTokens.get(token))
    return textOfKind([...byPart.values()].flat(), 'text')
  }

  token(kind: 'text' | 'reasoning', text: unknown, part?: unknown): void {
    if (typeof text !== 'string' || !text || this.ending) return
    this.addArrival(kind, text)
    if (part !== undefined) this.partsOfTokens.set(this.tokens[this.tokens.length - 1], part)
  }

  toolInput(text: unknown, key?: unknown): void {
    if (typeof text !== 'string' || !text || this.ending) return
    const call = this.toolCallsByKey.get(key) ?? this.toolCalls.at(-1)
    if (call) call.arguments += text
    this.addArrival('tool', text)
  }

  toolCall(name: unknown, firstArguments?: unknown, key?: unknown): void {
    if (typeof name !== 'string' || !name || this.ending) return
    const text = typeof firstArguments === 'string' ? firstArguments : ''
    const call = { name, arguments: text }
    this.toolCalls.push(call)
    if (key !== undefined) this.toolCallsByKey.set(key, call)
    // A page can show a call as soon as it has a name.
    this.addArrival('tool', text || name)
  }

  status(): void {
    if (!this.ending) this.statusNs.push(this.atNs)
  }

  usage(input: unknown, output: unknown, reasoning?: unknown): void {
    const reported = { input_tokens: input, output_tokens: output, reasoning_tokens: reasoning }
    for (const [key, count] of Object.entries(reported)) {
      if (Number.isSafeInteger(count) && Number(count) >= 0) this.counts = { ...this.counts, [key]: count }
    }
  }

  finish(reason: unknown): void {
    if (typeof reason !== 'string' || !reason) return
    const { finishes } = this.dialect
    const key = reason.toLowerCase()
    if (!Object.hasOwn(finishes, key)) {
      this.ending ??= { outcome: 'error', error: 'the reply was stopped', serverMessage: reason }
    }
    this.statedFinish ??= finishes[key]
    this.complete()
  }

  complete(): void {
    this.isWhole = true
  }

  resume(): void {
    this.isWhole = false
  }

  end(): void {
    this.hasEndSignal = true
    if (this.isWhole || this.dialect.endsByClosing) this.ending ??= OK
    else this.cutShort('the end signal came with no finish reason, as it does from a gateway whose upstream has died')
  }

  cutShort(cause: string): void {
    this.ending ??= { outcome: 'truncated', error: cause }
  }

  fail(error: unknown): void {
    this.hasServerError = true
    this.ending ??= { outcome: 'error', serverMessage: describeError(error) }
  }

  abort(reason: unknown): void {
    const mayBeStop = !String(reason).includes('TimeoutError')
    this.ending ??= { outcome: 'error', error: 'the server aborted the reply', mayBeStop }
  }

  beginStep(): void {
    this.stepStart = { tokens: this.tokens.length, toolCalls: this.toolCalls.length }
  }

  withdrawStep(): void {
    this.tokens.length = this.stepStart.tokens
    this.toolCalls.length = this.stepStart.toolCalls
  }

  private addArrival(kind: PartKind, text: string): void {
    const { tokens, atNs } = this
    const index = tokens.length
    if (kind !== 'text') tokens.push({ index, elapsed_ns: atNs, text, kind })
    else if (this.dialect.framing === 'text' && tokens.at(-1)?.elapsed_ns === atNs) tokens[index - 1].text += text
    else tokens.push({ index, elapsed_ns: atNs, text })
  }

  private unannouncedEnding(): Ending {
    if (this.dialect.endsByClosing) return OK
    if (this.tokens.length > 0) return { outcome: 'truncated', error: 'the stream closed without its end signal' }
    return { outcome: 'truncated', error: 'the stream closed with no text and no end signal. Check the dialect' }
  }

  private readEvent(data: string, name?: string): void {
    const event = tryParse(data)
    if (name === 'error') this.fail(event ?? data)
    else if (isObject(event)) this.readValue(event, name)
    else if (data.trim() === DONE) this.readDone(name)
    else if (this.eventReader.readBare && data) {
      this.eventReader.readBare(typeof event === 'string' ? event : data, name)
    } else if (STARTS_AN_OBJECT.test(data) && !this.isClosing) {
      // Text that starts no object is a keep-alive, and a broken event at the very end was only cut off.
      this.ending ??= { outcome: 'error', error: 'an event is not valid JSON' }
    }
  }

  private readDone(name = DONE): void {
    this.eventReader.readBare?.(undefined, name)
    if (this.eventReader.done) this.eventReader.done()
    else this.end()
  }

  private readValue(value: Json, name?: string): void {
    this.events++
    try {
      if (value.error) this.fail(value)
      else this.eventReader.read(value, name)
    } catch {
      // Only JSON nested thousands deep gets here.
      this.ending ??= { outcome: 'error', error: 'an event cannot be read' }
    }
  }

  private readBareJson(): void {
    const start = this.rest.search(/^\uFEFF?[{[]/m)
    if (start < 0 || this.ending) return
    const values = [tryParse(this.rest.slice(start).trim())].flat().filter(isObject)
    this.isDocument = this.events === 0 && values.length > 0
    for (const value of values) if (this.isDocument || value.error) this.readValue(value)
  }
}

/** An ending's cause in one line. `clean` takes out of the server's words what must not be shown. */
export function describeEnding({ error, serverMessage, advice }: Ending, clean: (text: string) => string): string {
  const cause = [error, serverMessage && clean(serverMessage)].filter(Boolean).join(': ')
  return advice ? `${cause.replace(/\.$/, '')}. ${advice}` : cause
}

function lines(onLine: (line: string) => void): (text: string) => void {
  let open = ''
  return (text) => {
    const parts = text.split('\n')
    parts[0] = open + parts[0]
    open = parts.pop() ?? ''
    for (const line of parts) onLine(line.trim())
  }
}
