import { WordBoundaries } from '../text/word-boundaries.ts'

export interface ScriptOptions {
  /**
   * Model tokens in all pieces together. A surplus is shared among them by length, and so is a count below one each.
   */
  tokenCount?: number
  /** For synthetic text, in place of UTF-8. */
  bytesPerCharacter?: number
  /** False where the pieces only stand in for unknown text. */
  hasWords?: boolean
}

/** What a reply says, without when: its pieces, and the lookups by offset that the stages and metrics share. */
export class Script {
  readonly pieces: readonly string[]
  readonly text: string
  /** By piece: the offset where it ends. */
  readonly ends: Int32Array
  /** By offset: the pieces that end at or before it. */
  readonly piecesDone: Int32Array
  /** By piece, and one more for the total: the model tokens before it. */
  readonly tokensBefore: Float64Array
  readonly words: WordBoundaries | undefined
  private readonly bytesPerCharacter: number
  private byteOffsets: Float64Array | undefined

  constructor(
    pieces: readonly string[],
    { tokenCount = pieces.length, bytesPerCharacter = 0, hasWords = true }: ScriptOptions = {},
  ) {
    const text = pieces.join('')
    const { ends, piecesDone, tokensBefore } = lookupsOf(pieces, text.length, tokenCount)
    this.pieces = pieces
    this.text = text
    this.ends = ends
    this.piecesDone = piecesDone
    this.tokensBefore = tokensBefore
    this.words = hasWords ? new WordBoundaries(text) : undefined
    this.bytesPerCharacter = bytesPerCharacter
  }

  /** Bytes on the wire of the text before `offset`. */
  bytesBefore(offset: number): number {
    if (this.bytesPerCharacter > 0) return offset * this.bytesPerCharacter
    this.byteOffsets ??= utf8Offsets(this.text)
    return this.byteOffsets[offset]
  }
}

function lookupsOf(
  pieces: readonly string[],
  length: number,
  tokenCount: number,
): Pick<Script, 'ends' | 'piecesDone' | 'tokensBefore'> {
  const ends = new Int32Array(pieces.length)
  const piecesDone = new Int32Array(length + 1)
  const tokensBefore = new Float64Array(pieces.length + 1)
  const surplusPerCharacter = (tokenCount - pieces.length) / (length || 1)
  let offset = 0
  for (let i = 0; i < pieces.length; i++) {
    for (const end = offset + pieces[i].length; offset < end; offset++) piecesDone[offset] = i
    ends[i] = offset
    tokensBefore[i + 1] =
      surplusPerCharacter < 0 ? (tokenCount * offset) / length : i + 1 + surplusPerCharacter * offset
  }
  piecesDone[offset] = pieces.length
  return { ends, piecesDone, tokensBefore }
}

function utf8Offsets(text: string): Float64Array {
  const offsets = new Float64Array(text.length + 1)
  for (let i = 0; i < text.length; i++) offsets[i + 1] = offsets[i] + utf8Bytes(text.charCodeAt(i))
  return offsets
}

function utf8Bytes(codeUnit: number): number {
  if (codeUnit < 0x80) return 1
  // Each half of a surrogate pair takes two of its four bytes.
  const isSurrogate = codeUnit >= 0xd800 && codeUnit < 0xe000
  return codeUnit < 0x800 || isSurrogate ? 2 : 3
}
