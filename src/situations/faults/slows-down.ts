import { looksHealthy } from '../transcript.ts'
import { earlyCostMs, lateCostMs } from '../update-costs.ts'
import type { Fault } from './fault.ts'

/** A renderer that redoes the whole reply is well above this on any machine, and one that does not is well below. */
const MAX_RATIO = 3
/** An update that costs next to nothing may triple unnoticed. */
const LEAST_COST_MS = 2

export const slowsDown: Fault = {
  name: 'slows down',
  harm: 'Each update costs more as the text grows, so the page stutters and lags.',
  isTimed: true,
  find(exchange, { exchanges }) {
    const { reply } = exchange
    if (exchange !== exchanges.at(-1) || !looksHealthy(exchange)) return undefined
    const [earlyMs, lateMs] = [earlyCostMs(exchanges[0].reply), lateCostMs(reply)]
    if (!(lateMs > MAX_RATIO * Math.max(LEAST_COST_MS, earlyMs))) return undefined
    const script = reply.seen?.slowScript ? `. Most of its long frames went to ${reply.seen.slowScript}` : ''
    const costs = `${lateMs.toFixed(1)} ms of the main thread, against ${earlyMs.toFixed(1)} ms at the start`
    return { evidence: `an update takes ${costs}${script}` }
  },
  cure: (_, __, { situation }) =>
    situation.user
      ? 'render only the message that changes, as by memoising each one'
      : 'split the Markdown into blocks and memoise those that are done, as Streamdown does',
}
