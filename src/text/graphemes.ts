// What a reader sees as one character can be many code points, as an emoji or a letter with its accent is.

/** Longer than any real grapheme. */
const MAX_GRAPHEME_CHARACTERS = 64
/** The end of an emoji or a flag, or what joins one to the next. */
const MAY_CONTINUE = /\u200d|\ufe0f|[\udc00-\udfff]/
/**
 * Latin, Greek, Cyrillic, kana, ideographs and their punctuation: no two of these are ever one grapheme. Knowing that
 * saves a call of the segmenter, which costs as much as all the other work for a token.
 */
const STAND_ALONE =
  /^[ -~\u00a0-\u02ff\u0370-\u0482\u2010-\u2027\u3000-\u3029\u3041-\u3096\u30a0-\u30ff\u3400-\u9fff\uff01-\uff5e]+$/

let segmenter: Intl.Segmenter | undefined

function graphemeAt(text: string, offset: number): Intl.SegmentData | undefined {
  segmenter ??= new Intl.Segmenter()
  return segmenter.segment(text).containing(offset)
}

/** The first offset from `cut` on that is not inside a grapheme. */
export function graphemeEnd(text: string, cut: number): number {
  if (STAND_ALONE.test(text.slice(cut - 1, cut + 1))) return cut
  const found = graphemeAt(text.slice(0, cut + MAX_GRAPHEME_CHARACTERS), cut - 1)
  return found ? found.index + found.segment.length : cut
}

/** The text's last grapheme, if more text may yet join it, and otherwise nothing. */
export function openGraphemeOf(text: string): string {
  if (!MAY_CONTINUE.test(text.slice(-1))) return ''
  return graphemeAt(text, text.length - 1)?.segment.slice(-MAX_GRAPHEME_CHARACTERS) ?? ''
}
