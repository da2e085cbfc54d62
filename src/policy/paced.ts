import { WordScanner } from '../text/word-scanner.ts'
import { NS_PER_MS, NS_PER_SECOND } from '../common/units.ts'
import { definePolicy } from './define.ts'
import type { Policy, PolicyMachine, Waiting } from './policy.ts'

// The constants come from a search of the simulator on seed 11. docs/production.md has the figures on others.

/** A beat of whole frames looks even on a 60 or 120 Hz screen, whatever its phase. */
const FRAME_NS = NS_PER_SECOND / 60
/** The model that is assumed at first, and how many arrivals that guess is worth. */
const USUAL_TOKEN_NS = 24 * NS_PER_MS
const USUAL_ARRIVALS = 5
const USUAL_BEAT_FRAMES = 3.7
/** What each arrival leaves of the older ones' weight. */
const MEMORY = 0.985
/** Arrivals that average more hold several tokens. */
const CHARACTERS_PER_TOKEN = 5
/** Text is kept in reserve for the longest recent pause and this many beats more. */
const RESERVE_BEATS = 2.5
/** The share of the distance to that reserve which one beat makes up. */
const GAIN = 0.65
/** A word's end is worth missing the right amount by this many beats of text. */
const WORD_END_BEATS = 3.6
const EMPTY_BEAT_WEIGHT = 2

/** A place where the text may be cut. */
interface Cut {
  offset: number
  isWordEnd: boolean
  arrivedNs: number
}

class PacedMachine implements PolicyMachine {
  readonly #maxWaitNs: number
  readonly #scanner = new WordScanner()
  #cuts: Cut[] = []
  #length = 0
  #wordEnd = 0
  #lastNs = NaN
  #gapNs = 0
  // Fading sums over the arrivals.
  #spanNs = USUAL_ARRIVALS * USUAL_TOKEN_NS
  #arrivals = USUAL_ARRIVALS
  #characters = USUAL_ARRIVALS * 4
  #pauseNs = 0
  #beatFrames = 0
  #lastBeatNs = Infinity

  constructor(maxWaitMs: number) {
    this.#maxWaitNs = maxWaitMs * NS_PER_MS
  }

  onToken(text: string, waiting: Waiting, nowNs: number): number {
    if (waiting.tokens === 1) this.#cuts = []
    // The scanner tells only of the last word in a piece, and a gateway may send a paragraph at once.
    for (const piece of text.length > 8 ? (text.match(/.{1,4}/gsu) ?? []) : [text]) this.#scan(piece, nowNs)
    if (this.#wordEnd < this.#length) this.#cuts.push({ offset: this.#length, isWordEnd: false, arrivedNs: nowNs })
    if (nowNs >= this.#lastNs) {
      const gapNs = (this.#gapNs = Math.min(nowNs - this.#lastNs, this.#maxWaitNs))
      this.#spanNs = MEMORY * this.#spanNs + gapNs + 1
      this.#arrivals = MEMORY * this.#arrivals + 1
      this.#characters = MEMORY * this.#characters + text.length
      this.#pauseNs = Math.max(MEMORY * this.#pauseNs, gapNs)
    }
    this.#lastNs = nowNs
    // The first whole word leaves at once.
    if (this.#lastBeatNs === Infinity && this.#wordEnd > 0) this.#lastBeatNs = -Infinity
    return 0
  }

  deadlineNs({ oldestNs }: Waiting): number {
    return Math.max(0, Math.min(this.#lastBeatNs + this.#beatNs(), oldestNs + this.#maxWaitNs))
  }

  onDeadline(waiting: Waiting, nowNs: number): number {
    const beatNs = this.#beatNs()
    this.#lastBeatNs = nowNs

    const beatLength = (beatNs * this.#characters) / this.#spanNs
    const reserve = beatLength * (RESERVE_BEATS + this.#pauseNs / beatNs)
    const sent = this.#length - waiting.length
    const aim = sent + beatLength + GAIN * (waiting.length - reserve)
    // Past this offset, another such pause would leave a beat empty.
    const safeOffset = this.#length - beatLength * (this.#pauseNs / beatNs - 1.3)
    const costOf = ({ offset, isWordEnd }: Cut): number =>
      Math.abs(offset - aim) +
      EMPTY_BEAT_WEIGHT * Math.max(0, offset - safeOffset) +
      (isWordEnd ? 0 : WORD_END_BEATS * beatLength)
    // Text that would be overdue by the next beat leaves with this one.
    const overdueNs = nowNs + beatNs - this.#maxWaitNs
    const cut = this.#cuts.reduce((best, next) =>
      best.offset <= sent || next.arrivedNs < overdueNs || costOf(next) < costOf(best) ? next : best,
    )
    this.#cuts = this.#cuts.filter(({ offset }) => offset > cut.offset)
    return cut.offset - sent
  }

  /** A faster model gets a quicker beat, so that paints stay small. A change of beat shows, so it is made late. */
  #beatNs(): number {
    const tokenNs = this.#spanNs / Math.max(this.#arrivals, this.#characters / CHARACTERS_PER_TOKEN)
    const frames = USUAL_BEAT_FRAMES * Math.sqrt(tokenNs / USUAL_TOKEN_NS)
    if (Math.abs(frames - this.#beatFrames) >= 1) this.#beatFrames = Math.round(frames)
    // Where there is text for every frame, two beats in each leave none empty, whatever the jitter.
    const isDense = this.#beatFrames <= 2 || (this.#gapNs > 2 * NS_PER_MS && this.#pauseNs < FRAME_NS / 2)
    return (isDense ? 0.5 : this.#beatFrames) * FRAME_NS
  }

  #scan(piece: string, nowNs: number): void {
    const cuts = this.#cuts
    const scanner = this.#scanner
    scanner.push(piece)
    const offset = (this.#length += piece.length) - scanner.openLength
    if (offset <= this.#wordEnd) return
    this.#wordEnd = offset
    // A word's end is known only later, so it may lie before the ends of tokens that have come since.
    const at = cuts.findLastIndex((cut) => cut.offset < offset) + 1
    if (cuts[at]?.offset === offset) cuts[at].isWordEnd = true
    else cuts.splice(at, 0, { offset, isWordEnd: true, arrivedNs: cuts[at]?.arrivedNs ?? nowNs })
  }
}

/**
 * A jitter buffer for text. It estimates the arrival rate, releases words on an even beat, speeds up as its backlog
 * grows, and holds nothing for longer than `maxWaitMs` (default 500). It cuts a word only to keep the beat.
 */
export function paced(options?: { maxWaitMs?: number }): Policy {
  return definePolicy('paced', { maxWaitMs: 500 }, options, ({ maxWaitMs }) => new PacedMachine(maxWaitMs))
}
