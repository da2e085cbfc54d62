import type { Events } from '../pipeline/events.ts'
import type { Reply } from '../pipeline/recorded.ts'
import type { WordBoundaries } from '../text/word-boundaries.ts'
import { NS_PER_MS, NS_PER_SECOND } from '../common/units.ts'
import { catalogue, metricIds, type RequestMetrics } from './catalogue.ts'
import { highPercentile } from './percentile.ts'
import { score, type ScoreInputs } from './score.ts'
import type { Timeline } from './timeline.ts'

export interface ReaderOptions {
  minInteractiveTokens: number
  readerTokensPerSecond: number
}

export const defaultReader: ReaderOptions = { minInteractiveTokens: 5, readerTokensPerSecond: 5 }

/** Those that need word boundaries are NaN without them. */
export type ReaderMetrics = ScoreInputs &
  Record<'gap_max_ms' | 'lag_ms' | 'lag_max_ms' | 'reader_wait_ms' | 'flushes' | 'spis' | 'spis_r', number>

export const DERIVED = metricIds.flatMap((id) => (catalogue[id].derive ? [{ id, derive: catalogue[id].derive }] : []))

let gapsNs = new Float64Array(1024)

/** What the reader saw. */
export function measureReader(timeline: Timeline, options: ReaderOptions): ReaderMetrics {
  return measureWords(measureTiming(timeline, options), timeline)
}

/** All that does not depend on the words. Each loop is over chunks, never tokens, which keeps a large matrix quick. */
export function measureTiming(timeline: Timeline, options: ReaderOptions): ReaderMetrics {
  const { reply, chunks } = timeline
  const { piecesDone, tokensBefore } = reply.script
  const { count, atNs: paintNs, end } = chunks
  const generatedNs = reply.tokens.atNs
  const tokens = tokensBefore[reply.tokens.count]
  const readNs = NS_PER_SECOND / options.readerTokensPerSecond
  const meanGapNs = count > 1 ? (paintNs[count - 1] - paintNs[0]) / (count - 1) : 0
  if (gapsNs.length < count) gapsNs = new Float64Array(2 * count)
  const gaps = gapsNs

  let maxGapNs = 0
  let squaresNs = 0
  for (let i = 1; i < count; i++) {
    const gapNs = paintNs[i] - paintNs[i - 1]
    gaps[i - 1] = gapNs
    if (gapNs > maxGapNs) maxGapNs = gapNs
    squaresNs += (gapNs - meanGapNs) * (gapNs - meanGapNs)
  }

  let paintSumNs = 0
  let maxLagNs = 0
  let waitNs = 0
  for (let i = 0, shown = 0; i < count; i++) {
    const done = piecesDone[end[i]]
    if (done === shown) continue
    // Of the tokens that a chunk completes, the first has waited longest.
    const atNs = paintNs[i]
    const before = tokensBefore[shown]
    paintSumNs += atNs * (tokensBefore[done] - before)
    if (atNs - generatedNs[shown] > maxLagNs) maxLagNs = atNs - generatedNs[shown]
    if (atNs - before * readNs > waitNs) waitNs = atNs - before * readNs
    shown = done
  }

  // Shared tokens are fractions, whose sum may fall a rounding error short.
  const wanted = Math.min(options.minInteractiveTokens, tokens) - 1e-9
  let interactive = 0
  while (interactive < count - 1 && tokensBefore[piecesDone[end[interactive]]] < wanted) interactive++

  return {
    tti_ms: paintNs[interactive] / NS_PER_MS,
    ttrc_ms: Number.NaN,
    gap_p95_ms: count > 1 ? highPercentile(gaps, count - 1, 0.95) / NS_PER_MS : 0,
    gap_max_ms: maxGapNs / NS_PER_MS,
    gap_cv: meanGapNs > 0 ? Math.sqrt(squaresNs / (count - 1)) / meanGapNs : 0,
    chunk_tokens: tokens / count,
    boundary_fraction: Number.NaN,
    midword_fraction: Number.NaN,
    lag_ms: Math.max(0, paintSumNs - generatedSumNs(reply)) / tokens / NS_PER_MS,
    lag_max_ms: maxLagNs / NS_PER_MS,
    reader_wait_ms: waitNs / NS_PER_MS,
    flushes: timeline.flushes,
    spis: Number.NaN,
    spis_r: Number.NaN,
  }
}

/** Fills in the rest of `metrics`. Those that need words stay NaN without them. */
export function measureWords(metrics: ReaderMetrics, timeline: Timeline, boundaryFraction?: number): ReaderMetrics {
  const { reply, releases, chunks } = timeline
  const { words } = reply.script
  const values: RequestMetrics = metrics
  for (const { id, derive } of DERIVED) values[id] = derive(timeline)
  if (!words) return metrics
  metrics.ttrc_ms = chunks.atNs[firstReadable(chunks, words)] / NS_PER_MS
  metrics.boundary_fraction = boundaryFraction ?? boundaryShare(releases, words)
  metrics.midword_fraction = 1 - words.count(chunks.end, chunks.count) / chunks.count
  const scores = score(metrics)
  metrics.spis = scores.spis
  metrics.spis_r = scores.spis_r
  return metrics
}

function generatedSumNs(reply: Reply): number {
  if (reply.generatedSumNs !== undefined) return reply.generatedSumNs
  const { tokensBefore } = reply.script
  const { count, atNs } = reply.tokens
  let sumNs = 0
  for (let i = 0; i < count; i++) sumNs += atNs[i] * (tokensBefore[i + 1] - tokensBefore[i])
  return (reply.generatedSumNs = sumNs)
}

function firstReadable({ count, end }: Events, words: WordBoundaries): number {
  let i = 0
  while (i < count - 1 && !(end[i] > words.firstWordOffset && words.at(end[i]))) i++
  return i
}

/** Events at one instant count as one. */
export function boundaryShare({ count, atNs, end }: Events, words: WordBoundaries): number {
  let instants = 1
  let onBoundary = words.at(end[count - 1])
  for (let i = 0; i < count - 1; i++) {
    if (atNs[i] === atNs[i + 1]) continue
    instants++
    onBoundary += words.at(end[i])
  }
  return onBoundary / instants
}
