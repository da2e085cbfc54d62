// The harness of a server on a real socket, between the probe and the stand-in model.
import type { Message } from '../../dialects/dialect.ts'
import type { ReplyReader } from '../../dialects/reply-reader.ts'
import type { Conversation } from '../../model/conversation.ts'
import type { Rewrites } from '../../model/delivered.ts'
import { realClock } from '../../model/real-clock.ts'
import { exchange, type Observation } from '../../probe/exchange.ts'
import { LoopWatch } from '../../probe/loop-watch.ts'
import type { Target } from '../../probe/target.ts'
import { recordOf } from '../../probe/to-record.ts'
import type { Harness, Patience, Pending, Reply, Send, Turn } from '../../situations/harness.ts'
import type { Role } from '../../situations/situation.ts'
import { realPatience } from './patience.ts'
import { Switchboard } from './switchboard.ts'

export interface GatewaySettings {
  target: Target
  prompt: string
  rewrites: Rewrites | undefined
  showsText: boolean
  silenceSeconds: number | undefined
  conversationAt(this: void, index: number): Conversation
  signal: AbortSignal
}

export interface GatewayPending extends Pending {
  /** Undefined when its user stopped it. */
  done: Promise<Observation | undefined>
}

/** A situation ends its own waits, so the probe's limits only have to be out of its way. */
const NO_LIMITS = { stallMs: 3_600_000, timeoutMs: 3_600_000 }

export class GatewayHarness implements Harness, Disposable {
  readonly clock = realClock
  readonly role: Role
  readonly patience: Patience
  readonly secondPatience: Patience
  readonly rewrites: Rewrites | undefined
  readonly cannot: Harness['cannot']
  readonly watch = new LoopWatch()
  readonly switchboard: Switchboard
  private readonly settings: GatewaySettings

  constructor(settings: GatewaySettings) {
    const { target, rewrites, silenceSeconds } = settings
    this.settings = settings
    this.role = target.dialect.isAppFormat ? 'app' : 'relay'
    this.rewrites = rewrites
    const sendsMessages = target.payloadOf([{ role: 'user', content: 'Probe' }]) !== target.payloadOf([])
    this.cannot = sendsMessages ? {} : { bringHistory: 'the request has no list of messages' }
    this.switchboard = new Switchboard(settings.conversationAt)
    const { patience, secondPatience } = realPatience(silenceSeconds)
    this.patience = patience
    this.secondPatience = secondPatience
  }

  get canOverlap(): boolean {
    return this.switchboard.keepsMarkers
  }

  [Symbol.dispose](): void {
    this.watch.stop()
  }

  newConversation(): Conversation {
    return this.switchboard.newConversation()
  }

  async converse<T>(scene: (send: Send) => Promise<T>): Promise<{ value: T }> {
    using lines = new DisposableStack()
    const value = await scene((turn) => this.send(turn, lines, NO_LIMITS))
    this.settings.signal.throwIfAborted()
    return { value }
  }

  /** Calls go to the turn until `lines` is disposed, as those after Stop must. */
  send(turn: Turn, lines: DisposableStack, limits: Partial<Target> & { closeWaitMs?: number }): GatewayPending {
    const { prompt, showsText, signal } = this.settings
    const { closeWaitMs = NO_LIMITS.stallMs, ...changes } = limits
    const target = { ...this.settings.target, ...changes }
    const { marker } = lines.use(this.switchboard.connect(turn))
    const messages: Message[] = [...turn.history, { role: 'user', content: `${prompt} ${marker}` }]
    const user = new AbortController()
    const sentNs = realClock.nowNs
    const pieces: Uint8Array[] = []
    let reader: ReplyReader | undefined
    const done = exchange(target, target.payloadOf(messages, turn.ask), {
      watch: this.watch,
      signal: AbortSignal.any([signal, user.signal]),
      closeWaitMs,
      onRead(bytes, own) {
        pieces.push(bytes)
        reader = own
      },
    })

    async function read(): Promise<Reply> {
      const seen = await done
      // A busy machine only adds delay, and no verdict here rests on the slow requests alone.
      const record = seen && { ...recordOf(seen, target, messages, showsText), untrusted: undefined }
      return {
        record: record ?? { tokens: reader?.tokens ?? [] },
        sentNs: seen?.sentNs ?? sentNs,
        text: target.maskSecrets(reader?.shownText ?? ''),
        dialect: reader && target.dialect,
        body: target.maskSecrets(Buffer.concat(pieces).toString()),
        headers: seen?.headers ?? {},
        toolCalls: reader?.toolCalls ?? [],
        finish: reader?.statedFinish,
        hasEndSignal: reader?.hasEndSignal ?? false,
      }
    }
    return {
      done,
      read,
      progress: () => reader?.tokens.length ?? 0,
      textSoFar: () => reader?.shownText ?? '',
      stop: () => user.abort(),
    }
  }
}
