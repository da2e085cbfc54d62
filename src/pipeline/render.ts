import type { ScreenName, ScreenOptions } from '../generated/scenario.ts'
import { NS_PER_SECOND } from '../units.ts'
import type { Events } from './events.ts'

export type Screen = Required<Omit<ScreenOptions, 'preset'>>

export const screens: Record<ScreenName, Screen> = {
  hz_60: { fps: 60 },
}

/** Paints each arrival on the first frame at or after it, and writes one chunk a frame to `out`. */
export function render(arrivals: Events, screen: Screen, phaseFraction: number, out: Events): Events {
  const frameNs = NS_PER_SECOND / screen.fps
  const phaseNs = Math.floor(phaseFraction * frameNs)
  out.reserve(arrivals.count)
  const { count, atNs, end } = arrivals
  const { atNs: outNs, end: outEnd } = out
  let chunk = -1
  let lastFrame = -Infinity
  for (let i = 0; i < count; i++) {
    // Frame times are rounded, so half a nanosecond late is still on time.
    const frame = Math.ceil((atNs[i] - phaseNs - 0.5) / frameNs)
    chunk += Number(frame > lastFrame)
    lastFrame = frame
    outNs[chunk] = phaseNs + Math.floor(frame * frameNs + 0.5)
    outEnd[chunk] = end[i]
  }
  out.count = chunk + 1
  return out
}

/** For times that are paint times already: all that shares an instant is one chunk. */
export function mergeInstants({ count, atNs, end }: Events, out: Events): Events {
  out.count = 0
  for (let i = 0; i < count; i++) if (i === count - 1 || atNs[i + 1] > atNs[i]) out.add(atNs[i], end[i])
  return out
}
