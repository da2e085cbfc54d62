import type { Scheduler } from '../pipeline/source.ts'
import { NS_PER_MS } from '../common/units.ts'

/** Node's timers tick in milliseconds, so an action is as near as it can be within half of one. */
const EARLY_MS = 0.5

/** Runs actions at absolute times from `startMs`, on one timer, so that lateness never adds up. */
export class RealClock implements Scheduler {
  private readonly startMs: number
  private readonly due: { atMs: number; action: () => void }[] = []
  private next = 0
  private timer: NodeJS.Timeout | undefined

  constructor(startMs: number) {
    this.startMs = startMs
  }

  at(atNs: number, action: () => void): void {
    this.due.push({ atMs: this.startMs + atNs / NS_PER_MS, action })
    if (this.timer === undefined) this.arm()
  }

  stop(): void {
    clearTimeout(this.timer)
    this.due.length = this.next = 0
  }

  private arm(): void {
    const first = this.due.at(this.next)
    this.timer =
      first && setTimeout(() => this.tick(), Math.min(2 ** 30, Math.max(0, Math.round(first.atMs - performance.now()))))
  }

  private tick(): void {
    while (this.next < this.due.length && this.due[this.next].atMs <= performance.now() + EARLY_MS)
      this.due[this.next++].action()
    this.arm()
  }
}
