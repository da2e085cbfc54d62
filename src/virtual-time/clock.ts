import TinyQueue from 'tinyqueue'
import { NS_PER_MS } from '../common/units.ts'
import type { Clock } from '../model/clock.ts'

export const EPOCH_MS = Date.UTC(2025, 0, 1)
/** Each request starts this long after the last, so that caches and rate limits treat it as a new visit. */
export const REQUEST_SPACING_MS = 3_600_000

interface Entry {
  atNs: number
  /** A token wins an exact tie with a timer, so it leaves with the flush of that instant. */
  isTimer: boolean
  order: number
  /** Undefined once it is called off. */
  action: (() => void) | undefined
  /** A timer can be cleared without our hearing of it. */
  isSet: (() => boolean) | undefined
}

function isPending({ action, isSet }: Entry): boolean {
  return action !== undefined && (isSet?.() ?? true)
}

function earlierFirst(a: Entry, b: Entry): number {
  return a.atNs - b.atNs || Number(a.isTimer) - Number(b.isTimer) || a.order - b.order
}

/** Virtual time. It moves only when it is stepped, straight to whatever is due next. */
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
    for (let entry = this.queue.peek(); entry; entry = this.queue.peek()) {
      if (isPending(entry)) return entry.atNs
      this.queue.pop()
    }
    return Infinity
  }

  at(atNs: number, action: () => void): () => void {
    return this.add(atNs, false, action)
  }

  /** For the code's own callbacks. */
  timerAt(atNs: number, action: () => void, isSet?: () => boolean): () => void {
    return this.add(atNs, true, action, isSet)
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
      if (isPending(entry)) left.push(Object.assign(entry, { atNs: entry.atNs - skippedMs * NS_PER_MS }))
    }
    this.queue = new TinyQueue(left, earlierFirst)
    this.requestStartMs += skippedMs
    this.nowNs = 0
  }

  /** After code that could not be timed, so that its timers do not fire in the next run. */
  clear(): void {
    this.queue = new TinyQueue<Entry>([], earlierFirst)
  }

  private add(atNs: number, isTimer: boolean, action: () => void, isSet?: () => boolean): () => void {
    const entry: Entry = { atNs, isTimer, order: this.added++, action, isSet }
    this.queue.push(entry)
    return () => void (entry.action = undefined)
  }
}
