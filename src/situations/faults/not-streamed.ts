import { cureFor } from '../../analyze/cures.ts'
import { plannedText } from '../../model/forwarded.ts'
import { type Exchange, looksHealthy, textBy } from '../transcript.ts'
import type { Fault } from './fault.ts'

/** Whether none of the last call's text came before that call had finished. */
export function cameWhole(exchange: Exchange): boolean {
  const last = exchange.forwarded.at(-1)
  if (last?.endNs === undefined || last.completion.tools.length > 0 || !exchange.reply.text) return false
  const earlier = plannedText(exchange.forwarded.slice(0, -1))
  return textBy(exchange, last.endNs - 1).trim().length <= earlier.length
}

export const notStreamed: Fault = {
  name: 'not streamed',
  harm: 'The user sees no text until the model has finished.',
  isTimed: true,
  find(exchange, { situation }) {
    const waitsForText = situation.waitsFor === 'some text' || situation.waitsFor === 'all text'
    if (!waitsForText || !looksHealthy(exchange) || !cameWhole(exchange) || exchange.reply.seen?.wasHidden) {
      return undefined
    }
    const last = exchange.forwarded.at(-1)
    return {
      evidence: last?.request.isStream
        ? `the model sent ${last.sent.length} tokens and paused on the way, and the first text came after its last`
        : 'the model was not asked for a stream',
    }
  },
  cure({ isCompressed, isComponent, servers }) {
    if (isComponent) return 'read the body as a stream, and show each piece as it comes'
    if (isCompressed) return cureFor('compression_buffering', servers)
    return cureFor(servers.includes('nginx') ? 'proxy_buffering' : 'never_streamed', servers)
  },
}
