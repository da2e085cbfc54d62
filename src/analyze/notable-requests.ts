import { EvenSample } from '../common/even-sample.ts'
import { NS_PER_MS } from '../common/units.ts'
import type { Result, StoredTimeline, WorstRequest } from '../generated/results.ts'
import type { RequestMetrics } from '../metrics/catalogue.ts'
import { storeTimeline } from '../metrics/stored-timeline.ts'
import type { Timeline } from '../metrics/timeline.ts'

const WORST_COUNT = 5
const MAX_SAMPLE = 16

export interface MeasuredRequest {
  /** Its position in the file. */
  request: number
  id: string | undefined
  metrics: RequestMetrics
  timeline: Timeline
  calls: StoredTimeline['calls']
}

/** Keeps the worst requests of a run and a typical one, in bounded memory. */
export class NotableRequests {
  private readonly worst: MeasuredRequest[] = []
  private readonly sample = new EvenSample<MeasuredRequest>(MAX_SAMPLE)

  offer(offered: MeasuredRequest): void {
    // The timeline's columns are reused, so those that stay are copied.
    const keep = (): MeasuredRequest => ({
      ...offered,
      timeline: { ...offered.timeline, paints: offered.timeline.paints.copy() },
    })
    this.sample.offer(keep)
    if (this.worst.length === WORST_COUNT && worstFirst(offered, this.worst[WORST_COUNT - 1]) >= 0) return
    this.worst.push(keep())
    this.worst.sort(worstFirst)
    this.worst.splice(WORST_COUNT)
  }

  fields(showsText: boolean): Pick<Result, 'worst_requests' | 'timelines'> {
    const { items } = this.sample
    if (items.length === 0) return {}
    const middle = items.toSorted(worstFirst)[items.length >> 1]
    const [typical, worst] = [middle, this.worst[0]].map(({ request, id, timeline, metrics, calls }) => ({
      ...storeTimeline(request, timeline, metrics, showsText),
      ...(id !== undefined && { id }),
      ...(calls && { calls }),
    }))
    return { worst_requests: this.worst.map(describe), timelines: { typical, worst } }
  }
}

/** By the score, or without text by the wait. */
function worstFirst({ metrics: a }: MeasuredRequest, { metrics: b }: MeasuredRequest): number {
  return Number(a.spis_r) - Number(b.spis_r) || Number(b.wait_ms) - Number(a.wait_ms)
}

function describe({ request, id, metrics, timeline: { paints, reply } }: MeasuredRequest): WorstRequest {
  const { count, atNs, end } = paints
  let stall = 0
  for (let i = 1; i < count - 1; i++) if (atNs[i + 1] - atNs[i] > atNs[stall + 1] - atNs[stall]) stall = i
  return {
    request,
    ...(id !== undefined && { id }),
    ...(Number.isFinite(metrics.spis_r) && { spis_r: metrics.spis_r }),
    first_paint_ms: atNs[0] / NS_PER_MS,
    stall_ms: metrics.gap_max_ms ?? 0,
    stall_at_ms: atNs[stall] / NS_PER_MS,
    stall_after_tokens: Math.round(reply.script.tokensBefore[reply.script.piecesDone[end[stall]]]),
  }
}
