/** What Unicode word segmentation makes of a character, for the scripts where its neighbour decides. */
export const SPACE = 0
/** Never part of a word. */
export const STOP = 1
export const LETTER = 2
/** Joins letters or digits on both sides of it, as in "don't" and "3.14". */
export const JOINER = 3
/** Only the segmenter knows: combining marks, emoji, and scripts that write no spaces. */
export const COMPLEX = 4

/** Combining marks start here. */
const SIMPLE_CODES = 0x300

const classes = /* @__PURE__ */ Uint8Array.from({ length: SIMPLE_CODES }, (_, code) => {
  const character = String.fromCharCode(code)
  if (/[\t\n\r ]/.test(character)) return SPACE
  if (/[\wÀ-ÖØ-öø-ʯ]/.test(character)) return LETTER
  if (/[.,:;']/.test(character)) return JOINER
  return /[!#-~]/.test(character) ? STOP : COMPLEX
})

export function classOf(code: number): number {
  return code < SIMPLE_CODES ? classes[code] : COMPLEX
}

let segmenter: Intl.Segmenter | undefined

export function segmentWords(text: string): Intl.Segments {
  // A fixed locale, so that results do not depend on the machine's.
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' })
  return segmenter.segment(text)
}

export const HALF_A_CHARACTER =
  'half of a character was painted, which shows as a broken glyph. Cut text by code points or graphemes, not by UTF-16 units'
