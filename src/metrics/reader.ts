import type { Events } from '../pipeline/events.ts'
import type { Reply } from '../pipeline/recorded.ts'
import type { WordBoundaries } from '../text/word-boundaries.ts'
import { NS_PER_MS, NS_PER_SECOND } from '../units.ts'
import { percentiles } from './percentile.ts'
import { score, type ScoreInputs } from './score.ts'

/** One request from generation to paint. Every subject ends in this. */
export interface Timeline {
  reply: Reply
  /** Only a simulation knows these two apart from the reply's own times. */
  sent?: Events
  arrivals?: Events
  /** What the last policy let go: the server's flushes, or a client policy's releases. */
  releases: Events
  chunks: Events
  flushes: number
  wireBytes: number
}

export interface ReaderOptions {
  minInteractiveTokens: number
  readerTokensPerSecond: number
}

export const defaultReader: ReaderOptions = { minInteractiveTokens: 5, readerTokensPerSecond: 5 }

/** Those that need word boundaries are NaN without them. */
export type ReaderMetrics = ScoreInputs &
  Record<
    'gap_max_ms' | 'lag_ms' | 'lag_max_ms' | 'reader_wait_ms' | 'flushes' | 'wire_bytes' | 'spis' | 'spis_r',
    number
  >

let gapsNs = new Float64Array(1024)

/** What the reader saw. Each loop is over chunks, never tokens, which is what keeps a large matrix quick. */
export function measureReader(timeline: Timeline, options: ReaderOptions): ReaderMetrics {
  const { reply, chunks } = timeline
  const { piecesDone, tokensBefore, words } = reply.script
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

  const metrics: ReaderMetrics = {
    tti_ms: paintNs[interactive] / NS_PER_MS,
    ttrc_ms: words ? paintNs[firstReadable(chunks, words)] / NS_PER_MS : Number.NaN,
    gap_p95_ms: count > 1 ? percentiles(gaps, count - 1, [0.95])[0] / NS_PER_MS : 0,
    gap_max_ms: maxGapNs / NS_PER_MS,
    gap_cv: meanGapNs > 0 ? Math.sqrt(squaresNs / (count - 1)) / meanGapNs : 0,
    chunk_tokens: tokens / count,
    boundary_fraction: words ? boundaryShare(timeline.releases, words) : Number.NaN,
    midword_fraction: words ? 1 - boundaryShare(chunks, words) : Number.NaN,
    lag_ms: Math.max(0, paintSumNs - generatedSumNs(reply)) / tokens / NS_PER_MS,
    lag_max_ms: maxLagNs / NS_PER_MS,
    reader_wait_ms: waitNs / NS_PER_MS,
    flushes: timeline.flushes,
    wire_bytes: timeline.wireBytes,
    spis: Number.NaN,
    spis_r: Number.NaN,
  }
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
function boundaryShare({ count, atNs, end }: Events, words: WordBoundaries): number {
  let instants = 1
  let onBoundary = words.at(end[count - 1])
  for (let i = 0; i < count - 1; i++) {
    if (atNs[i] === atNs[i + 1]) continue
    instants++
    onBoundary += words.at(end[i])
  }
  return onBoundary / instants
}
