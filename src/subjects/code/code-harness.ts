// The harness of code in this process: a route, a component or a transform. It runs in virtual time.
import { messageOf } from '../../common/error.ts'
import { NS_PER_SECOND } from '../../common/units.ts'
import type { Dialect } from '../../dialects/dialect.ts'
import type { Speaker } from '../../dialects/speaker.ts'
import { type Conversation, planConversation } from '../../model/conversation.ts'
import type { Rewrites } from '../../model/delivered.ts'
import { plannedText } from '../../model/forwarded.ts'
import { StandIn } from '../../model/stand-in.ts'
import type { Random } from '../../pipeline/random.ts'
import { redact } from '../../record/redact.ts'
import { makeRequest, type SimulatedRequest } from '../../simulate/request.ts'
import type { Conditions } from '../../simulate/scenario.ts'
import { type Harness, type Pending, type Send, type Turn, turnOf } from '../../situations/harness.ts'
import { isReplay } from '../../situations/options.ts'
import type { Role } from '../../situations/situation.ts'
import { type CodeOutcome, runRequest, untimeable } from '../../virtual-time/run.ts'
import type { Stub } from '../../virtual-time/stubs.ts'
import { type VirtualRequest, world } from '../../virtual-time/world.ts'
import { Capture } from './capture.ts'
import { readCapture } from './read-capture.ts'
import { UnansweredCalls } from './unanswered.ts'

/** One chat with the code. */
export interface CodeChat {
  /** The signal tells the code that its user has left. */
  send(turn: Turn, into: Capture, signal: AbortSignal): Promise<void>
  close?(): void
}

/** The user's code, whatever its shape. */
export interface CodeUnderTest {
  type: 'transform' | 'route' | 'component'
  openChat(): CodeChat
  /** True once, after a request that showed how the code wants to be called. That request is played again. */
  hasLearned?(this: void): boolean
  stubs: readonly Stub[]
  dialect: Dialect | undefined
  rewrites: Rewrites | undefined
  /** For code on the client that fetches: the dialect in which its server answers. */
  ownServer?: Speaker
  cannot?: Harness['cannot']
}

export interface CodePending extends Pending {
  capture: Capture
}

export class CodeHarness implements Harness {
  readonly clock = world.clock
  /** Waiting costs nothing here. A pause stays short of any timeout that an app would set. */
  readonly patience = { pauseSeconds: 2, stopSeconds: 1, idleSeconds: 30, workSeconds: 180, silenceSeconds: 90 }
  readonly role: Role
  readonly rewrites: Rewrites | undefined
  readonly cannot: Harness['cannot']
  readonly unanswered = new UnansweredCalls()
  /** As it was given, or as a reply has shown it. */
  dialect: Dialect | undefined
  private readonly code: CodeUnderTest
  private readonly conditions: Conditions
  private readonly isOnClient: boolean
  private readonly playsByIndex = new Map<number, number>()

  constructor(code: CodeUnderTest, conditions: Conditions, isOnClient: boolean) {
    this.code = code
    this.conditions = conditions
    this.isOnClient = isOnClient
    this.role = code.type === 'component' ? 'component' : 'app'
    this.rewrites = code.rewrites
    this.cannot = code.cannot ?? {}
    this.dialect = code.dialect
  }

  newConversation(): Conversation {
    return planConversation(this.conditions, 0)
  }

  async converse<T>(
    scene: (send: Send) => Promise<T>,
    timesOf: (value: T) => string,
  ): Promise<{ value: T; unhandled?: string }> {
    // The code logs every failure that a situation provokes, which would bury the findings.
    const outcome = await this.run(makeRequest(this.conditions, 0), scene, timesOf, !isReplay())
    if ('error' in outcome) throw outcome.error
    const { value, unhandled } = outcome
    return { value, unhandled: unhandled.length > 0 ? redact(messageOf(unhandled[0])) : undefined }
  }

  /** `request` gives the scene its random values and its screen. */
  async run<T>(
    request: SimulatedRequest,
    scene: (send: (turn: Turn) => CodePending) => Promise<T>,
    timesOf: (value: T) => string,
    isQuiet = false,
  ): Promise<Exclude<CodeOutcome<T>, { stuck: string }>> {
    const plays = this.playsByIndex.get(request.index) ?? 0
    this.playsByIndex.set(request.index, plays + 1)
    const outcome = await this.unanswered.play((unreachable) => {
      const standIn = new StandIn(this.newConversation(), this.clock)
      const virtual: VirtualRequest = {
        ...this.surroundingsOf(request),
        ...turnOf(standIn),
        randomIds: request.random(`ids ${plays}`),
        stubs: this.code.stubs,
        unreachable,
        isQuiet,
      }
      return runRequest(virtual, async (signal) => {
        const chat = this.code.openChat()
        try {
          return await scene((turn) => this.send(chat, turn, virtual, signal))
        } finally {
          chat.close?.()
        }
      })
    }, timesOf)
    if ('stuck' in outcome) throw untimeable(this.withUnanswered(outcome.stuck))
    return outcome
  }

  /** Calls that nothing answered may be the cause of a failure. */
  withUnanswered(message: string): string {
    return [message, this.unanswered.describe()].filter(Boolean).join('\n')
  }

  private send(chat: CodeChat, turn: Turn, virtual: VirtualRequest, givenUp: AbortSignal): CodePending {
    Object.assign(virtual, { standIn: turn.standIn, respond: turn.respond })
    const capture = new Capture()
    const user = new AbortController()
    givenUp.addEventListener('abort', () => user.abort())
    const done = (async () => chat.send(turn, capture, user.signal))().then(
      () => void (capture.closeNs ??= user.signal.aborted ? undefined : this.clock.nowNs),
      (error: unknown) => void (capture.thrown = { error }),
    )
    return {
      capture,
      done,
      progress: () => capture.pieces.length,
      stop: () => user.abort(),
      read: () => readCapture(capture, this.dialect, plannedText(turn.standIn.calls)),
    }
  }

  private surroundingsOf(request: SimulatedRequest): Pick<VirtualRequest, 'random' | 'nextFrameNs' | 'ownServer'> {
    const streams = new Map<string, Random>()
    const random = (name: string): Random => streams.getOrInsertComputed(name, () => request.random(name))
    if (!this.isOnClient) return { random }
    const frameNs = NS_PER_SECOND / this.conditions.screen.fps
    const phaseNs = Math.floor(request.framePhase * frameNs)
    // A nanosecond on, so that a frame which is asked for in a frame is the next one.
    const nextFrameNs = (nowNs: number): number =>
      phaseNs + Math.round(Math.ceil((nowNs + 1 - phaseNs) / frameNs) * frameNs)
    return { random, nextFrameNs, ownServer: this.code.ownServer }
  }
}
