import { NS_PER_MS } from '../common/units.ts'
import { WordScanner } from '../text/word-scanner.ts'
import { ArrivalRate } from './arrival-rate.ts'
import { Beat } from './beat.ts'
import { definePolicy } from './define.ts'
import type { Policy, PolicyMachine, Waiting } from './policy.ts'

// The constants here and in its two parts come from a search of the simulator on seed 11. docs/production.md has the
// figures on another.

/** How much text is kept in reserve, as the time that the model takes to write it. */
const RESERVE = {
  /** It aims for this many words. */
  words: 5.5,
  /** But it takes no more than this time, plus this share of the model's lead over the reader. */
  leastNs: 22 * NS_PER_MS,
  leadShare: 0.55,
  /** On top of that comes the longest recent pause, this many times. */
  pauses: 1.6,
}
/** A reader who skims takes this long over a token. */
const READER_TOKEN_NS = 50 * NS_PER_MS
/** How hard one beat pulls the backlog towards that reserve. */
const GAIN = 0.3
/** A word's end is worth missing the right amount by this many beats of text. */
const WORD_END_BEATS = 8.7
/** What it costs to release a character that a later pause may need, against missing the right amount by one. */
const EMPTY_BEAT_WEIGHT = 1.1
/** A pause of this many beats is bridged without any care. */
const SAFE_BEATS = 3.6
/** A first token or burst that may be half a word waits only for the rest of that burst. */
const FIRST_BURST_WAIT_NS = 2.3 * NS_PER_MS

/** A longer arrival may hold several words. */
const MAX_TOKEN_CHARACTERS = 8
const CLUMP_CHARACTERS = 40

function reserveNs({ gaps, meanGapNs, pauseNs, wordNs }: ArrivalRate): number {
  // Holding text back is free only while the model is ahead of the reader.
  const leadNs = gaps > 0 ? gaps * Math.max(0, READER_TOKEN_NS - meanGapNs) : 0
  return Math.min(RESERVE.words * wordNs, RESERVE.leastNs + RESERVE.leadShare * leadNs) + RESERVE.pauses * pauseNs
}

/** A place where the text may be cut. */
interface Cut {
  offset: number
  isWordEnd: boolean
  arrivedNs: number
}

class PacedMachine implements PolicyMachine {
  readonly #maxWaitNs: number
  readonly #scanner = new WordScanner()
  readonly #rate = new ArrivalRate()
  readonly #beat = new Beat()
  #cuts: Cut[] = []
  #length = 0
  #wordEnd = 0
  /** Infinity until there is a first word, and then -Infinity, which makes a beat due at once. */
  #lastBeatNs = Infinity

  constructor(maxWaitMs: number) {
    this.#maxWaitNs = maxWaitMs * NS_PER_MS
  }

  onToken(text: string, waiting: Waiting, nowNs: number): number {
    if (waiting.tokens === 1) this.#cuts = []
    let words = 0
    // The scanner tells only of the last word in a piece, and a gateway may send a paragraph at once.
    const pieces = text.length > MAX_TOKEN_CHARACTERS ? (text.match(/.{1,4}/gsu) ?? []) : [text]
    for (const piece of pieces) words += this.#scan(piece, nowNs)
    if (this.#wordEnd < this.#length) this.#cuts.push({ offset: this.#length, isWordEnd: false, arrivedNs: nowNs })
    const isClump = text.length > CLUMP_CHARACTERS
    // The pause before a clump is the time that it took to write, so even a long one tells the pace.
    this.#rate.add(text.length, words, nowNs, this.#maxWaitNs * (isClump ? 2 : 1))
    if (!isClump && !this.#beat.isNeeded(this.#rate)) {
      this.#lastBeatNs = nowNs
      return waiting.length
    }
    // The first whole word leaves at once.
    if (this.#lastBeatNs === Infinity && this.#wordEnd > 0) this.#lastBeatNs = -Infinity
    if (this.#rate.gaps > 0) this.#beat.adjust(this.#rate)
    return 0
  }

  deadlineNs({ oldestNs }: Waiting): number {
    const isFirstBurst = this.#wordEnd === 0 && !(this.#rate.meanGapNs > FIRST_BURST_WAIT_NS)
    const longestWaitNs = isFirstBurst ? Math.min(this.#maxWaitNs, FIRST_BURST_WAIT_NS) : this.#maxWaitNs
    return Math.max(0, Math.min(this.#lastBeatNs + this.#beat.periodNs, oldestNs + longestWaitNs))
  }

  onDeadline(waiting: Waiting, nowNs: number): number {
    const rate = this.#rate
    const beatNs = this.#beat.periodNs
    this.#lastBeatNs = nowNs

    const beatLength = rate.charactersIn(beatNs)
    const reserve = rate.charactersIn(reserveNs(rate))
    const sent = this.#length - waiting.length
    const aim = sent + beatLength + GAIN * (waiting.length - reserve)
    // Past this offset, another such pause would leave beats empty.
    const safeOffset = this.#length - rate.charactersIn(rate.pauseNs - SAFE_BEATS * beatNs)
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

  /** Returns 1 if the piece completes a word, and otherwise 0. */
  #scan(piece: string, nowNs: number): number {
    const cuts = this.#cuts
    const scanner = this.#scanner
    scanner.push(piece)
    this.#length += piece.length
    const offset = this.#length - scanner.openLength
    if (offset <= this.#wordEnd) return 0
    this.#wordEnd = offset
    // A word's end is known only later, so it may lie before the ends of tokens that have come since.
    const at = cuts.findLastIndex((cut) => cut.offset < offset) + 1
    if (cuts[at]?.offset === offset) cuts[at].isWordEnd = true
    else cuts.splice(at, 0, { offset, isWordEnd: true, arrivedNs: cuts[at]?.arrivedNs ?? nowNs })
    return 1
  }
}

/**
 * A jitter buffer for text. A stream that paints evenly goes through untouched. Any other is released in whole words on
 * an even beat, faster as the backlog grows. Nothing is held for longer than `maxWaitMs` (default 500).
 */
export function paced(options?: { maxWaitMs?: number }): Policy {
  return definePolicy('paced', { maxWaitMs: 500 }, options, ({ maxWaitMs }) => new PacedMachine(maxWaitMs))
}
