import { classOf, LETTER, SPACE } from './characters.ts'

/** These need a space after them, which "3.14" and "a.b" lack. */
const STOPS = '.!?…'
/** These end a sentence by themselves. */
const FULL_STOPS = '。！？।؟'

/** Finds the ends of sentences in text that comes in pieces. */
export class SentenceScanner {
  #isAfterStop = false

  /** Whether this piece completes a sentence. */
  push(piece: string): boolean {
    let hasEnded = false
    for (let i = 0; i < piece.length; i++) {
      const kind = classOf(piece.charCodeAt(i))
      if (kind === SPACE || kind === LETTER) {
        hasEnded ||= kind === SPACE && this.#isAfterStop
        this.#isAfterStop = false
      } else if (STOPS.includes(piece[i])) this.#isAfterStop = true
      else hasEnded ||= FULL_STOPS.includes(piece[i])
    }
    return hasEnded
  }
}
