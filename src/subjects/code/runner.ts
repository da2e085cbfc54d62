import { NS_PER_SECOND } from '../../common/units.ts'
import type { Dialect } from '../../dialects/dialect.ts'
import type { TimingRecord } from '../../generated/timing-record.ts'
import type { Conversation, Part } from '../../model/conversation.ts'
import { forwardedCalls, type Rewrites, sentParts, textFault } from '../../model/delivered.ts'
import type { Provider } from '../../model/providers/provider.ts'
import { type Call, StandIn } from '../../model/stand-in.ts'
import type { Random } from '../../pipeline/random.ts'
import { type Failure, hasFailed } from '../../record/failure.ts'
import { withoutQuotes } from '../../record/quotes.ts'
import { redact } from '../../record/redact.ts'
import type { SimulatedRequest } from '../../simulate/request.ts'
import type { Conditions } from '../../simulate/scenario.ts'
import { textOfKind } from '../../text/of-kind.ts'
import { runRequest, untimeable } from '../../virtual-time/run.ts'
import { watchSavedClocks } from '../../virtual-time/saved-clocks.ts'
import type { Stub } from '../../virtual-time/stubs.ts'
import { type VirtualRequest, world } from '../../virtual-time/world.ts'
import { type Capture, readCapture } from './capture.ts'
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
  ownServer?: Provider
}

/** One request that went through the code unharmed. */
export interface Served {
  record: TimingRecord
  calls: readonly Call[]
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
  private answersWhole = false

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
      const standIn = new StandIn(conversation, world.clock, this.answersWhole)
      const randomIds = request.random(`ids ${plays}`)
      const virtual = { ...this.surroundingsOf(request), standIn, randomIds, unreachable, stubs: code.stubs }
      return { ...(await runRequest(virtual, (signal) => code.run(standIn, signal))), calls: standIn.calls }
    })
    if (code.hasLearned?.()) return this.serve(request, conversation)
    const withUnanswered = (message: string): string => [message, this.unanswered.describe()].filter(Boolean).join('\n')
    if ('stuck' in ran) throw untimeable(withUnanswered(ran.stuck))
    const { calls } = ran
    // A call that does not stream is taken for one on the side, such as for a title. If there were no others, one of
    // them was the main call, so the request runs again and such calls get the whole reply.
    if (!this.answersWhole && calls.length > 0 && calls.every((call) => !call.isMain && !call.request.isStream)) {
      this.answersWhole = true
      return this.serve(request, conversation)
    }

    const modelText = calls.map(({ completion }) => textOfKind(completion.parts, 'text')).join(' ')
    const failedWith = (message: string): Failure => ({
      failure: withUnanswered(redact(this.conditions.showsText ? message : withoutQuotes(message, [modelText]))),
    })
    if ('error' in ran) {
      return failedWith(String(Object(ran.error).stack ?? ran.error))
    }
    const record = await readCapture(ran.value, code.dialect, modelText)
    if (hasFailed(record)) return failedWith(record.error ?? 'no output at all')

    const forwarded = forwardedCalls(calls, record.tokens)
    const textParts = sentParts(forwarded).filter(({ kind }) => kind === 'text')
    if (textParts.length === 0) return { failure: withUnanswered(whyNoModelText(calls)) }
    const received = textOfKind(record.tokens, 'text')
    const planned = forwarded.map(({ completion }) => textOfKind(completion.parts, 'text')).join('')
    const fault = received ? textFault(planned, received, code.rewrites, this.conditions.showsText) : 'no text at all'
    return fault ? { failure: fault } : { record, calls, forwarded, textParts, cpuUs: ran.cpuUs }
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

function whyNoModelText(calls: readonly Call[]): string {
  if (calls.length === 0) return 'no call of the model. Is the reply cached, or is the model mocked by something else?'
  const tool = calls.findLast(({ completion }) => completion.tool)?.completion.tool
  if (!tool) return 'no text from the model: the code left before there was any'
  return `no text from the model: it called the tool ${JSON.stringify(tool.name)}, and the code never sent back a result`
}
