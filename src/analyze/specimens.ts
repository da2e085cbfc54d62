import type { Result, WorstRequest } from '../generated/results.ts'
import type { ReaderMetrics } from '../metrics/reader.ts'
import type { Timeline } from '../metrics/timeline.ts'
import { score } from '../metrics/score.ts'
import { storeTimeline } from '../metrics/stored-timeline.ts'
import { NS_PER_MS } from '../common/units.ts'

const WORST_COUNT = 5
const MAX_SAMPLE = 16

interface Specimen {
  request: number
  id: string | undefined
  rank: number
  metrics: ReaderMetrics
  timeline: Timeline
}

/** Keeps the worst requests of a run and an even sample of it, in bounded memory. */
export class Specimens {
  private readonly worst: Specimen[] = []
  private sample: Specimen[] = []
  private stride = 1
  private seen = 0

  /** The timeline's columns are reused, so those that stay are copied. */
  offer(request: number, id: string | undefined, metrics: ReaderMetrics, timeline: Timeline): void {
    // Without text, rank as if every paint ended on a word.
    const rank = Number.isNaN(metrics.spis_r) ? score({ ...metrics, boundary_fraction: 1 }).spis : metrics.spis_r
    const isWorst = rank < (this.worst[WORST_COUNT - 1]?.rank ?? Infinity)
    const isSampled = this.seen++ % this.stride === 0
    if (!isWorst && !isSampled) return
    const specimen = { request, id, rank, metrics, timeline: { ...timeline, chunks: timeline.chunks.copy() } }
    if (isWorst) {
      this.worst.push(specimen)
      this.worst.sort((a, b) => a.rank - b.rank)
      this.worst.splice(WORST_COUNT)
    }
    if (isSampled && this.sample.push(specimen) === MAX_SAMPLE) {
      this.sample = this.sample.filter((_, i) => i % 2 === 0)
      this.stride *= 2
    }
  }

  fields(showsText: boolean): Pick<Result, 'worst_requests' | 'timelines'> {
    if (this.seen === 0) return {}
    const middle = this.sample.toSorted((a, b) => a.rank - b.rank)[this.sample.length >> 1]
    const [typical, worst] = [middle, this.worst[0]].map(({ request, timeline }) =>
      storeTimeline(request, timeline, showsText),
    )
    return { worst_requests: this.worst.map(describe), timelines: { typical, worst } }
  }
}

function describe({ request, id, metrics, timeline: { chunks, reply } }: Specimen): WorstRequest {
  const { count, atNs, end } = chunks
  let stall = 0
  for (let i = 1; i < count - 1; i++) if (atNs[i + 1] - atNs[i] > atNs[stall + 1] - atNs[stall]) stall = i
  return {
    request,
    ...(id !== undefined && { id }),
    ...(!Number.isNaN(metrics.spis_r) && { spis_r: metrics.spis_r }),
    first_paint_ms: atNs[0] / NS_PER_MS,
    stall_ms: metrics.gap_max_ms,
    stall_at_ms: atNs[stall] / NS_PER_MS,
    stall_after_tokens: Math.round(reply.script.tokensBefore[reply.script.piecesDone[end[stall]]]),
  }
}
