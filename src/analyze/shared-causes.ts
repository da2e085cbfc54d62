// Faults that show only in how requests line up with each other. Times are wall-clock milliseconds.
import { median } from '../common/averages.ts'
import type { Cause } from './cures.ts'

interface Stall {
  fromMs: number
  toMs: number
  /** Arrivals before it. */
  position: number
}

export interface StreamSpan {
  sentMs: number
  firstMs: number
  lastMs: number
  stalls: Stall[]
}

export interface SharedFinding {
  cause: Cause
  evidence: string
  count: number
  of: number
}

/** A shorter wait spoils nothing. */
const NOTICED_MS = 100
/** Arrivals this close together left the server together. */
const SAME_INSTANT_MS = 4
const MAX_STALLS_KEPT = 8
const MIN_STREAMS = 3

/** Pauses that a reader notices, and that are far longer than the stream's usual one. */
export function stallsOf(timesMs: readonly number[]): Stall[] {
  const pauses = timesMs
    .slice(1)
    .map((toMs, i) => ({ fromMs: timesMs[i], toMs, position: i + 1 }))
    .filter(({ fromMs, toMs }) => toMs - fromMs > SAME_INSTANT_MS)
  const limitMs = Math.max(NOTICED_MS, 4 * median(pauses.map(({ fromMs, toMs }) => toMs - fromMs)))
  return pauses.filter(({ fromMs, toMs }) => toMs - fromMs > limitMs).slice(0, MAX_STALLS_KEPT)
}

/** A server with N slots never streams to more than N at once, and a request that finds them taken starts late. */
export function findQueueing(spans: readonly StreamSpan[]): SharedFinding | undefined {
  if (!(median(spans.map(({ firstMs, lastMs }) => lastMs - firstMs)) > NOTICED_MS)) return undefined
  const streamingAt = (ms: number): number =>
    spans.filter((span) => span.firstMs <= ms && ms < span.lastMs - SAME_INSTANT_MS).length
  const slots = Math.max(...spans.map(({ firstMs }) => streamingAt(firstMs)))
  const inOrder = spans.toSorted((a, b) => a.sentMs - b.sentMs)
  const { queued = [], served = [] } = Object.groupBy(inOrder, ({ sentMs }, i) =>
    inOrder.slice(0, i).filter(({ lastMs }) => lastMs > sentMs).length >= slots ? 'queued' : 'served',
  )
  const [queuedMs, servedMs] = [queued, served].map((group) =>
    Math.round(median(group.map((span) => span.firstMs - span.sentMs))),
  )
  if (!(queuedMs > 1.5 * servedMs + NOTICED_MS)) return undefined
  const evidence = `the first token takes ${servedMs} ms with up to ${slots} in flight, and ${queuedMs} ms with more`
  return { cause: 'queueing', evidence, count: queued.length, of: spans.length }
}

/** When every stream that is running pauses at the same moment, the cause is in the server and not in the replies. */
export function findSharedStalls(spans: readonly StreamSpan[]): SharedFinding | undefined {
  const shared = spans.flatMap((span) => span.stalls.find((stall) => isShared(stall, spans)) ?? [])
  // Replies that all pause at the same token are following one script.
  if (new Set(shared.map(({ position }) => position)).size < 2) return undefined
  const pauseMs = Math.round(median(shared.map(({ fromMs, toMs }) => toMs - fromMs)))
  const evidence = `the streams pause at the same moments, for about ${pauseMs} ms`
  return { cause: 'shared_stalls', evidence, count: shared.length, of: spans.length }
}

function isShared({ fromMs, toMs }: Stall, spans: readonly StreamSpan[]): boolean {
  const middleMs = (fromMs + toMs) / 2
  const running = spans.filter(({ firstMs, lastMs }) => firstMs < middleMs && middleMs < lastMs)
  const endsWithIt = (other: Stall): boolean =>
    other.fromMs < middleMs && Math.abs(other.toMs - toMs) < (toMs - fromMs) / 4
  const stalled = running.filter(({ stalls }) => stalls.some(endsWithIt))
  return stalled.length >= MIN_STREAMS && stalled.length >= 0.8 * running.length
}
