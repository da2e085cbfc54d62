import type { Fault } from './fault.ts'

export const queued: Fault = {
  name: 'queued',
  harm: "A user waits until another user's reply has ended.",
  isTimed: true,
  find(exchange, { situation, exchanges }) {
    if (situation.user !== 'is one of two' || exchange !== exchanges[1]) return undefined
    const [first, second] = exchange.calls.filter(({ isMain }) => isMain)
    if (first?.endNs === undefined || first.isCancelled || !second || second.startNs < first.endNs) return undefined
    return { evidence: "the second user's call began only when the first had ended, though that paused for it" }
  },
  cure: () => 'look for a lock, a pool of one connection, or a blocking call in an async handler',
}
