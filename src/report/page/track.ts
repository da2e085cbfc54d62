import type { StoredTimeline } from '../../generated/results.ts'
import { readEvents, type StoredEvent } from '../../metrics/stored-timeline.ts'
import { standIn } from '../../text/stand-in.ts'
import type { Entry, Side } from '../html/data.ts'

/** One request that can be replayed. */
export interface Track {
  label: string
  entry: Entry
  side: Side
  which: 'typical' | 'worst'
  timeline: StoredTimeline
}

/** A track with its paints decoded, ready to play. */
export interface Playback extends Track {
  text: string
  isStandIn: boolean
  hasWords: boolean
  paints: StoredEvent[]
  /** Pauses long enough to notice. */
  stalls: { fromMs: number; toMs: number }[]
}

export const NOTICED_PAUSE_MS = 240
export const COLOURS = ['var(--a)', 'var(--b)', 'var(--c)', 'var(--d)']
/** Synthetic tokens are all "abcd", which nobody can read as a stream. */
const SYNTHETIC_TEXT = /^[a-d. ]+$/

export function requestName({ id, request }: { id?: string; request: number }): string {
  return id ?? `request ${request}`
}

export function tracksOf(entry: Entry): Track[] {
  const sides = entry.before ? [entry.before, entry] : [entry]
  return (['typical', 'worst'] as const).flatMap((which) =>
    sides.flatMap((side) => {
      const timeline = side.timelines?.[which]
      const role = entry.before && (side === entry ? 'current' : 'baseline')
      const label = [role, which === 'worst' ? `worst of ${side.label}` : side.label].filter(Boolean).join(' · ')
      return timeline ? [{ label, entry, side, which, timeline }] : []
    }),
  )
}

export function playbackOf(track: Track): Playback {
  const { text, painted, stand_in: isStandIn = false } = track.timeline
  const paints = readEvents(painted)
  const gaps = paints.slice(1).map(({ atMs }, i) => ({ fromMs: paints[i].atMs, toMs: atMs }))
  const isSynthetic = SYNTHETIC_TEXT.test(text)
  return {
    ...track,
    text: isSynthetic ? standIn(text) : text,
    isStandIn: isStandIn || isSynthetic,
    hasWords: track.timeline.has_words ?? track.side.means.spis_r !== undefined,
    paints,
    stalls: gaps.filter(({ fromMs, toMs }) => toMs - fromMs >= NOTICED_PAUSE_MS),
  }
}

export function endMsOf({ paints }: Playback): number {
  return paints.at(-1)?.atMs ?? 0
}

/** Stored times are rounded, and half a millisecond must not move a paint into the next frame. */
export function lengthAt({ paints }: Playback, ms: number): number {
  return paints.findLast(({ atMs }) => atMs <= ms + 0.5)?.end ?? 0
}
