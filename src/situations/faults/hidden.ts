import { looksHealthy } from '../transcript.ts'
import type { Fault } from './fault.ts'
import { cameWhole } from './not-streamed.ts'

export const hidden: Fault = {
  name: 'hidden',
  harm: 'The text is in the page, but the user cannot see it.',
  isTimed: true,
  find(exchange, { situation }) {
    const { seen, text } = exchange.reply
    if (!seen?.wasHidden || !looksHealthy(exchange)) return undefined
    if (!text) return { evidence: 'its element could never be seen' }
    return situation.waitsFor === 'some text' && cameWhole(exchange)
      ? { evidence: 'its element could be seen only once the model had finished' }
      : undefined
  },
  cure: () => "look at the display, visibility and opacity of the reply's element while it streams",
}
