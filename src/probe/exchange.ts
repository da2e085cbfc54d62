import http, { type ClientRequest, type IncomingHttpHeaders, type IncomingMessage } from 'node:http'
import https from 'node:https'
import type { Socket } from 'node:net'
import type { TimingRecord } from '../generated/timing-record.ts'
import { NS_PER_MS } from '../common/units.ts'
import { Clumps } from './clumps.ts'
import { type BodySink, inflating } from './inflate.ts'
import type { LoopWatch } from './loop-watch.ts'
import { describeError, type Ending, ReplyReader, tryParse } from '../dialects/reply-reader.ts'
import type { Target } from './target.ts'

/** One request's record, and what else a diagnosis needs. */
export interface Observation {
  record: TimingRecord
  headers: IncomingHttpHeaders
  clumps: Clumps
  isDocument: boolean
}

const MAX_ERROR_BYTES = 16_384
/** After its end signal, a server has this long to close by itself. */
const LINGER_MS = 1000
const OUT_OF_SOCKETS = new Set(['EMFILE', 'ENFILE', 'EADDRNOTAVAIL'])

// No connection is used twice. Some servers close one that they offered to keep, and a retry would hide real resets.
const agents = { 'http:': new http.Agent(), 'https:': new https.Agent() }

/** One request, from its connection to its record. Whatever the server does ends in one call of `onDone`. */
export class Exchange {
  private readonly target: Target
  private readonly watch: LoopWatch
  private readonly onDone: (observation: Observation) => void
  private readonly request: ClientRequest
  private readonly reader: ReplyReader
  private readonly clumps = new Clumps()
  private readonly over = new AbortController()
  private response: IncomingMessage | undefined
  private body: BodySink | undefined
  private errorBody = Buffer.alloc(0)
  private timer: NodeJS.Timeout | undefined
  private distrust: (() => string | undefined) | undefined
  private sentMs = performance.now()
  private readNs = 0

  constructor(target: Target, payload: Buffer, watch: LoopWatch, onDone: (observation: Observation) => void) {
    this.target = target
    this.watch = watch
    this.onDone = onDone
    this.reader = new ReplyReader(target.dialect)
    const { url, headers } = target
    const protocol = url.protocol === 'https:' ? 'https:' : 'http:'
    this.request = (protocol === 'https:' ? https : http)
      .request(url, {
        method: 'POST',
        agent: agents[protocol],
        headers: { ...headers, 'content-length': payload.length },
      })
      .on('socket', (socket) => this.time(socket, protocol === 'https:' ? 'secureConnect' : 'connect'))
      .on('response', (response) => this.receive(response))
      .on('error', (error) => this.lose(error))
    this.request.end(payload)
    this.checkLimits()
  }

  /** Drops the request without a record. */
  cancel(): void {
    this.over.abort(null)
    clearTimeout(this.timer)
    this.request.destroy()
  }

  private elapsedNs(): number {
    return Math.round((performance.now() - this.sentMs) * NS_PER_MS)
  }

  /** Both listeners go first: the request leaves on connecting, and the HTTP parser comes after each reading. */
  private time(socket: Socket, connected: string): void {
    socket.prependListener(connected, () => {
      this.distrust = this.watch.begin()
      this.sentMs = performance.now()
    })
    socket.prependListener('data', () => (this.readNs = this.elapsedNs()))
  }

  private receive(response: IncomingMessage): void {
    this.response = response
    const encoding = response.headers['content-encoding']?.toLowerCase() || 'identity'
    const body = inflating(
      encoding,
      this.over.signal,
      (bytes, atNs) => this.read(bytes, atNs),
      (error) => this.finish({ outcome: 'error', error }),
    )
    this.body = body
    response.on('data', (bytes: Buffer) => body.write(bytes, this.readNs))
    response.on('end', () => body.end(() => this.finish()))
    response.on('error', (error) => this.lose(error))
  }

  private get isRefused(): boolean {
    return (this.response?.statusCode ?? 200) >= 300
  }

  private read(bytes: Buffer, atNs: number): void {
    const { reader } = this
    if (reader.ending) return
    if (this.isRefused) {
      this.errorBody = Buffer.concat([this.errorBody, bytes])
      if (this.errorBody.length > MAX_ERROR_BYTES) this.finish()
      return
    }
    reader.push(bytes, atNs)
    this.clumps.add(atNs, bytes, reader.tokens.length)
    if (reader.ending) this.finish()
  }

  private lose({ code, message }: NodeJS.ErrnoException): void {
    if (OUT_OF_SOCKETS.has(code ?? '')) this.distrust = () => `the probe ran out of sockets (${code})`
    if (!this.body) this.finish({ outcome: 'error', error: `no response: ${message || code}` })
    else this.body.end(() => this.finish({ outcome: 'truncated', error: `the connection was lost (${code})` }))
  }

  /** One timer for both limits, which is set again when it fires and not for every token. */
  private checkLimits(): void {
    const { stallMs, timeoutMs } = this.target
    const nowMs = this.elapsedNs() / NS_PER_MS
    const stallAtMs = Number(this.reader.tokens.at(-1)?.elapsed_ns ?? 0) / NS_PER_MS + stallMs
    if (nowMs >= timeoutMs) this.finish({ outcome: 'timeout', error: `the reply took over ${timeoutMs} ms` })
    else if (nowMs >= stallAtMs) this.finish({ outcome: 'timeout', error: `no token came for ${stallMs} ms` })
    else this.timer = setTimeout(() => this.checkLimits(), Math.min(timeoutMs, stallAtMs) - nowMs)
  }

  private finish(cutOff?: Ending): void {
    if (this.over.signal.aborted) return
    const { reader, request, response } = this
    const totalNs = this.elapsedNs()
    const { outcome, error } = this.isRefused ? this.refusal() : (this.disguisedError() ?? reader.close(cutOff))
    this.over.abort(null)
    clearTimeout(this.timer)
    if (outcome === 'ok') {
      // Hanging up at once would show in the server's log as a client that left.
      const linger = setTimeout(() => request.destroy(), LINGER_MS).unref()
      request.on('close', () => clearTimeout(linger)).socket?.unref()
    } else request.destroy()
    const record = {
      tokens: reader.tokens,
      total_ns: totalNs,
      outcome,
      error,
      untrusted: this.distrust?.(),
      usage: reader.counts,
    }
    this.onDone({ record, headers: response?.headers ?? {}, clumps: this.clumps, isDocument: reader.isDocument })
  }

  /** Plain text has no way to mark an error, but a sign-in page or a JSON error is no reply. */
  private disguisedError(): Ending | undefined {
    const type = this.response?.headers['content-type'] ?? ''
    if (this.target.dialect.framing !== 'text' || !/html|json/.test(type)) return undefined
    const text = this.reader.tokens.map((token) => token.text).join('')
    if (/^\s*<(?:!doctype|html)/i.test(text)) return { outcome: 'error', error: 'the response is a web page' }
    const json = tryParse(text)
    return json?.error ? { outcome: 'error', error: describeError(json) } : undefined
  }

  private refusal(): Ending {
    const { statusCode = 0, statusMessage = '' } = this.response ?? {}
    const text = this.errorBody.toString().trim()
    const json = tryParse(text)
    let cause =
      json === undefined ? (text.startsWith('<') ? '' : text) || statusMessage : describeError([json].flat()[0])
    if (statusCode < 400) cause = 'the probe follows no redirect, so that a key stays with its host. Give the final URL'
    if (statusCode === 404) cause += `. The URL must be the whole endpoint, such as ${this.target.dialect.path}`
    return { outcome: 'error', error: `HTTP ${statusCode}: ${cause}` }
  }
}
