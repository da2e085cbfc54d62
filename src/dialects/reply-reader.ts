import { StringDecoder } from 'node:string_decoder'
import { createParser } from 'eventsource-parser'
import type { TimedToken, TimingRecord, Usage } from '../generated/timing-record.ts'
import { isObject } from '../record/check-schema.ts'
import { type Dialect, DONE, type Json, type Listener } from './dialect.ts'

const MAX_REPLY_BYTES = 64 * 2 ** 20
const MAX_ARRIVALS = 200_000

export interface Ending {
  outcome: NonNullable<TimingRecord['outcome']>
  error?: string
}

const OK: Ending = { outcome: 'ok' }

/** Turns a response body into tokens, wherever its bytes are split. It knows no transport and no clock. */
export class ReplyReader implements Listener {
  readonly tokens: TimedToken[] = []
  counts: Usage | undefined
  /** Set once nothing more needs reading. */
  ending: Ending | undefined
  /** The body was one JSON document, not events. */
  isDocument = false
  private readonly dialect: Dialect
  private readonly decoder = new StringDecoder()
  private readonly feed: (text: string) => void
  private isComplete = false
  private isClosing = false
  private atNs = 0
  private bytes = 0
  private events = 0
  /** The body from the read of the last event on. A server may end it with bare JSON, or send nothing else. */
  private rest = ''

  constructor(dialect: Dialect) {
    this.dialect = dialect
    if (dialect.framing === 'sse') {
      const parser = createParser({ onEvent: ({ data, event }) => this.readEvent(data, event) })
      this.feed = (text) => parser.feed(text)
    } else
      this.feed =
        dialect.framing === 'text' ? (text) => dialect.read(text, this) : lines((line) => this.readEvent(line))
  }

  push(bytes: Uint8Array, atNs: number): void {
    if (this.ending) return
    const { events } = this
    const text = this.decoder.write(bytes)
    this.atNs = atNs
    this.feed(text)
    this.rest = this.events > events ? text : this.rest + text
    if ((this.bytes += bytes.length) > MAX_REPLY_BYTES || this.tokens.length > MAX_ARRIVALS) {
      this.ending ??= {
        outcome: 'truncated',
        error: `the reply is over the limit of ${MAX_REPLY_BYTES / 2 ** 20} MiB or ${MAX_ARRIVALS} arrivals`,
      }
    }
  }

  /** How the reply ended, now that the body has. `cutOff` says why, if it did not end cleanly. */
  close(cutOff?: Ending): Ending {
    const isText = this.dialect.framing === 'text'
    this.isClosing = true
    if (!this.ending && !isText) {
      this.feed('\n\n')
      this.readBareJson()
    }
    if (this.ending || this.isComplete) return this.ending ?? OK
    if (cutOff || isText) return cutOff ?? OK
    if (this.tokens.length > 0) return { outcome: 'truncated', error: 'the stream closed without its end signal' }
    return { outcome: 'truncated', error: 'the stream closed with no text and no end signal. Check the dialect' }
  }

  token(kind: NonNullable<TimedToken['kind']>, text: unknown): void {
    if (typeof text !== 'string' || !text || this.ending) return
    const { tokens, atNs } = this
    const index = tokens.length
    if (kind !== 'text') tokens.push({ index, elapsed_ns: atNs, text, kind })
    else if (this.dialect.framing === 'text' && tokens.at(-1)?.elapsed_ns === atNs) tokens[index - 1].text += text
    else tokens.push({ index, elapsed_ns: atNs, text })
  }

  usage(input: unknown, output: unknown, reasoning?: unknown): void {
    for (const [key, count] of Object.entries({
      input_tokens: input,
      output_tokens: output,
      reasoning_tokens: reasoning,
    })) {
      if (Number.isSafeInteger(count) && Number(count) >= 0) this.counts = { ...this.counts, [key]: count }
    }
  }

  complete(): void {
    this.isComplete = true
  }

  end(): void {
    this.ending ??= OK
  }

  fail(error: unknown): void {
    this.ending ??= { outcome: 'error', error: describeError(error) }
  }

  private readEvent(data: string, name?: string): void {
    const event = tryParse(data)
    if (name === 'error') this.fail(event ?? data)
    else if (isObject(event)) this.readValue(event)
    else if (data.trim() === DONE) this.end()
    // Other text is a keep-alive, and a last event that is broken was cut off.
    else if (/^\s*\{\s*\S/.test(data) && !this.isClosing) this.fail('an event is not valid JSON')
  }

  private readValue(value: Json): void {
    this.events++
    try {
      if (value.error) this.fail(value)
      else this.dialect.read(value, this)
    } catch {
      // Only JSON nested thousands deep gets here.
      this.fail('an event cannot be read')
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

function lines(onLine: (line: string) => void): (text: string) => void {
  let open = ''
  return (text) => {
    const parts = text.split('\n')
    parts[0] = open + parts[0]
    open = parts.pop() ?? ''
    for (const line of parts) onLine(line.trim())
  }
}

export function tryParse(text: string): Json {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** The message of an error in any provider's shape. Its other fields can quote the request. */
export function describeError(error: Json): string {
  const found: unknown[] = [
    error,
    error?.error?.message,
    error?.error,
    error?.message,
    error?.errorText,
    error?.detail,
    error?.error?.type,
  ]
  return found.find((value) => typeof value === 'string') ?? 'the server reported an error'
}
