import { checkNumber } from '../../common/check-number.ts'
import type { Harness } from '../../situations/harness.ts'

/** The limits on a real clock: short at first, and longer when a suspected fault is played again. */
export function realPatience(silenceSeconds = 5): Required<Pick<Harness, 'patience' | 'secondPatience'>> {
  checkNumber('silenceSeconds', silenceSeconds, { min: 0, max: 3000 })
  return {
    patience: { pauseSeconds: 1, stopSeconds: 1, idleSeconds: 2, workSeconds: 10, silenceSeconds },
    secondPatience: { pauseSeconds: 3, stopSeconds: 3, idleSeconds: 6, workSeconds: 60, silenceSeconds },
  }
}
