import { msToNs, NS_PER_MS } from '../../common/units.ts'
import { type Conversation, planConversation, textParts } from '../../model/conversation.ts'
import type { Step } from '../../model/steps.ts'
import { Events } from '../../pipeline/events.ts'
import { randomInteger, randomNormals } from '../../pipeline/random.ts'
import { type Reply } from '../../pipeline/recorded.ts'
import { Script } from '../../pipeline/script.ts'
import type { Policy } from '../../policy/policy.ts'
import type { Failure } from '../../record/failure.ts'
import { Delivery, type SimulatedTimeline, tokensHeld } from '../../simulate/deliver.ts'
import { type SimulatedRequest } from '../../simulate/request.ts'
import { type Conditions } from '../../simulate/scenario.ts'
import { HALF_A_CHARACTER } from '../../text/characters.ts'
import { textOfKind } from '../../text/of-kind.ts'
import { rewritten } from './rewritten.ts'
import type { CodeRunner, Served } from './runner.ts'

/** Takes the times of the model's text, and gives others. */
type Retime = (timesNs: number[]) => number[]

type Delivered = Served & { timeline: SimulatedTimeline }

/** Takes a request through the code and the simulated stages around it. */
export class CodePath {
  private readonly runner: CodeRunner
  private readonly conditions: Conditions
  /** The server's policy, when the code is on the client. */
  private readonly upstream: Policy | undefined
  private readonly steps: readonly Step[] | undefined
  private readonly delivery = new Delivery()

  constructor(
    runner: CodeRunner,
    conditions: Conditions,
    upstream: Policy | undefined,
    steps: readonly Step[] | undefined,
  ) {
    this.runner = runner
    this.conditions = conditions
    this.upstream = upstream
    this.steps = steps
  }

  /** The request's timeline, or why it failed. `retime` moves the model's text in time. */
  async deliver(request: SimulatedRequest, retime: Retime = (timesNs) => timesNs): Promise<Delivered | Failure> {
    const outcome = await (this.upstream
      ? this.onClient(request, this.upstream, retime)
      : this.onServer(request, retime))
    if ('failure' in outcome) return outcome
    return paintsHalfACharacter(outcome.timeline) ? { failure: HALF_A_CHARACTER } : outcome
  }

  /**
   * Stops the model after a random token of its answer. It goes on later, so the paths that only a stall takes are
   * checked too.
   */
  async stuckTokens(request: SimulatedRequest): Promise<{ tokens: number } | Failure> {
    const stallNs = msToNs(this.conditions.stuckAfterMs)
    let tokensAfterStall = 0
    const outcome = await this.deliver(request, (timesNs) => {
      const count = randomInteger(request.random('stop'), 1, timesNs.length)
      tokensAfterStall = timesNs.length - count
      const resumeNs = timesNs[count - 1] + stallNs + NS_PER_MS
      return timesNs.map((atNs, i) => (i < count ? atNs : resumeNs))
    })
    if ('failure' in outcome) return outcome
    const { releases, reply } = outcome.timeline
    const count = reply.tokens.count - tokensAfterStall
    if (count < 1) return { tokens: Number.NaN }
    const untilNs = reply.tokens.atNs[count - 1] + stallNs
    const released = releases.atNs.subarray(0, releases.count).findLastIndex((atNs) => atNs <= untilNs) + 1
    return { tokens: tokensHeld(reply.script, count, releases.prefix(released)) }
  }

  private async onServer(request: SimulatedRequest, retime: Retime): Promise<Delivered | Failure> {
    const served = await this.runner.serve(
      request,
      retimed(planConversation(this.conditions, request.index, this.steps), retime),
    )
    if ('failure' in served) return served
    const pieces = served.textParts.map(({ text }) => text)
    const isAsSimulated = pieces.length === request.script.pieces.length && pieces.join('') === request.script.text
    const script = isAsSimulated ? request.script : new Script(pieces)
    const tokens = new Events(
      Float64Array.from(served.textParts, ({ atNs }) => atNs),
      script.ends,
      pieces.length,
    )
    const { reply, outputs } = asShown({ script, tokens }, served)
    const jitter =
      pieces.length <= request.jitter.length ? request.jitter : randomNormals(request.random('jitter'), pieces.length)
    return { ...served, timeline: this.delivery.deliver({ ...request, ...reply, jitter }, outputs, this.conditions) }
  }

  private async onClient(planned: SimulatedRequest, upstream: Policy, retime: Retime): Promise<Delivered | Failure> {
    const { delivery, conditions } = this
    const { script } = planned
    const timesNs = retime([...planned.tokens.atNs.subarray(0, planned.tokens.count)])
    const request = { ...planned, tokens: new Events(Float64Array.from(timesNs), script.ends, timesNs.length) }
    const before = delivery.deliver(request, delivery.flush(upstream, request), conditions)
    // To code on the client, the server and the network are the model.
    const parts = textParts({
      script: new Script(before.arrivals.pieces(script.text), { hasWords: false }),
      tokens: before.arrivals,
    })
    const served = await this.runner.serve(request, {
      ...planConversation(conditions, request.index),
      mainReply: () => ({ parts }),
    })
    if ('failure' in served) return served

    const [{ startNs }] = served.forwarded
    const later = ({ atNs, end, count }: Events): Events =>
      new Events(
        atNs.map((one) => one + startNs),
        end,
        count,
      )
    const { reply, outputs } = asShown({ script, tokens: later(request.tokens) }, served)
    const paints = delivery.paint({ ...request, ...reply }, outputs, conditions)
    return {
      ...served,
      timeline: {
        ...before,
        reply,
        sent: later(before.sent),
        arrivals: later(before.arrivals),
        releases: outputs,
        paints,
      },
    }
  }
}

/** Only the final answer is moved: a step that calls a tool must end for the next to start. */
function retimed(conversation: Conversation, retime: Retime): Conversation {
  return {
    ...conversation,
    mainReply(request) {
      const reply = conversation.mainReply(request)
      // A recorded call of a tool is of no use to code that has none.
      const isToolDropped = conversation.isRecorded && request.tools.length === 0
      if (reply.toolNames?.length && !isToolDropped) return reply
      const [texts, reasoning] = ['text', 'reasoning'].map((wanted) =>
        reply.parts.filter(({ kind }) => kind === wanted),
      )
      const timesNs = retime(texts.map(({ atNs }) => atNs))
      const moved = texts.map((part, i) => ({ ...part, atNs: timesNs[i] }))
      return { fail: reply.fail, parts: [...reasoning, ...moved].toSorted((a, b) => a.atNs - b.atNs) }
    },
  }
}

function asShown(sent: Reply, { record }: Served): { reply: Reply; outputs: Events } {
  const outputs = new Events()
  for (const { kind, text = '', elapsed_ns } of record.tokens) {
    if (!kind) outputs.add(Number(elapsed_ns), outputs.length + text.length)
  }
  return { reply: rewritten(sent, textOfKind(record.tokens, 'text'), outputs), outputs }
}

function paintsHalfACharacter({ reply: { script }, paints }: SimulatedTimeline): boolean {
  return paints.end.subarray(0, paints.count).some((offset) => (script.text.codePointAt(offset - 1) ?? 0) > 0xffff)
}
