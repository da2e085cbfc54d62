import { segmentWords } from './characters.ts'

/** Context for the segmenter. Longer than any dictionary word; bounded, so that a scan stays linear. */
export const MAX_CONTEXT_CHARACTERS = 48

const CLOSED = /[\s\p{P}]$/u
/** These may yet join the word before them to one after, as in "don't". */
const MAY_JOIN = /^[.,:;'"’·，；：．]$/
const JOINABLE = /[\w\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Hebr}]/u
/** One Chinese or Japanese token in ten ends so, and then no word is open. */
const ENDS_A_PHRASE = /[。、！？]$|[\u4e00-\u9fff][，；：]$/

const MAX_REMEMBERED = 20_000
/** One call of the segmenter costs more than all the other work for a token, and its short questions come up again. */
const remembered = new Map<string, number>()

/** The offset before the text's last word, which more text may yet continue. 0 if no word is complete. */
export function endOfCompleteWords(text: string): number {
  if (ENDS_A_PHRASE.test(text)) return text.length
  if (text.length > MAX_CONTEXT_CHARACTERS) return askSegmenter(text)
  let end = remembered.get(text)
  if (end === undefined) {
    if (remembered.size === MAX_REMEMBERED) remembered.clear()
    end = askSegmenter(text)
    remembered.set(text, end)
  }
  return end
}

function askSegmenter(text: string): number {
  const segments = segmentWords(text)
  const last = segments.containing(text.length - 1)
  if (!last) return 0
  let end = last.index
  if (!last.isWordLike) {
    const mayJoin = MAY_JOIN.test(last.segment) && JOINABLE.test(text[end - 1] ?? '')
    if (mayJoin) end = segments.containing(end - 1)?.index ?? 0
    else if (CLOSED.test(last.segment)) end = text.length
  }
  return text.slice(0, end).trim() ? end : 0
}
