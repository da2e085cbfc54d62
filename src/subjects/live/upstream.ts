// The stand-in model behind a gateway: it tells the probe's requests apart, and provokes the faults that gateways have.
import { msToNs } from '../../common/units.ts'
import { answer, type HttpCall } from '../../model/answer.ts'
import { originOfToolCall } from '../../dialects/call-request.ts'
import type { Conversation } from '../../model/conversation.ts'
import type { HttpOut } from '../../model/http-out.ts'
import type { Speaker } from '../../dialects/speaker.ts'
import type { Call } from '../../model/call.ts'
import { realClock } from '../../model/real-clock.ts'
import { StandIn } from '../../model/stand-in.ts'
import { textOfKind } from '../../text/of-kind.ts'
import { awkwardWire } from './awkward-wire.ts'
import { openerOf, withOpener } from './gateway-replies.ts'

/** What a request is for. Only `measure` is timed. */
export type Purpose = 'measure' | 'greet' | 'die' | 'leave'

const MARKER = /\bsf-(\d+)\b/
const GREETING_TOKENS = 12
const TOKENS_TO_INTERRUPT = 500
const UNTIMED_TOKEN_NS = msToNs(10)
const TOKENS_BEFORE_DEATH = 16

/** It survives a gateway that adds to the prompt, or translates it. */
export function markerOf(index: number): string {
  return `(request sf-${index})`
}

export class Upstream {
  /** What the requests in flight are for. Those of different purposes are never in flight together. */
  purpose: Purpose = 'greet'
  /** Hears that a call has come. */
  onCall: (() => void) | undefined
  private readonly conversationAt: (index: number) => Conversation
  private readonly provokes: boolean
  private readonly standIns = new Map<number, StandIn>()
  /** Conversations whose prompt had no marker, and that no reply has been matched to. */
  private readonly unmarked = new Set<StandIn>()
  private nextIndex = 0

  constructor(conversationAt: (index: number) => Conversation, provokes: boolean) {
    this.conversationAt = conversationAt
    this.provokes = provokes
  }

  newIndex(): number {
    return this.nextIndex++
  }

  respond(speaker: Speaker, httpCall: HttpCall, response: HttpOut): Call {
    this.onCall?.()
    const standIn = this.standInFor(httpCall.text)
    const out = this.provokes ? awkwardWire(response) : response
    const { purpose } = this
    const write = (bytes: Buffer): void => {
      const sent = standIn.calls.at(-1)?.sent.length ?? 0
      if (purpose === 'die' && sent > TOKENS_BEFORE_DEATH) response.reset()
      else out.write(bytes)
    }
    return answer(standIn, speaker, httpCall, { ...out, write }, { opensLate: true })
  }

  /**
   * The conversation that a reply came from: by the request's marker or, where the gateway dropped that, by the text.
   */
  claim(index: number, text: string, sentNs: number): StandIn | undefined {
    const likeness = ({ conversation, calls }: StandIn): number => {
      if (text.includes(openerOf(conversation.index))) return Infinity
      const sent = calls.map((call) => textOfKind(call.sent, 'text')).join('')
      let shared = 0
      while (shared < text.length && sent.at(-1 - shared) === text.at(-1 - shared)) shared++
      return shared
    }
    const candidates = [...this.unmarked].filter(({ calls }) => calls[0].startNs >= sentNs)
    const standIn = this.standIns.get(index) ?? candidates.toSorted((a, b) => likeness(b) - likeness(a) || 0).at(0)
    if (!standIn) return undefined
    this.standIns.delete(standIn.conversation.index)
    this.unmarked.delete(standIn)
    return standIn
  }

  private standInFor(body: string): StandIn {
    const marked = MARKER.exec(body)?.[1] ?? originOfToolCall(body)?.conversation
    const index = marked === undefined ? this.newIndex() : Number(marked)
    const known = this.standIns.get(index)
    if (known) return known
    const standIn = new StandIn(this.conversationFor(index), realClock, true)
    this.standIns.set(index, standIn)
    if (marked === undefined) this.unmarked.add(standIn)
    return standIn
  }

  private conversationFor(index: number): Conversation {
    const conversation = withOpener(this.conversationAt(index), this.provokes)
    if (this.purpose === 'measure') return conversation
    // The other purposes need plain text at a known pace: a little for a greeting, and enough to interrupt otherwise.
    const count = this.purpose === 'greet' ? GREETING_TOKENS : TOKENS_TO_INTERRUPT
    const parts = Array.from(
      { length: count },
      (_, i) => ({ kind: 'text', text: ' word', atNs: i * UNTIMED_TOKEN_NS }) as const,
    )
    return withOpener({ ...conversation, mainReply: () => ({ parts }) }, false)
  }
}
