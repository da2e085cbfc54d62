import { NS_PER_SECOND } from '../common/units.ts'
import type { CallRequest } from '../dialects/call-request.ts'
import type { Completion, Speaker } from '../dialects/speaker.ts'
import type { Clock } from './clock.ts'
import type { Part } from './conversation.ts'
import type { ModelFailure } from './steps.ts'

export interface PartSink {
  /** A format that sends a tool's call whole withholds its first parts. */
  write(part: Part): 'withheld' | void
  end(): void
  /** In place of the rest of the reply. */
  fail(failure: ModelFailure): void
  /** Now and then in a silence. */
  idle?(): void
}

/**
 * - `scripted`: it gets a step's reply.
 * - `further`: it gets text of its own, as a sub-agent's call does.
 * - `side`: it gets a short reply, as a call for a title does.
 */
export type CallRole = 'scripted' | 'further' | 'side'

export interface CallPlan {
  request: CallRequest
  completion: Completion<Part>
  role: CallRole
  failure: ModelFailure | undefined
}

const DEFAULT_SILENCE_SECONDS = 90
const IDLE_NS = 10 * NS_PER_SECOND

/** One call of the stand-in model. It keeps what it sent, and when. */
export class Call {
  readonly request: CallRequest
  readonly completion: Completion<Part>
  readonly role: CallRole
  readonly failure: ModelFailure | undefined
  readonly startNs: number
  /** The parts so far, at the clock's times. */
  readonly sent: Part[] = []
  endNs: number | undefined
  /** The caller left before the end. */
  isCancelled = false
  hasFailed = false
  /** From when to when it sent nothing on purpose. */
  silence: { startNs: number; endNs: number } | undefined
  /** The format that it was made in. A mocked model has none. */
  speaker: Speaker | undefined
  private readonly clock: Clock
  private writtenCount = 0
  private sink: PartSink | undefined
  private callOff: (() => void) | undefined

  constructor({ request, completion, role, failure }: CallPlan, clock: Clock, startNs: number) {
    this.request = request
    this.completion = completion
    this.role = role
    this.failure = failure
    this.clock = clock
    this.startNs = startNs
  }

  get isMain(): boolean {
    return this.role !== 'side'
  }

  /** It never waits for the sink: a model that did would be slowed down by slow code, and hide its backlog. */
  play(sink: PartSink): void {
    this.sink = sink
    this.callOff = this.clock.at(this.isFailureDue() ? this.clock.nowNs : this.dueNs(), () => this.sendNext(sink))
  }

  cancel(): void {
    if (this.endNs !== undefined) return
    this.callOff?.()
    this.isCancelled = true
    this.endNs = this.clock.nowNs
  }

  /** Ends a silence before its time. */
  breakSilence(): void {
    const { silence, sink, clock } = this
    if (!silence || !sink || silence.endNs <= clock.nowNs || this.endNs !== undefined) return
    silence.endNs = clock.nowNs
    this.callOff?.()
    this.sendNext(sink)
  }

  private dueNs(): number {
    const { silence } = this
    const silentNs = silence ? silence.endNs - silence.startNs : 0
    return this.startNs + silentNs + this.completion.parts[this.sent.length].atNs
  }

  private isFailureDue(): boolean {
    const { failure, completion, sent } = this
    if (!failure || this.silence) return false
    const { length } = completion.parts
    return typeof failure.with === 'number' || sent.length === Math.min(length - 1, failure.afterTokens ?? length >> 1)
  }

  private sendNext(sink: PartSink): void {
    const { clock, completion, sent, failure } = this
    const isOver = (): boolean => this.endNs !== undefined || sent.length === completion.parts.length
    // A real timer may fire a little early.
    const untilNs = Math.max(this.dueNs(), clock.nowNs)
    const wasFailureDue = this.isFailureDue()
    while (!isOver() && !this.isFailureDue() && this.dueNs() <= untilNs) {
      const part = completion.parts[sent.length]
      sent.push({ ...part, atNs: clock.nowNs })
      if (sink.write(part) === 'withheld') continue
      // What was withheld leaves only now.
      for (const earlier of sent.slice(this.writtenCount)) earlier.atNs = sent[sent.length - 1].atNs
      this.writtenCount = sent.length
    }
    if (this.endNs !== undefined) return
    if (failure?.with === 'silence' && this.isFailureDue()) {
      const lengthNs = (failure.seconds ?? DEFAULT_SILENCE_SECONDS) * NS_PER_SECOND
      this.silence = { startNs: clock.nowNs, endNs: clock.nowNs + lengthNs }
      this.idleUntilDue(sink)
    } else if (failure && wasFailureDue) {
      Object.assign(this, { endNs: clock.nowNs, hasFailed: true })
      sink.fail(failure)
    } else if (isOver()) {
      this.endNs = clock.nowNs
      sink.end()
    } else this.callOff = clock.at(this.dueNs(), () => this.sendNext(sink))
  }

  private idleUntilDue(sink: PartSink): void {
    const idleNs = this.clock.nowNs + IDLE_NS
    const isDueFirst = this.dueNs() <= idleNs
    this.callOff = this.clock.at(Math.min(idleNs, this.dueNs()), () => {
      if (isDueFirst) return this.sendNext(sink)
      sink.idle?.()
      if (this.endNs === undefined) this.idleUntilDue(sink)
    })
  }
}
