import type { Finish } from '../dialects/dialect.ts'
import { type CallRequest, toolCallId } from './call-request.ts'
import type { Clock } from './clock.ts'
import type { Conversation, Part, PlannedReply } from './conversation.ts'

/** A reply as the caller will get it, cut to its length limit. */
export interface Completion {
  parts: readonly Part[]
  tool: { id: string; name: string } | undefined
  finish: Finish
  usage: { inputTokens: number; outputTokens: number; reasoningTokens: number }
}

export interface PartSink {
  write(part: Part): void
  end(): void
}

/** The model that stands in for every provider during one request. It keeps what it sent, and when. */
export class StandIn {
  readonly calls: Call[] = []
  readonly conversation: Conversation
  private readonly clock: Clock
  private readonly answersWhole: boolean

  /** With `answersWhole`, the main reply also goes to a call that does not stream, for code that never streams. */
  constructor(conversation: Conversation, clock: Clock, answersWhole = false) {
    this.conversation = conversation
    this.clock = clock
    this.answersWhole = answersWhole
  }

  /** The reply's time starts now, or at `startNs` if the request took a while to read. */
  call(request: CallRequest, startNs = this.clock.nowNs): Call {
    const isStructured = request.forcedTool !== undefined || request.outputSchema !== undefined
    // An agent's loop need not stream, but it does offer its tools, which a call for a title does not.
    const isMain = !isStructured && (request.isStream || request.tools.length > 0 || this.answersWhole)
    const reply = isMain ? this.conversation.mainReply(request) : this.conversation.sideReply(request)
    const call = new Call(request, complete(reply, request, this.conversation.index), isMain, this.clock, startNs)
    this.calls.push(call)
    return call
  }
}

export class Call {
  readonly request: CallRequest
  readonly completion: Completion
  readonly isMain: boolean
  readonly startNs: number
  /** The parts so far, at the clock's times. */
  readonly sent: Part[] = []
  endNs: number | undefined
  /** The caller left before the end. */
  isCancelled = false
  private readonly clock: Clock
  private callOff: (() => void) | undefined

  constructor(request: CallRequest, completion: Completion, isMain: boolean, clock: Clock, startNs: number) {
    this.request = request
    this.completion = completion
    this.isMain = isMain
    this.clock = clock
    this.startNs = startNs
  }

  /** It never waits for the sink: a model that did would be slowed down by slow code, and hide its backlog. */
  play(sink: PartSink): void {
    const { parts } = this.completion
    const dueNs = (): number => this.startNs + parts[this.sent.length].atNs
    const sendNext = (): void => {
      const untilNs = Math.max(dueNs(), this.clock.nowNs)
      while (this.endNs === undefined && this.sent.length < parts.length && dueNs() <= untilNs) {
        const part = { ...parts[this.sent.length], atNs: this.clock.nowNs }
        this.sent.push(part)
        sink.write(part)
      }
      if (this.endNs !== undefined) return
      if (this.sent.length < parts.length) this.callOff = this.clock.at(dueNs(), sendNext)
      else {
        this.endNs = this.clock.nowNs
        sink.end()
      }
    }
    this.callOff = this.clock.at(dueNs(), sendNext)
  }

  cancel(): void {
    if (this.endNs !== undefined) return
    this.callOff?.()
    this.isCancelled = true
    this.endNs = this.clock.nowNs
  }
}

function complete(reply: PlannedReply, request: CallRequest, conversation: number): Completion {
  const parts = reply.parts.slice(0, request.maxTokens)
  const name = parts.some(({ kind }) => kind === 'tool') ? reply.toolName : undefined
  const naturalFinish = name === undefined ? 'stop' : 'tool'
  const reasoningTokens = parts.filter(({ kind }) => kind === 'reasoning').length
  return {
    parts,
    tool: name === undefined ? undefined : { id: toolCallId(conversation, request.step), name },
    finish: parts.length < reply.parts.length ? 'length' : naturalFinish,
    usage: { inputTokens: request.inputTokens, outputTokens: parts.length, reasoningTokens },
  }
}
