import { wordsIn } from '../../text/align-words.ts'
import { hasModelFailed } from '../transcript.ts'
import { excerpt, type Fault } from './fault.ts'

const LEAST_WORDS = 3

export const erased: Fault = {
  name: 'erased',
  harm: 'The part of the reply that the user was reading disappears.',
  find(exchange) {
    const { mostShown = '', text } = exchange.reply
    if (exchange.stoppedNs === undefined && !hasModelFailed(exchange)) return undefined
    const sent = exchange.calls.flatMap((call) => call.sent.map((part) => part.text)).join('')
    const read = wordsIn(mostShown).intersection(wordsIn(sent))
    const isGone = read.size >= LEAST_WORDS && read.isDisjointFrom(wordsIn(text).difference(new Set(['the', 'and'])))
    return isGone ? { evidence: `${excerpt(mostShown)} was shown, and then taken away` } : undefined
  },
  cure: () => 'keep the partial reply in the list of messages, and put the error or the notice beside it',
}
