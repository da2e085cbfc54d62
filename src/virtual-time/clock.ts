import { type Clock, createClock } from '@sinonjs/fake-timers'
import type { Random } from '../pipeline/random.ts'
import type { Scheduler } from '../pipeline/source.ts'
import { NS_PER_MS } from '../common/units.ts'

const EPOCH_MS = Date.UTC(2025, 0, 1)
/** Later runs start later, so that state which outlives a request never sees time run backwards. */
const RUN_SPACING_MS = 3_600_000

/** One request's time. Timers tick in whole milliseconds, as Node's do; tokens keep their nanoseconds. */
export class VirtualClock implements Scheduler {
  readonly timers: Clock
  readonly random: Random
  /** The kind of real resource that the code first reached for. */
  escape: Error | undefined
  /** The code queued a real immediate, which must run before time moves. */
  hasYielded = false
  private readonly offsetMs: number
  private exactNs = 0
  /** Tokens come in order, so they need no place in the timers' heap. */
  private readonly dueNs: number[] = []
  private readonly actions: (() => void)[] = []
  private next = 0

  constructor(run: number, random: Random) {
    this.offsetMs = run * RUN_SPACING_MS
    this.timers = createClock(EPOCH_MS + this.offsetMs)
    this.random = random
  }

  /** Since the request's start. */
  get nowNs(): number {
    return Math.max(this.exactNs, (this.timers.now - EPOCH_MS - this.offsetMs) * NS_PER_MS)
  }

  /** What `performance.now()` reads. */
  get monotonicMs(): number {
    return this.offsetMs + this.nowNs / NS_PER_MS
  }

  get isIdle(): boolean {
    return this.next === this.actions.length && this.timers.countTimers() === 0
  }

  at(atNs: number, action: () => void): void {
    this.dueNs.push(atNs)
    this.actions.push(action)
  }

  /** Runs whatever is due first. A token wins an exact tie, so it leaves with the flush of that instant. */
  step(): void {
    const atNs = this.dueNs[this.next] ?? Infinity
    const startMs = EPOCH_MS + this.offsetMs
    if ((this.timers.timerHeap?.peek()?.callAt ?? Infinity) - startMs < atNs / NS_PER_MS) this.timers.next()
    else {
      this.timers.now = startMs + Math.floor(atNs / NS_PER_MS)
      this.exactNs = atNs
      this.actions[this.next++]()
    }
  }
}
