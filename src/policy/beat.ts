import { NS_PER_MS, NS_PER_SECOND } from '../common/units.ts'
import type { ArrivalRate } from './arrival-rate.ts'

/** A beat of whole frames looks even on a 60 or 120 Hz screen, whatever its phase. */
const FRAME_NS = NS_PER_SECOND / 60
/** The beat of a fast stream. Two in each frame leave none empty, whatever the jitter. */
const DENSE_FRAMES = 0.5
/** A stream takes that beat when its gaps average less than the first, and leaves it past the second. */
const DENSE_GAPS = { enterNs: 9 * NS_PER_MS, leaveNs: 10.5 * NS_PER_MS }
/** More arrivals than this in quick succession are a fast model, and no burst. */
const LONGEST_BURST = 15
/** A change of beat shows, so the beat is settled within this many arrivals. */
const EARLY_ARRIVALS = 16
/** A word that takes 36 ms gets a beat of about three frames. */
const USUAL = { wordNs: 36 * NS_PER_MS, frames: 2.8 }
/** Text in every frame is a rhythm that shows after this few gaps. */
const QUICK_RHYTHM_GAPS = 4
const MAX_FRAMES = 8
/** Even arrivals between a frame and this far apart land on every second or third frame by turns, which shows. */
const SLOW_GAP_NS = 42 * NS_PER_MS

/** The beat grows more slowly than the time for a word, since a long pause between paints is felt too. */
const SLOWDOWN_EXPONENT = 0.57

function framesFor(wordNs: number): number {
  const frames = USUAL.frames * (wordNs / USUAL.wordNs) ** SLOWDOWN_EXPONENT
  return Math.max(1, Math.round(Math.min(MAX_FRAMES, frames)))
}

/** How often `paced` releases text. */
export class Beat {
  /** 0 until there is a beat. */
  #frames = 0
  #isSettled = false

  get periodNs(): number {
    return (this.#frames || Math.round(USUAL.frames)) * FRAME_NS
  }

  /** False for as long as the stream paints evenly by itself. */
  isNeeded({ isEven, meanGapNs, shortestNs, pauseNs }: ArrivalRate): boolean {
    const isAboutOnePerFrame = shortestNs > 0.6 * FRAME_NS && pauseNs < 1.2 * FRAME_NS
    const paintsEvenly = meanGapNs < FRAME_NS ? isEven || isAboutOnePerFrame : isEven && meanGapNs > SLOW_GAP_NS
    return this.#frames > 0 || !paintsEvenly
  }

  /** Slower words get a slower beat, so that most beats have a whole word to show. */
  adjust({ gaps, meanGapNs, wordNs }: ArrivalRate): void {
    if (this.#isSettled) return
    const isQuick = meanGapNs <= FRAME_NS
    if (this.#frames === 0 && gaps > (isQuick ? QUICK_RHYTHM_GAPS : EARLY_ARRIVALS)) {
      // The reader has seen a rhythm by now, so the beat takes it up.
      this.#frames = isQuick ? DENSE_FRAMES : Math.ceil(meanGapNs / FRAME_NS)
      this.#isSettled = true
    } else if (this.#frames === DENSE_FRAMES) {
      if (meanGapNs > DENSE_GAPS.leaveNs) this.#frames = framesFor(wordNs)
    } else if (gaps <= EARLY_ARRIVALS) {
      this.#frames = gaps > LONGEST_BURST && meanGapNs < DENSE_GAPS.enterNs ? DENSE_FRAMES : framesFor(wordNs)
    }
  }
}
