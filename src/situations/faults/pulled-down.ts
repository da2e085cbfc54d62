import type { Fault } from './fault.ts'

/** A few lines. */
const MAX_MOVE_PX = 100

export const pulledDown: Fault = {
  name: 'pulled down',
  harm: 'A user who scrolls up to read is pulled back to the end.',
  isTimed: true,
  find({ reply }) {
    const movedPx = reply.seen?.pulledDownPx ?? 0
    return movedPx > MAX_MOVE_PX ? { evidence: `the page then scrolled down by ${Math.round(movedPx)} px` } : undefined
  },
  cure: () => 'scroll to the end only while the user is there already',
}
