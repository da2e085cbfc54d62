const TICK_MS = 10
/** A wait that is longer than a frame moves text into another one. */
const LATE_MS = 20
/** One wait this long would pass for a stall of the server. */
const BLOCKED_MS = 100
const MAX_LATE_SHARE = 0.25

/** Watches this process's event loop. While that is held up, reads wait, and their timestamps are late. */
export class LoopWatch {
  /** The longest that it has had to wait, which tells how busy the machine is. */
  worstLateMs = 0
  private lastMs = performance.now()
  private lateMs = 0
  private blockedMs = 0
  private readonly timer = setInterval(() => this.tick(), TICK_MS).unref()

  /** Returns a function that says why the timings from now until its call are not to be trusted, if so. */
  begin(): () => string | undefined {
    this.tick()
    const { lastMs, lateMs, blockedMs } = this
    return () => {
      this.tick()
      if (this.blockedMs > blockedMs) {
        return `the probe's own process was blocked for ${Math.round(this.blockedMs - blockedMs)} ms`
      }
      const late = this.lateMs - lateMs
      const isBusy = late > Math.max(BLOCKED_MS, MAX_LATE_SHARE * (this.lastMs - lastMs))
      return isBusy ? `the probe's own process was too busy, and ran late for ${Math.round(late)} ms` : undefined
    }
  }

  stop(): void {
    clearInterval(this.timer)
  }

  [Symbol.dispose](): void {
    this.stop()
  }

  private tick(): void {
    const nowMs = performance.now()
    const lateMs = nowMs - this.lastMs - TICK_MS
    this.lastMs = nowMs
    this.worstLateMs = Math.max(this.worstLateMs, lateMs)
    if (lateMs > LATE_MS) this.lateMs += lateMs
    if (lateMs > BLOCKED_MS) this.blockedMs += lateMs
  }
}
