import type { TimedToken, TimingRecord } from '../generated/timing-record.ts'
import { msToNs } from '../common/units.ts'
import { HALF_A_CHARACTER } from './characters.ts'

/** An element's visible text at one paint. */
export interface Frame {
  atMs: number
  text: string
}

/** What a page showed of one reply. */
export interface Paints {
  /** One for each time that the text changed. */
  frames: Frame[]
  /** When the watching ended, since it began. */
  totalMs: number
  /** The selector matched an element at some time. */
  hasElement?: boolean
  /** In some frame the element held text that could not be seen. */
  wasHidden?: boolean
  /** The last click or key before the first frame. */
  inputMs?: number
  /** Why the reply could not be recorded. */
  error?: string
  /** Why its times may be wrong, as when the page was hidden. */
  untrusted?: string
}

/** Markup comes and goes while a reply is rendered, but its letters and digits stay. */
const LETTER = /[\p{L}\p{N}]/gu
const NOT_LETTERS = /[^\p{L}\p{N}]+/gu
/** A shorter match may be chance, as between "Thinking…" and "The". */
const ANCHOR_LETTERS = 8
/** The most that may trail the reply, such as a "Stop generating" label. */
const MAX_TRAILING_LETTERS = 32

/** The final text, cut where each frame had reached. A renderer may have rewritten the element on the way. */
export function recordFrom({ frames, totalMs, untrusted, ...paints }: Paints): TimingRecord {
  const error = paints.error ?? (frames.every(({ text }) => text.isWellFormed()) ? undefined : HALF_A_CHARACTER)
  const final = frames.at(-1)?.text ?? ''
  const letters = final.replaceAll(NOT_LETTERS, '')
  /** By count of letters: the offset in the final text where they end. */
  const ends = [0]
  for (const { 0: letter, index } of final.matchAll(LETTER)) {
    for (let i = 0; i < letter.length; i++) ends.push(index + letter.length)
  }
  const tokens: TimedToken[] = []
  let offset = 0
  let count = 0
  for (const { atMs, text } of frames) {
    let reached = text.length
    if (!final.startsWith(text)) {
      count = lettersShown(text.replaceAll(NOT_LETTERS, ''), letters, count)
      reached = ends[count] + (count > 0 ? marksShown(text, final.slice(ends[count], ends[count + 1])) : 0)
    }
    if (reached <= offset) continue
    tokens.push({ index: tokens.length, elapsed_ns: msToNs(atMs), text: final.slice(offset, reached) })
    offset = reached
    while (ends[count + 1] <= offset) count++
  }
  return {
    tokens,
    total_ns: msToNs(totalMs),
    painted: true,
    ...(error && { outcome: 'error', error, cause: error }),
    ...(untrusted && { untrusted }),
  }
}

/** How many of the final letters a frame shows, given that `known` were shown before. */
function lettersShown(shown: string, final: string, known: number): number {
  if (final.startsWith(shown)) return Math.max(known, shown.length)
  // Something on screen is not in the final text, such as a link's address. The last letters that are say how far it is.
  for (let end = shown.length; end >= Math.max(ANCHOR_LETTERS, shown.length - MAX_TRAILING_LETTERS); end--) {
    if (final.startsWith(shown.slice(0, end))) return Math.max(known, end)
    const at = final.indexOf(shown.slice(end - ANCHOR_LETTERS, end), known - ANCHOR_LETTERS)
    // The same letters far ahead are a later mention.
    if (at < 0 || at >= shown.length + MAX_TRAILING_LETTERS) continue
    // A placeholder may share a word with the reply, so one anchor is not enough for the first match.
    const isAllOfFrame = (): boolean => final.slice(0, shown.length + ANCHOR_LETTERS + 4).includes(shown)
    const isStartOfReply = (): boolean => shown.includes(final.slice(0, at + ANCHOR_LETTERS))
    if (known > 0 || isAllOfFrame() || isStartOfReply()) return at + ANCHOR_LETTERS
  }
  return known
}

/** How much of the punctuation and space that comes next in the final text follows the frame's last letter. */
function marksShown(text: string, next: string): number {
  const marks = text.slice(-16).split(LETTER).at(-1) ?? ''
  let count = 0
  for (const mark of marks) if (next.startsWith(mark, count)) count += mark.length
  return count
}

export function longestOf(frames: readonly Frame[]): string {
  return frames.reduce((longest, { text }) => (text.length > longest.length ? text : longest), '')
}
