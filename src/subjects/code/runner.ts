import type { TimingRecord } from '../../generated/timing-record.ts'
import type { Call } from '../../model/call.ts'
import type { Conversation, Part } from '../../model/conversation.ts'
import { sentParts, textFault } from '../../model/delivered.ts'
import { forwardedCalls, plannedText } from '../../model/forwarded.ts'
import { StandIn } from '../../model/stand-in.ts'
import { type Failure, hasFailed } from '../../record/failure.ts'
import { withoutQuotes } from '../../record/quotes.ts'
import { redact } from '../../record/redact.ts'
import type { SimulatedRequest } from '../../simulate/request.ts'
import { type Reply, turnOf } from '../../situations/harness.ts'
import { watchSavedClocks } from '../../virtual-time/saved-clocks.ts'
import type { CodeHarness, CodeUnderTest } from './code-harness.ts'
import { noteOnDataParts, whyNoModelText, whyToolIsUncalled } from './missing-text.ts'

/** One request that went through the code unharmed. */
export interface Served {
  record: TimingRecord
  standIn: StandIn
  dialect: Reply['dialect']
  /** What the user should know of text that is not checked. */
  note: string | undefined
  forwarded: readonly Call[]
  /** The text that the model sent for the user. */
  textParts: Part[]
  cpuUs: number
}

/** Takes timed requests through the code, and checks what comes out. */
export class CodeRunner {
  takesAnyCall = false
  private readonly harness: CodeHarness
  private readonly code: CodeUnderTest
  private readonly showsText: boolean
  private isFirst = true

  constructor(harness: CodeHarness, code: CodeUnderTest, showsText: boolean) {
    this.harness = harness
    this.code = code
    this.showsText = showsText
  }

  /** What came out, or why the request failed. */
  async serve(request: SimulatedRequest, conversation: Conversation): Promise<Served | Failure> {
    const { harness, code, showsText } = this
    // One request is enough to find a saved clock, and watching slows the code down.
    using _ = this.isFirst ? watchSavedClocks() : undefined
    this.isFirst = false
    let standIn = new StandIn(conversation, harness.clock)
    const ran = await harness.run(
      request,
      async (send) => {
        standIn = new StandIn(conversation, harness.clock, this.takesAnyCall)
        const pending = send(turnOf(standIn))
        await pending.done
        return { pending, standIn }
      },
      ({ pending }) => pending.capture.pieces.map(({ atNs }) => atNs).join(),
    )
    if ('value' in ran) ({ standIn } = ran.value)
    const { calls } = standIn
    if (code.hasLearned?.()) return this.serve(request, conversation)
    // A call that wants JSON or does not stream is taken for one on the side, such as for a title. If there were no
    // others, one of them was the main call, so the request runs again and such calls get the script's reply.
    if (!this.takesAnyCall && calls.length > 0 && calls.every((call) => !call.isMain)) {
      this.takesAnyCall = true
      return this.serve(request, conversation)
    }

    const failedWith = (message: string): Failure => ({
      failure: harness.withUnanswered(redact(showsText ? message : withoutQuotes(message, [plannedText(calls)]))),
    })
    const stackOf = (error: unknown): string => String(Object(error).stack ?? error)
    if ('error' in ran) return failedWith(stackOf(ran.error))
    const { pending } = ran.value
    const { record, text, body, dialect } = await pending.read()
    const thrown = pending.capture.thrown ? [pending.capture.thrown.error] : ran.unhandled
    if (thrown.length > 0) return failedWith(stackOf(thrown[0]))
    if (hasFailed(record)) return failedWith(record.error ?? 'no output at all')

    const forwarded = forwardedCalls(calls, text, code.rewrites)
    const textParts = sentParts(forwarded).filter(({ kind }) => kind === 'text')
    const uncalled = whyToolIsUncalled(standIn)
    if (uncalled || textParts.length === 0) {
      return { failure: harness.withUnanswered(uncalled ?? whyNoModelText(calls)) }
    }
    const fault = text ? textFault(plannedText(forwarded), text, code.rewrites, showsText) : 'no text at all'
    if (fault) return { failure: fault }
    return {
      record,
      standIn,
      dialect,
      note: noteOnDataParts(body, calls, forwarded),
      forwarded,
      textParts,
      cpuUs: ran.cpuUs,
    }
  }
}
