import { NS_PER_MS } from '../common/units.ts'
import type { Clock } from './clock.ts'

/** Node's timers tick in milliseconds, so an action is as near as it can be within half of one. */
const EARLY_MS = 0.5
/** setTimeout takes a longer delay for none. */
const MAX_DELAY_MS = 2 ** 30

/** This process's monotonic clock. The probe reads the same one, so their times can be subtracted. */
export const realClock: Clock = {
  get nowNs() {
    return Math.round(performance.now() * NS_PER_MS)
  },
  at(atNs, action) {
    const remainingMs = (): number => atNs / NS_PER_MS - performance.now()
    const arm = (): NodeJS.Timeout => setTimeout(check, Math.min(MAX_DELAY_MS, Math.max(0, Math.round(remainingMs()))))
    const check = (): void => {
      if (remainingMs() > EARLY_MS) timer = arm()
      else action()
    }
    let timer = remainingMs() > 0 ? arm() : setTimeout(action)
    return () => clearTimeout(timer)
  },
}
