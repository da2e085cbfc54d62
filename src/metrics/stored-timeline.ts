import type { StoredTimeline } from '../generated/results.ts'
import type { Events } from '../pipeline/events.ts'
import { standIn } from '../text/stand-in.ts'
import { NS_PER_MS } from '../common/units.ts'
import type { RequestMetrics } from './catalogue.ts'
import type { Timeline } from './timeline.ts'

/** Longer replies are cut here, so that results and baselines stay small. */
const MAX_CHARACTERS = 16_000
/** Shown for each token of a record that has no text. */
const UNKNOWN_TOKEN = 'word '

/** A timeline in the compact form that results and baselines keep for replay. */
export function storeTimeline(
  request: number,
  { reply, sent, arrivals, paints }: Timeline,
  metrics: RequestMetrics,
  showsText: boolean,
): StoredTimeline {
  const { words } = reply.script
  const wholeText = words ? reply.script.text : UNKNOWN_TOKEN.repeat(reply.tokens.count)
  const text = wholeText.slice(0, MAX_CHARACTERS)
  const scale = words ? 1 : wholeText.length / reply.tokens.length
  /** Each event as `milliseconds:characters` since the one before it. A star marks one that ends inside a word. */
  const encode = ({ count, atNs, end }: Events, marksWords = false): string => {
    const steps: string[] = []
    for (let i = 0, lastMs = 0, lastOffset = 0; i < count && lastOffset < text.length; i++) {
      const ms = Math.min(Math.round(atNs[i] / NS_PER_MS), Number.MAX_SAFE_INTEGER)
      const offset = Math.min(Math.round(end[i] * scale), text.length)
      const isMidword = marksWords && words?.at(end[i]) === 0
      steps.push(`${ms - lastMs}:${offset - lastOffset}${isMidword ? '*' : ''}`)
      lastMs = ms
      lastOffset = offset
    }
    return steps.join(' ')
  }
  return {
    request,
    ...(words ? { spis_r: rounded(metrics.spis_r) } : { has_words: false }),
    lag_ms: rounded(metrics.lag_ms),
    ...(showsText && words ? { text } : { text: standIn(text), stand_in: true }),
    ...(sent && { generated: encode(reply.tokens), flushed: encode(sent) }),
    arrived: encode(arrivals ?? reply.tokens),
    painted: encode(paints, true),
  }
}

function rounded(value = 0): number {
  return Number(value.toFixed(2))
}

export interface StoredEvent {
  atMs: number
  /** The offset that the text had reached. */
  end: number
  isMidword: boolean
}

/** Reads one stage of a stored timeline. */
export function readEvents(code: string): StoredEvent[] {
  let atMs = 0
  let end = 0
  return Array.from(code.matchAll(/(?<!\d)(\d+):(\d+)(\*?)/g), ([, ms, characters, star]) => {
    atMs += Number(ms)
    end += Number(characters)
    return { atMs, end, isMidword: star !== '' }
  })
}
