import { looksHealthy } from '../transcript.ts'
import type { Fault } from './fault.ts'

export const doesNotFollow: Fault = {
  name: 'does not follow',
  harm: 'New text comes below the edge of the view, so the user must scroll to read it.',
  isTimed: true,
  find(exchange, { situation }) {
    const { seen, text } = exchange.reply
    if (situation.habit !== 'reads on' || !looksHealthy(exchange) || !text || seen?.isEndInView) return undefined
    return { evidence: 'its last line ended up out of view' }
  },
  cure: () => 'keep the view at the bottom while the user is there, as use-stick-to-bottom does',
}
