import type { StoredTimeline } from '../../generated/results.ts'
import { readEvents, type StoredEvent } from '../../metrics/stored-timeline.ts'
import { standIn } from '../../text/stand-in.ts'
import type { Entry } from '../html/data.ts'
import { shorten } from './dom.ts'

/** One request that can be replayed. */
export interface Track {
  label: string
  entry: Entry
  means: Entry['means']
  timeline: StoredTimeline
}

export interface Reel extends Track {
  text: string
  paints: StoredEvent[]
  /** Pauses long enough to notice. */
  stalls: { fromMs: number; toMs: number }[]
}

export const STALL_MS = 240
export const COLOURS = ['var(--a)', 'var(--b)', 'var(--c)', 'var(--d)']

export function tracksOf(entry: Entry): Track[] {
  const { before } = entry
  const sides: [string, Entry['before']][] = before
    ? [
        ['baseline · ', before],
        ['current · ', entry],
      ]
    : [['', entry]]
  return (['typical', 'worst'] as const).flatMap((which) =>
    sides.flatMap(([side, data]) => {
      const timeline = data?.timelines?.[which]
      return timeline
        ? [
            {
              label: `${side}${which === 'worst' ? 'worst of ' : ''}${shorten(data.subject, 40)}`,
              entry,
              means: data.means,
              timeline,
            },
          ]
        : []
    }),
  )
}

export function reelOf(track: Track): Reel {
  const { text, painted } = track.timeline
  const paints = readEvents(painted)
  const gaps = paints.slice(1).map(({ atMs }, i) => ({ fromMs: paints[i].atMs, toMs: atMs }))
  // Synthetic tokens are all "abcd", which nobody can read as a stream.
  return {
    ...track,
    text: /^[a-d. ]+$/.test(text) ? standIn(text) : text,
    paints,
    stalls: gaps.filter(({ fromMs, toMs }) => toMs - fromMs >= STALL_MS),
  }
}

export function endMsOf({ paints }: Reel): number {
  return paints.at(-1)?.atMs ?? 0
}
