import { marksIn } from '../script.ts'
import type { Exchange, Transcript } from '../transcript.ts'
import { excerpt, type Fault } from './fault.ts'

/** The calls whose words are both in this reply and in another, or in another turn's call. */
export function sharedMarks(exchange: Exchange, { exchanges }: Transcript): string[] {
  const elsewhere = exchanges
    .filter((other) => other !== exchange)
    .flatMap(({ reply, calls }) =>
      calls === exchange.calls ? [reply.text] : calls.flatMap(({ sent }) => sent.map(({ text }) => text)),
    )
  return [...marksIn(exchange.reply.text).intersection(marksIn(elsewhere.join(' ')))]
}

export const mixedUp: Fault = {
  name: 'mixed up',
  harm: "A reply holds another user's or an earlier turn's text.",
  find(exchange, transcript) {
    const [mark] = sharedMarks(exchange, transcript)
    if (mark === undefined || exchange.stoppedNs !== undefined) return undefined
    return {
      evidence: `words of one call, which end in ${mark}, are in two replies. One is ${excerpt(exchange.reply.text)}`,
    }
  },
  cure: () => "keep each reply's buffer, parser and callbacks inside its request, and not in a module's variable",
}
