import { classOf, COMPLEX, SPACE, STOP } from './characters.ts'
import { endOfCompleteWords, MAX_CONTEXT_CHARACTERS } from './last-word.ts'

/** Finds complete words in text that comes in pieces. It knows only the past: a word ends when more text says so. */
export class WordScanner {
  /** Characters at the end of the text so far that are not known to be complete. */
  openLength = 0
  /** Ends with the end of the open text. */
  #context = ''
  /** The open text is more than white space, so it is worth a cut. */
  #hasInk = false
  /** The context needs the segmenter. */
  #isComplex = false

  push(piece: string): void {
    let cut = -1
    let hasInk = this.#hasInk
    let isComplex = this.#isComplex
    for (let i = 0; i < piece.length && !isComplex; i++) {
      const kind = classOf(piece.charCodeAt(i))
      isComplex = kind === COMPLEX
      hasInk ||= kind !== SPACE
      if (kind <= STOP && hasInk) {
        cut = i + 1
        hasInk = false
      }
    }
    if (isComplex) {
      this.#segment(piece)
      return
    }
    this.#hasInk = hasInk
    this.openLength = cut < 0 ? this.openLength + piece.length : piece.length - cut
    // One piece is context enough here: spaced scripts need no dictionary.
    this.#context = piece
  }

  /** The open text has left, so the space that closes it is not worth a flush of its own. */
  released(): void {
    this.#hasInk = false
  }

  #segment(piece: string): void {
    const text = (this.openLength > 0 ? this.#context.slice(-this.openLength) : '') + piece
    const cut = endOfCompleteWords(text)
    this.openLength = cut > 0 ? text.length - cut : this.openLength + piece.length
    this.#context = text.slice(cut).slice(-MAX_CONTEXT_CHARACTERS)
    this.#hasInk = this.#context.trim() !== ''
    this.#isComplex = /[^ -~]/.test(this.#context)
  }
}
