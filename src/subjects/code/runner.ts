import { NS_PER_SECOND } from '../../common/units.ts'
import type { Dialect } from '../../dialects/dialect.ts'
import type { TimingRecord } from '../../generated/timing-record.ts'
import type { Conversation, Part } from '../../model/conversation.ts'
import { type Rewrites, sentParts, textFault } from '../../model/delivered.ts'
import { forwardedCalls, plannedText } from '../../model/forwarded.ts'
import type { Speaker } from '../../dialects/speaker.ts'
import type { Call } from '../../model/call.ts'
import { StandIn } from '../../model/stand-in.ts'
import type { Random } from '../../pipeline/random.ts'
import { type Failure, hasFailed } from '../../record/failure.ts'
import { withoutQuotes } from '../../record/quotes.ts'
import { redact } from '../../record/redact.ts'
import type { SimulatedRequest } from '../../simulate/request.ts'
import type { Conditions } from '../../simulate/scenario.ts'
import { runRequest, untimeable } from '../../virtual-time/run.ts'
import { watchSavedClocks } from '../../virtual-time/saved-clocks.ts'
import type { Stub } from '../../virtual-time/stubs.ts'
import { type VirtualRequest, world } from '../../virtual-time/world.ts'
import { type Capture, readCapture } from './capture.ts'
import { noteOnDataParts, whyNoModelText, whyToolIsUncalled } from './missing-text.ts'
import { UnansweredCalls } from './unanswered.ts'

/** The user's code, whatever its shape. */
export interface CodeUnderTest {
  type: 'transform' | 'route' | 'component'
  /** Serves one request, in virtual time. The signal tells it that its user has left. */
  run(standIn: StandIn, signal: AbortSignal): Promise<Capture>
  /** True once, after a request that showed how the code wants to be called. That request is played again. */
  hasLearned?(): boolean
  stubs: readonly Stub[]
  dialect: Dialect | undefined
  rewrites: Rewrites | undefined
  /** For code on the client that fetches: the dialect in which its server answers. */
  ownServer?: Speaker
}

/** One request that went through the code unharmed. */
export interface Served {
  record: TimingRecord
  standIn: StandIn
  dialect: Dialect | undefined
  /** What the user should know of text that is not checked. */
  note: string | undefined
  forwarded: readonly Call[]
  /** The text that the model sent for the user. */
  textParts: Part[]
  cpuUs: number
}

/** Takes requests through the code, and checks what comes out. */
export class CodeRunner {
  readonly unanswered = new UnansweredCalls()
  private readonly code: CodeUnderTest
  private readonly conditions: Conditions
  private readonly isOnClient: boolean
  private readonly playsByIndex = new Map<number, number>()
  private takesAnyCall = false

  constructor(code: CodeUnderTest, conditions: Conditions, isOnClient: boolean) {
    this.code = code
    this.conditions = conditions
    this.isOnClient = isOnClient
  }

  /** What came out, or why the request failed. */
  async serve(request: SimulatedRequest, conversation: Conversation): Promise<Served | Failure> {
    const { code } = this
    const plays = this.playsByIndex.get(request.index) ?? 0
    this.playsByIndex.set(request.index, plays + 1)
    // One request is enough to find a saved clock, and watching slows the code down.
    using _ = this.playsByIndex.size === 1 && plays === 0 ? watchSavedClocks() : undefined
    const ran = await this.unanswered.play(async (unreachable) => {
      const standIn = new StandIn(conversation, world.clock, this.takesAnyCall)
      const randomIds = request.random(`ids ${plays}`)
      const virtual = { ...this.surroundingsOf(request), standIn, randomIds, unreachable, stubs: code.stubs }
      return { ...(await runRequest(virtual, (signal) => code.run(standIn, signal))), standIn }
    })
    if (code.hasLearned?.()) return this.serve(request, conversation)
    const withUnanswered = (message: string): string => [message, this.unanswered.describe()].filter(Boolean).join('\n')
    if ('stuck' in ran) throw untimeable(withUnanswered(ran.stuck))
    const { standIn, cpuUs } = ran
    const { calls } = standIn
    // A call that wants JSON or does not stream is taken for one on the side, such as for a title. If there were no
    // others, one of them was the main call, so the request runs again and such calls get the script's reply.
    if (!this.takesAnyCall && calls.length > 0 && calls.every((call) => !call.isMain)) {
      this.takesAnyCall = true
      return this.serve(request, conversation)
    }

    const modelText = plannedText(calls)
    const failedWith = (message: string): Failure => ({
      failure: withUnanswered(redact(this.conditions.showsText ? message : withoutQuotes(message, [modelText]))),
    })
    if ('error' in ran) {
      return failedWith(String(Object(ran.error).stack ?? ran.error))
    }
    const { record, text, body, dialect } = await readCapture(ran.value, code.dialect, modelText)
    if (hasFailed(record)) return failedWith(record.error ?? 'no output at all')

    const forwarded = forwardedCalls(calls, text)
    const textParts = sentParts(forwarded).filter(({ kind }) => kind === 'text')
    const uncalled = whyToolIsUncalled(standIn)
    if (uncalled || textParts.length === 0) return { failure: withUnanswered(uncalled ?? whyNoModelText(calls)) }
    const fault = text
      ? textFault(plannedText(forwarded), text, code.rewrites, this.conditions.showsText)
      : 'no text at all'
    const note = noteOnDataParts(body, calls, forwarded)
    return fault ? { failure: fault } : { record, standIn, dialect, note, forwarded, textParts, cpuUs }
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
