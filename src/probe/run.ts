import { randomUUID } from 'node:crypto'
import type { TimingRecord } from '../generated/timing-record.ts'
import { redact } from '../record/redact.ts'
import { Diagnosis } from './diagnosis.ts'
import { Exchange, type Observation } from './exchange.ts'
import { applyLoad, type Load } from './load.ts'
import { LoopWatch } from './loop-watch.ts'
import type { Target } from './target.ts'

export interface RunHooks {
  /** Gets each record as its request finishes. */
  onRecord?: (record: TimingRecord) => void
  onProgress?: (fraction: number) => void
  /** Stops the run. Requests in flight are dropped, because their end would not be the server's doing. */
  signal?: AbortSignal
}

const MAX_ERROR_CHARACTERS = 500

/** Requests to one target. It can be run again to take more. */
export class ProbeRun {
  readonly diagnosis = new Diagnosis()
  private readonly target: Target
  private readonly labels: Record<string, string>
  /** Keeps ids apart when files from several machines are joined. */
  private readonly id = randomUUID().slice(0, 8)
  private sent = 0

  constructor(target: Target, labels: Record<string, string>) {
    this.target = target
    this.labels = labels
  }

  async take(load: Load, { onRecord, onProgress, signal: outer }: RunHooks): Promise<void> {
    const { target } = this
    const failure = new AbortController()
    const signal = AbortSignal.any([failure.signal, ...(outer ? [outer] : [])])
    const watch = new LoopWatch()
    const open = new Map<Exchange, () => void>()
    signal.addEventListener('abort', () => open.forEach((resolve, exchange) => (exchange.cancel(), resolve())))

    const send = async (isKept: boolean): Promise<void> => {
      const index = this.sent++
      let exchange: Exchange | undefined
      try {
        const observation = await new Promise<Observation | void>((resolve) => {
          exchange = new Exchange(target, target.payloads[index % target.payloads.length], watch, resolve)
          open.set(exchange, resolve)
        })
        if (exchange) open.delete(exchange)
        if (!observation || !isKept) return
        this.diagnosis.add(observation, target.dialect.framing !== 'text')
        onRecord?.({
          id: `${this.id}-${index}`,
          labels: this.labels,
          ...withoutSecrets(observation.record, target.secrets),
        })
      } catch (error) {
        failure.abort(error)
      }
    }
    await applyLoad({ ...load, requests: load.warmup, durationSeconds: Infinity }, () => send(false), signal)
    await applyLoad(load, () => send(true), signal, onProgress)
    watch.stop()
    failure.signal.throwIfAborted()
  }
}

function withoutSecrets(record: TimingRecord, secrets: readonly string[]): TimingRecord {
  const error = record.error && redact(record.error, secrets).slice(0, MAX_ERROR_CHARACTERS)
  // A key that is sent back in a reply may be spread over many tokens.
  const text = secrets.length > 0 ? record.tokens.map((token) => token.text).join('') : ''
  const masked = secrets.reduce((rest, secret) => rest.replaceAll(secret, '*'.repeat(secret.length)), text)
  let offset = 0
  const tokens =
    masked === text
      ? record.tokens
      : record.tokens.map((token) => ({ ...token, text: masked.slice(offset, (offset += token.text?.length ?? 0)) }))
  return { ...record, tokens, error }
}
