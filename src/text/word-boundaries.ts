import { classOf, COMPLEX, JOINER, LETTER, segmentWords } from './characters.ts'

const UNKNOWN = 0
const INSIDE = 1
const BOUNDARY = 2

/**
 * Which offsets of a whole text are word boundaries: all but those strictly inside a non-blank word segment.
 * The segmenter is slow, so it is asked only where the neighbouring characters do not decide, and only once.
 */
export class WordBoundaries {
  private readonly text: string
  private readonly marks: Uint8Array
  private segments: Intl.Segments | undefined
  /** Text up to a greater offset holds a word. */
  firstWordOffset: number

  constructor(text: string) {
    this.text = text
    this.marks = new Uint8Array(text.length + 1)
    this.marks[0] = BOUNDARY
    this.marks[text.length] = BOUNDARY
    this.firstWordOffset = this.findFirstWord()
  }

  /** 1 at a boundary, else 0, so that callers can add it up without a branch. */
  at(offset: number): number {
    if (this.marks[offset] === UNKNOWN) this.marks[offset] = this.decide(offset)
    return this.marks[offset] - INSIDE
  }

  /** For placeholder text, where a record says what the real text had at this offset. */
  set(offset: number, isBoundary: boolean): void {
    this.marks[offset] = isBoundary ? BOUNDARY : INSIDE
  }

  /** How many of the first `length` offsets are boundaries. */
  count(offsets: Int32Array, length: number): number {
    let sum = 0
    for (let i = 0; i < length; i++) sum += this.at(offsets[i])
    return sum
  }

  private classAt(offset: number): number {
    return offset >= 0 && offset < this.text.length ? classOf(this.text.charCodeAt(offset)) : 0
  }

  private decide(offset: number): number {
    const before = this.classAt(offset - 1)
    const after = this.classAt(offset)
    if (before !== COMPLEX && after !== COMPLEX) {
      if (before < LETTER || after < LETTER) return BOUNDARY
      if (before === after) return before === LETTER ? INSIDE : BOUNDARY
      // A joiner with a space or a stop on its far side joins nothing.
      if (this.classAt(before === JOINER ? offset - 2 : offset + 1) < LETTER) return BOUNDARY
    }
    const found = this.segmented().containing(offset)
    return found && found.index < offset && found.segment.trim() ? INSIDE : BOUNDARY
  }

  private findFirstWord(): number {
    // Most replies start with a plain letter, which needs no segmenter.
    if (/^ ?[a-z\d]/i.test(this.text)) return this.text.startsWith(' ') ? 1 : 0
    for (const { isWordLike, index } of this.segmented()) if (isWordLike) return index
    return Infinity
  }

  private segmented(): Intl.Segments {
    this.segments ??= segmentWords(this.text)
    return this.segments
  }
}
