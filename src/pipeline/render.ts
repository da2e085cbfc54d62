import type { ScreenName, ScreenOptions } from '../generated/scenario.ts'
import { NS_PER_MS, NS_PER_SECOND } from '../common/units.ts'
import type { Events } from './events.ts'
import type { Random } from './random.ts'
import type { Script } from './script.ts'

export type Screen = Required<Omit<ScreenOptions, 'preset'>>

/** Ends the search for a frame at times too large for a double to count frames in. */
const MAX_DROPS = 10_000

const hz60: Screen = { fps: 60, dropProbability: 0, renderMsPerKb: 0 }

export const screens: Record<ScreenName, Screen> = {
  hz_60: hz60,
  hz_30: { ...hz60, fps: 30 },
  hz_120: { ...hz60, fps: 120 },
  janky: { ...hz60, dropProbability: 0.1 },
  slow_render: { ...hz60, renderMsPerKb: 50 },
}

/** Paints each arrival on the first frame at or after it, and writes one paint a frame to `out`. */
export function render(arrivals: Events, screen: Screen, phaseFraction: number, out: Events): Events {
  const frameNs = NS_PER_SECOND / screen.fps
  const framesPerNs = 1 / frameNs
  const phaseNs = Math.floor(phaseFraction * frameNs)
  out.reserve(arrivals.count)
  const { count, atNs, end } = arrivals
  const { atNs: outNs, end: outEnd } = out
  let paint = -1
  let lastFrame = -Infinity
  for (let i = 0; i < count; i++) {
    // Frame times are rounded, so half a nanosecond late is still on time.
    const frame = Math.ceil((atNs[i] - phaseNs - 0.5) * framesPerNs)
    paint += Number(frame > lastFrame)
    lastFrame = frame
    outNs[paint] = phaseNs + Math.floor(frame * frameNs + 0.5)
    outEnd[paint] = end[i]
  }
  out.count = paint + 1
  return out
}

/** Moves paints past dropped frames and the frames that rendering takes. Those that catch up with each other merge. */
export function delayPaints(paints: Events, screen: Screen, script: Script, random: Random): Events {
  const frameNs = NS_PER_SECOND / screen.fps
  const { count, atNs, end } = paints
  const salt = Math.floor(random() * 2 ** 32)
  const isDropped = (timeNs: number): boolean => scatter(salt + Math.floor(timeNs / frameNs)) < screen.dropProbability
  paints.count = 0
  for (let i = 0, freeNs = 0; i < count; i++) {
    let startNs = Math.max(atNs[i], freeNs)
    for (let n = 0; n < MAX_DROPS && isDropped(startNs); n++) startNs += frameNs
    while (i + 1 < count && atNs[i + 1] < startNs + frameNs / 2) i++
    // Work that fits in its own frame delays nothing.
    const costNs = (screen.renderMsPerKb * NS_PER_MS * script.bytesBefore(end[i])) / 1024
    const paintNs = startNs + Math.floor(costNs / frameNs) * frameNs
    paints.add(Math.round(paintNs), end[i])
    freeNs = paintNs + frameNs
  }
  return paints
}

/** Uniform on [0, 1) for each frame, by MurmurHash3's mixer, so that all policies lose the same frames. */
function scatter(frame: number): number {
  const once = Math.imul(frame ^ (frame >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32
}

/** For times that are paint times already: all that shares an instant is one paint. */
export function mergeInstants({ count, atNs, end }: Events, out: Events): Events {
  out.count = 0
  for (let i = 0; i < count; i++) if (i === count - 1 || atNs[i + 1] > atNs[i]) out.add(atNs[i], end[i])
  return out
}
