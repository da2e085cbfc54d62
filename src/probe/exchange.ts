import type { Dispatcher } from 'undici'
import { NS_PER_MS } from '../common/units.ts'
import { type BodySink, inflating } from '../dialects/inflate.ts'
import { type Ending, ReplyReader } from '../dialects/reply-reader.ts'
import { realClock } from '../model/real-clock.ts'
import type { ResponseHeaders } from './buffering.ts'
import { Clumps } from './clumps.ts'
import type { LoopWatch } from './loop-watch.ts'
import { disguisedError, refusalOf } from './refusal.ts'
import type { Target } from './target.ts'

/** All that was seen of one request. */
export interface Observation {
  reader: ReplyReader
  ending: Ending
  /** On the real clock. */
  sentNs: number
  totalNs: number
  untrusted: string | undefined
  status: number | undefined
  protocol: '1.1' | '2' | undefined
  headers: ResponseHeaders
  clumps: Clumps
}

export interface ExchangeOptions {
  watch: LoopWatch
  /** Drops the request without an observation. */
  signal: AbortSignal
  /** After the end signal, the reply is over only when the server closes, or after this long. Default 0. */
  closeWaitMs?: number
  /** Hears of each piece of the body, once it is decompressed and read. */
  onRead?: (bytes: Uint8Array, reader: ReplyReader) => void
}

/** A reaction to this runs once the present read has been handled, and costs less than queueMicrotask. */
const SETTLED = Promise.resolve()
const MAX_ERROR_BYTES = 16_384
/**
 * After its end signal, a server has this long to close by itself. Hanging up at once would show in its log as a client
 * that left.
 */
const LINGER_MS = 1000
const OUT_OF_SOCKETS = new Set(['EMFILE', 'ENFILE', 'EADDRNOTAVAIL'])

/** Sends one request. Whatever the server does ends in an observation; only the signal gives none. */
export function exchange(target: Target, payload: string, options: ExchangeOptions): Promise<Observation | undefined> {
  return new Promise((resolve) => new Exchange(target, options, resolve).send(payload))
}

class Exchange implements Dispatcher.DispatchHandler {
  private readonly target: Target
  private readonly options: ExchangeOptions
  private readonly onDone: (observation: Observation | undefined) => void
  private readonly connection: Dispatcher
  private readonly reader: ReplyReader
  private readonly clumps = new Clumps()
  private readonly over = new AbortController()
  private status: number | undefined
  private statusText = ''
  private headers: ResponseHeaders = {}
  private protocol: Observation['protocol']
  private body: BodySink | undefined
  private errorBody = Buffer.alloc(0)
  private timer: NodeJS.Timeout | undefined
  private distrust: (() => string | undefined) | undefined
  private sentNs = realClock.nowNs
  /** The time of the read that is being handled. All events in one read share it. */
  private readNs: number | undefined
  private readonly endRead = (): void => void (this.readNs = undefined)
  private readonly cancel = (): void => {
    this.stop(0)
    this.onDone(undefined)
  }

  constructor(target: Target, options: ExchangeOptions, onDone: (observation: Observation | undefined) => void) {
    this.target = target
    this.options = options
    this.onDone = onDone
    this.connection = target.connect()
    this.reader = new ReplyReader(target.dialect)
  }

  send(payload: string): void {
    const { url, headers } = this.target
    if (this.options.signal.aborted) return this.cancel()
    this.options.signal.addEventListener('abort', this.cancel)
    this.checkLimits()
    this.connection.dispatch(
      { origin: url.origin, path: url.pathname + url.search, method: 'POST', headers, body: payload },
      this,
    )
  }

  /** The handshakes are done, and the request leaves now. */
  onRequestStart(): void {
    this.distrust = this.options.watch.begin()
    this.sentNs = realClock.nowNs
  }

  onResponseStart(_: unknown, status: number, headers: ResponseHeaders, statusText = ''): void {
    if (status < 200) return
    // HTTP/2 has no status text, and forbids the headers by which HTTP/1.1 frames a stream.
    this.protocol = statusText || headers.connection || headers['transfer-encoding'] ? '1.1' : '2'
    Object.assign(this, { status, statusText, headers })
    if (this.target.http === '2' && this.protocol !== '2') {
      return this.finish({ outcome: 'error', error: 'the server does not offer HTTP/2' })
    }
    this.body = inflating(
      String(headers['content-encoding'] || 'identity').toLowerCase(),
      this.over.signal,
      (bytes, atNs) => this.read(bytes, atNs),
      (error) => this.finish({ outcome: 'error', error }),
    )
  }

  onResponseData(_: unknown, bytes: Buffer): void {
    if (this.readNs === undefined) {
      this.readNs = this.elapsedNs()
      void SETTLED.then(this.endRead)
    }
    if (bytes.length > 0) this.body?.write(bytes, this.readNs)
  }

  onResponseEnd(): void {
    if (this.over.signal.aborted) this.hangUp()
    else this.body?.end(() => this.finish(undefined, 0))
  }

  onResponseError(_: unknown, { code = '', message }: NodeJS.ErrnoException): void {
    if (OUT_OF_SOCKETS.has(code)) this.distrust = () => `the probe ran out of sockets (${code})`
    const hint = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(code)
      ? '. To trust a private certificate, give --ca FILE'
      : ''
    if (!this.body) this.finish({ outcome: 'error', error: `no response: ${message || code}${hint}` })
    else {
      this.body.end(() =>
        this.finish({ outcome: 'truncated', error: `the connection was lost (${code || message})` }, 0),
      )
    }
  }

  private get isRefused(): boolean {
    return (this.status ?? 200) >= 300
  }

  private elapsedNs(): number {
    return realClock.nowNs - this.sentNs
  }

  private read(bytes: Uint8Array, atNs: number): void {
    const { reader } = this
    if (reader.ending || this.over.signal.aborted) return
    if (this.isRefused) {
      this.errorBody = Buffer.concat([this.errorBody, bytes])
      if (this.errorBody.length > MAX_ERROR_BYTES) this.finish()
      return
    }
    reader.push(bytes, atNs)
    this.clumps.add(atNs, bytes, reader.tokens)
    this.options.onRead?.(bytes, reader)
    if (reader.ending) this.finishAfterEnding()
  }

  private finishAfterEnding(): void {
    const { closeWaitMs } = this.options
    if (!closeWaitMs || this.reader.ending?.outcome !== 'ok') return this.finish()
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.finish(undefined, 0), closeWaitMs)
  }

  /** One timer for both limits, which is set again when it fires and not for every token. */
  private checkLimits(): void {
    const { stallMs, timeoutMs } = this.target
    const nowMs = this.elapsedNs() / NS_PER_MS
    const lastNs = Math.max(Number(this.reader.tokens.at(-1)?.elapsed_ns ?? 0), this.reader.statusNs.at(-1) ?? 0)
    const stallAtMs = lastNs / NS_PER_MS + stallMs
    if (nowMs >= timeoutMs) this.finish({ outcome: 'timeout', error: `the reply took over ${timeoutMs} ms` })
    else if (nowMs >= stallAtMs) this.finish({ outcome: 'timeout', error: `no token came for ${stallMs} ms` })
    else this.timer = setTimeout(() => this.checkLimits(), Math.min(timeoutMs, stallAtMs) - nowMs)
  }

  private finish(cutOff?: Ending, lingerMs = LINGER_MS): void {
    if (this.over.signal.aborted) return
    const { reader, status, protocol, headers, clumps, sentNs, target } = this
    const totalNs = this.elapsedNs()
    const ending = this.isRefused
      ? refusalOf(status ?? 0, this.statusText, this.errorBody.toString(), target)
      : (disguisedError(target.dialect, headers, reader.tokens) ?? reader.close(cutOff))
    this.stop(ending.outcome === 'ok' ? lingerMs : 0)
    this.onDone({ reader, ending, sentNs, totalNs, untrusted: this.distrust?.(), status, protocol, headers, clumps })
  }

  private stop(lingerMs: number): void {
    this.over.abort(null)
    this.options.signal.removeEventListener('abort', this.cancel)
    clearTimeout(this.timer)
    if (lingerMs > 0) this.timer = setTimeout(() => this.hangUp(), lingerMs)
    else this.hangUp()
  }

  private hangUp(): void {
    clearTimeout(this.timer)
    // Not from inside the connection's own callback.
    setImmediate(() => void this.connection.destroy().catch(() => {}))
  }
}
