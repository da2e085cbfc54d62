import { classOf, COMPLEX, segmentWords, SPACE, STOP } from './characters.ts'

/** Context for the segmenter. Longer than any dictionary word; bounded, so that the scan stays linear. */
const MAX_CONTEXT_CHARACTERS = 48
const CLOSED = /[\s\p{P}]$/u
/** These may yet join the word before them to one after. */
const MAY_JOIN = /^[.,:;'"’·，；：．]$/

const JOINABLE = /[\w\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Hebr}]/u

const MAX_REMEMBERED = 20_000
/** The segmenter is slow, and the few characters that it is asked about come up again and again, as words do. */
const cuts = new Map<string, number>()

function rememberedCut(text: string): number {
  if (text.length > MAX_CONTEXT_CHARACTERS) return endOfCompleteWords(text)
  let cut = cuts.get(text)
  if (cut === undefined) {
    if (cuts.size === MAX_REMEMBERED) cuts.clear()
    cuts.set(text, (cut = endOfCompleteWords(text)))
  }
  return cut
}

/** The offset before the last word, which more text may yet continue. */
function endOfCompleteWords(text: string): number {
  const segments = segmentWords(text)
  const last = segments.containing(text.length - 1)
  if (!last) return 0
  let cut = last.index
  if (MAY_JOIN.test(last.segment) && JOINABLE.test(text[cut - 1] ?? '')) cut = segments.containing(cut - 1)?.index ?? 0
  else if (!last.isWordLike && CLOSED.test(last.segment)) cut = text.length
  return text.slice(0, cut).trim() ? cut : 0
}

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
    const cut = rememberedCut(text)
    this.openLength = cut > 0 ? text.length - cut : this.openLength + piece.length
    this.#context = text.slice(cut).slice(-MAX_CONTEXT_CHARACTERS)
    this.#hasInk = this.#context.trim() !== ''
    this.#isComplex = /[^ -~]/.test(this.#context)
  }
}
