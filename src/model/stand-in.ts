import { type CallRequest, originOfToolCall, toolCallId } from '../dialects/call-request.ts'
import type { Completion } from '../dialects/speaker.ts'
import { textOfKind } from '../text/of-kind.ts'
import { Call, type CallRole } from './call.ts'
import type { Clock } from './clock.ts'
import type { Conversation, Part, PlannedReply } from './conversation.ts'

/** The model that stands in for every provider during one request. It decides which call gets which reply. */
export class StandIn {
  readonly calls: Call[] = []
  /** How often embeddings and the like were asked for. */
  serviceCalls = 0
  readonly conversation: Conversation
  readonly clock: Clock
  private readonly takesAnyCall: boolean

  /** With `takesAnyCall`, a step's reply also goes to a call that wants JSON or does not stream. */
  constructor(conversation: Conversation, clock: Clock, takesAnyCall = false) {
    this.conversation = conversation
    this.clock = clock
    this.takesAnyCall = takesAnyCall
  }

  /** The reply's time starts now, or at `startNs` if the request took a while to read. */
  call(asked: CallRequest, startNs = this.clock.nowNs): Call {
    const storedTools = asked.hasStoredTools
      ? this.calls.findLast(({ role }) => role === 'scripted')?.request.tools
      : []
    const tools = asked.tools.length > 0 ? asked.tools : (storedTools ?? [])
    const request = { ...asked, tools, step: this.stepOf(asked) }
    const attempts = this.calls.filter((call) => call.role === 'scripted' && call.request.step === request.step)
    const isStepTaken = attempts.some((call) => !call.hasFailed && !call.isCancelled)
    const [role, reply] = this.replyTo(request, isStepTaken)
    const failure = attempts.length < (reply.fail?.times ?? Infinity) ? reply.fail : undefined
    const call = new Call({ request, completion: this.complete(reply, request), role, failure }, this.clock, startNs)
    this.calls.push(call)
    return call
  }

  /** Some agents put a message of their own after the tools' results. */
  private stepOf({ step, toolResults }: CallRequest): number {
    const lastId = toolResults.at(-1)?.id
    const isOurs = this.calls.some(({ completion }) => completion.tools.some(({ id }) => id === lastId))
    return isOurs ? Number(originOfToolCall(lastId)?.step) + 1 : step
  }

  private replyTo(request: CallRequest, isStepTaken: boolean): [CallRole, PlannedReply] {
    const { conversation, takesAnyCall } = this
    const { isStream, tools, outputSchema, step } = request
    const side = (): [CallRole, PlannedReply] => ['side', conversation.sideReply(request, this.calls.length)]
    // An agent's loop need not stream, but it does offer its tools, which a call for a title does not.
    if (!isStream && tools.length === 0 && step === 0 && !takesAnyCall) return side()

    const reply = conversation.mainReply(request)
    const { toolNames = [] } = reply
    const isOffered = (name: string): boolean => request.hasStoredTools || tools.some((tool) => tool.name === name)
    const fits =
      toolNames.length > 0
        ? conversation.isRecorded || toolNames.every(isOffered)
        : !request.mustCallTool && (outputSchema === undefined || step > 0 || takesAnyCall)
    if (fits && !isStepTaken) return ['scripted', reply]
    return request.mustCallTool || outputSchema !== undefined ? side() : ['further', this.furtherReply(request)]
  }

  /** It has the times of the script's answer, so that a score does not depend on which call comes first. */
  private furtherReply(request: CallRequest): PlannedReply {
    const { parts, toolNames = [], fail, ending } = this.conversation.mainReply(request)
    if (toolNames.length > 0) return this.furtherReply({ ...request, step: request.step + 1 })
    const texts = parts.filter(({ kind }) => kind === 'text')
    const pieces = this.conversation.otherText(texts.length, this.calls.length).values()
    return {
      parts: parts.map((part) => (part.kind === 'text' ? { ...part, text: pieces.next().value ?? '' } : part)),
      fail: fail?.with === 'silence' ? fail : undefined,
      ending,
    }
  }

  private complete(reply: PlannedReply, request: CallRequest): Completion<Part> {
    const { index, isRecorded } = this.conversation
    const isHidden = (part: Part): boolean => part.kind === 'reasoning' && request.hidesReasoning && !isRecorded
    const parts = reply.parts.slice(0, request.maxTokens).map((part) => (isHidden(part) ? { ...part, text: '' } : part))
    const tools = (reply.toolNames ?? []).flatMap((name, place) => {
      const own = parts.filter(({ tool = 0 }) => tool === place)
      const input = textOfKind(own, 'tool')
      return input ? [{ id: toolCallId(index, request.step, place), name, input }] : []
    })
    const naturalFinish = tools.length > 0 ? 'tool' : 'stop'
    const reasoningTokens = parts.filter(({ kind }) => kind === 'reasoning').length
    return {
      id: `${index}x${this.calls.length}`,
      parts,
      tools,
      finish: parts.length < reply.parts.length || reply.ending === 'length' ? 'length' : naturalFinish,
      isRefusal: reply.ending === 'refusal',
      usage: { inputTokens: request.inputTokens, outputTokens: parts.length, reasoningTokens },
    }
  }
}
