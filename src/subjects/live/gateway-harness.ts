// The harness of a server on a real socket, between the probe and the stand-in model.
import { originOfToolCall } from '../../dialects/call-request.ts'
import type { Message } from '../../dialects/dialect.ts'
import type { ReplyReader } from '../../dialects/reply-reader.ts'
import { answer, type HttpCall } from '../../model/answer.ts'
import type { Conversation } from '../../model/conversation.ts'
import type { Rewrites } from '../../model/delivered.ts'
import type { Respond } from '../../model/listen.ts'
import { realClock } from '../../model/real-clock.ts'
import { StandIn } from '../../model/stand-in.ts'
import { exchange, type Observation } from '../../probe/exchange.ts'
import { LoopWatch } from '../../probe/loop-watch.ts'
import type { Target } from '../../probe/target.ts'
import { recordOf } from '../../probe/to-record.ts'
import type { Harness, Patience, Pending, Reply, Send, Turn } from '../../situations/harness.ts'
import type { Role } from '../../situations/situation.ts'

export interface GatewaySettings {
  target: Target
  prompt: string
  rewrites: Rewrites | undefined
  showsText: boolean
  silenceSeconds: number
  conversationAt(this: void, index: number): Conversation
  signal: AbortSignal
}

export interface GatewayPending extends Pending {
  /** Undefined when its user stopped it. */
  done: Promise<Observation | undefined>
}

/** It survives a gateway that adds to the prompt, or translates it. */
const MARKER = /\bsf-(\d+)\b/
/** A situation ends its own waits, so the probe's limits only have to be out of its way. */
const NO_LIMITS = { stallMs: 3_600_000, timeoutMs: 3_600_000 }

export class GatewayHarness implements Harness, Disposable {
  readonly clock = realClock
  readonly role: Role
  readonly patience: Patience
  readonly secondPatience: Patience
  readonly rewrites: Rewrites | undefined
  readonly cannot = {}
  readonly watch = new LoopWatch()
  /** False once a call has come without its request's marker. */
  keepsMarkers = true
  private readonly settings: GatewaySettings
  private readonly turnsByMarker = new Map<number, Turn>()
  private markers = 0
  private conversations = 0

  constructor(settings: GatewaySettings) {
    const { target, rewrites, silenceSeconds } = settings
    this.settings = settings
    this.role = target.dialect.isAppFormat ? 'app' : 'relay'
    this.rewrites = rewrites
    this.patience = { pauseSeconds: 1, stopSeconds: 1, idleSeconds: 2, workSeconds: 10, silenceSeconds }
    this.secondPatience = { pauseSeconds: 3, stopSeconds: 3, idleSeconds: 6, workSeconds: 60, silenceSeconds }
  }

  get canOverlap(): boolean {
    return this.keepsMarkers
  }

  [Symbol.dispose](): void {
    this.watch.stop()
  }

  newConversation(): Conversation {
    return this.settings.conversationAt(this.conversations++)
  }

  /** Answers a call that has come through the gateway. */
  readonly respond: Respond = (speaker, call, out) =>
    this.turnOf(call)?.respond(speaker, call, out) ??
    answer(new StandIn(this.newConversation(), realClock), speaker, call, out)

  async converse<T>(scene: (send: Send) => Promise<T>): Promise<{ value: T }> {
    const markers: number[] = []
    try {
      return { value: await scene((turn) => this.send(turn, NO_LIMITS, markers)) }
    } finally {
      for (const marker of markers) this.turnsByMarker.delete(marker)
      this.settings.signal.throwIfAborted()
    }
  }

  /** Later calls still go to the turn while its marker is in `kept`, as those after Stop must. */
  send(turn: Turn, limits: Partial<Target> & { closeWaitMs?: number } = {}, kept?: number[]): GatewayPending {
    const { prompt, showsText, signal } = this.settings
    const { closeWaitMs = NO_LIMITS.stallMs, ...changes } = limits
    const target = { ...this.settings.target, ...changes }
    const marker = this.markers++
    this.turnsByMarker.set(marker, turn)
    kept?.push(marker)
    const messages: Message[] = [...turn.history, { role: 'user', content: `${prompt} (request sf-${marker})` }]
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
    }).finally(() => kept ?? this.turnsByMarker.delete(marker))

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

  /** Without a marker, a call is taken for that of the oldest request that has made none, or else of the newest. */
  private turnOf({ text }: HttpCall): Turn | undefined {
    const marker = MARKER.exec(text)?.[1]
    if (marker !== undefined) return this.turnsByMarker.get(Number(marker))
    const open = [...this.turnsByMarker.values()]
    const origin = originOfToolCall(text)
    if (origin) return open.find(({ standIn }) => standIn.conversation.index === origin.conversation)
    this.keepsMarkers = false
    return open.find(({ standIn }) => standIn.calls.length === 0) ?? open.at(-1)
  }
}
