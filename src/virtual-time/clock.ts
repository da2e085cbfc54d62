import { AsyncResource } from 'node:async_hooks'
import TinyQueue from 'tinyqueue'
import { NS_PER_MS } from '../common/units.ts'
import type { Clock } from '../model/clock.ts'

const EPOCH_MS = Date.UTC(2025, 0, 1)
/** Each request starts this long after the last, so that caches and rate limits treat it as a new visit. */
export const REQUEST_SPACING_MS = 3_600_000

interface Entry {
  atNs: number
  /** A token wins an exact tie with a timer, so it leaves with the flush of that instant. */
  isTimer: boolean
  order: number
  /** Undefined once it is called off. */
  action: (() => void) | undefined
}

function earlierFirst(a: Entry, b: Entry): number {
  return a.atNs - b.atNs || Number(a.isTimer) - Number(b.isTimer) || a.order - b.order
}

/** Virtual time. Timers tick in whole milliseconds, as Node's do; tokens keep their nanoseconds. */
export class VirtualClock implements Clock {
  /** Since the start of the current request. */
  nowNs = 0
  /** When that was, on the monotonic clock. */
  requestStartMs = 0
  private queue = new TinyQueue<Entry>([], earlierFirst)
  private added = 0

  /** What `performance.now()` reads. */
  get monotonicMs(): number {
    return this.requestStartMs + this.nowNs / NS_PER_MS
  }

  /** What `Date.now()` reads. */
  get dateMs(): number {
    return EPOCH_MS + Math.floor(this.monotonicMs)
  }

  /** When something is next due, or Infinity. */
  get nextNs(): number {
    while (this.queue.length > 0 && !this.queue.peek()?.action) this.queue.pop()
    return this.queue.peek()?.atNs ?? Infinity
  }

  at(atNs: number, action: () => void): () => void {
    return this.add(atNs, false, action)
  }

  /** For the code's own callbacks, which keep their async context as a real timer's do. */
  timerAt(atNs: number, action: () => void): () => void {
    const context = new AsyncResource('VirtualTimer')
    return this.add(atNs, true, () => context.runInAsyncScope(action))
  }

  timerAfter(delayMs: number, action: () => void): () => void {
    return this.timerAt((Math.floor(this.nowNs / NS_PER_MS) + delayMs) * NS_PER_MS, action)
  }

  /** Runs whatever is due first. */
  step(): void {
    if (this.nextNs === Infinity) return
    const entry = this.queue.pop()
    this.nowNs = Math.max(this.nowNs, entry?.atNs ?? 0)
    entry?.action?.()
  }

  /** Timers that are left stay, since module-level code may be waiting for one. Any that is overdue fires first. */
  startNextRequest(): void {
    const skippedMs = REQUEST_SPACING_MS * (1 + Math.floor(this.nowNs / NS_PER_MS / REQUEST_SPACING_MS))
    const left: Entry[] = []
    for (let entry = this.queue.pop(); entry; entry = this.queue.pop()) {
      if (entry.action) left.push(Object.assign(entry, { atNs: entry.atNs - skippedMs * NS_PER_MS }))
    }
    this.queue = new TinyQueue(left, earlierFirst)
    this.requestStartMs += skippedMs
    this.nowNs = 0
  }

  /** After code that could not be timed, so that its timers do not haunt the next. */
  clear(): void {
    this.queue = new TinyQueue<Entry>([], earlierFirst)
  }

  private add(atNs: number, isTimer: boolean, action: () => void): () => void {
    const entry: Entry = { atNs, isTimer, order: this.added++, action }
    this.queue.push(entry)
    return () => void (entry.action = undefined)
  }
}
