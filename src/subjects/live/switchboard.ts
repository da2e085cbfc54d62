// Takes each call that reaches the stand-in model to the turn that it was made for.
import { originOfToolCall } from '../../dialects/call-request.ts'
import { answer, type HttpCall } from '../../model/answer.ts'
import type { Conversation } from '../../model/conversation.ts'
import type { Respond } from '../../model/listen.ts'
import { realClock } from '../../model/real-clock.ts'
import { StandIn } from '../../model/stand-in.ts'
import type { Turn } from '../../situations/harness.ts'

/** It survives a server that adds to the prompt, or translates it. */
const MARKER = /\bsf-(\d+)\b/g

/** A turn's connection to the model, until it is disposed. */
export interface Line extends Disposable {
  /** To put in the user's message. */
  marker: string
}

export class Switchboard {
  /** False once a call has come without its message's marker. */
  keepsMarkers = true
  private readonly conversationAt: (index: number) => Conversation
  private readonly turnsByMarker = new Map<number, Turn>()
  private markers = 0
  private conversations = 0

  constructor(conversationAt: (index: number) => Conversation) {
    this.conversationAt = conversationAt
  }

  newConversation(): Conversation {
    return this.conversationAt(this.conversations++)
  }

  connect(turn: Turn): Line {
    const number = this.markers++
    this.turnsByMarker.set(number, turn)
    return { marker: `(request sf-${number})`, [Symbol.dispose]: () => void this.turnsByMarker.delete(number) }
  }

  /** A call for a turn that is over gets a reply that nobody looks at. */
  readonly respond: Respond = (speaker, call, out) =>
    this.turnOf(call)?.respond(speaker, call, out) ??
    answer(new StandIn(this.conversationAt(0), realClock), speaker, call, out)

  /** Without a marker, a call is taken for that of the oldest turn that has made none, or else of the newest. */
  private turnOf({ text }: HttpCall): Turn | undefined {
    // A chat's earlier messages have markers too.
    const markers = Array.from(text.matchAll(MARKER), ([, number]) => Number(number))
    if (markers.length > 0) return this.turnsByMarker.get(Math.max(...markers))
    const open = [...this.turnsByMarker.values()]
    const origin = originOfToolCall(text)
    if (origin) return open.findLast(({ standIn }) => standIn.conversation.index === origin.conversation)
    this.keepsMarkers = false
    return open.find(({ standIn }) => standIn.calls.length === 0) ?? open.at(-1)
  }
}
