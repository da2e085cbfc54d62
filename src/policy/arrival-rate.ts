import { NS_PER_MS } from '../common/units.ts'

/** The model that is assumed at first, because a few arrivals may be one burst. It is worth this many of them. */
const USUAL = { arrivals: 8, gapNs: 24 * NS_PER_MS, characters: 4, words: 0.86 }
/** What each arrival leaves of the older ones' weight. */
const MEMORY = 0.995
/** A stream is even while its gaps differ by less than this time plus this share of a gap. */
const EVEN = { ns: 2.5 * NS_PER_MS, share: 0.21 }
/** Arrivals that are closer came in one burst. */
const BURST_NS = NS_PER_MS / 2

/** What the arrivals so far say of a stream's speed and evenness. */
export class ArrivalRate {
  /** How many gaps between arrivals there have been. */
  gaps = 0
  /** The longest recent gap. */
  pauseNs = 0
  /** The shortest gap so far. */
  shortestNs = Infinity
  isEven = true
  #totalNs = 0
  #lastNs = NaN
  // Sums in which older arrivals fade.
  #spanNs = USUAL.arrivals * USUAL.gapNs
  #characters = USUAL.arrivals * USUAL.characters
  #words = USUAL.arrivals * USUAL.words

  add(characters: number, words: number, nowNs: number, maxGapNs: number): void {
    const gapNs = nowNs - this.#lastNs
    this.#lastNs = nowNs
    // No reserve could bridge a longer pause, and it says nothing of the pace before and after it.
    if (!(gapNs < maxGapNs)) return
    this.#totalNs += gapNs
    this.gaps++
    this.#spanNs = MEMORY * this.#spanNs + gapNs + 1
    this.#characters = MEMORY * this.#characters + characters
    this.#words = MEMORY * this.#words + words
    this.pauseNs = Math.max(MEMORY * this.pauseNs, gapNs)
    this.shortestNs = Math.min(this.shortestNs, gapNs)
    const spreadNs = this.pauseNs - this.shortestNs
    this.isEven &&= this.shortestNs > BURST_NS && spreadNs < EVEN.ns + EVEN.share * this.shortestNs
  }

  /** Over the whole stream, with nothing assumed. NaN before the second arrival. */
  get meanGapNs(): number {
    return this.#totalNs / this.gaps
  }

  /** How long the model takes over a word. */
  get wordNs(): number {
    return this.#spanNs / this.#words
  }

  charactersIn(durationNs: number): number {
    return (durationNs * this.#characters) / this.#spanNs
  }
}
