import { decodeEscapes } from './redact.ts'

const HIDDEN = '[text]'
/** Scripts without spaces count each character as a word. */
const WORD = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]|[\p{sc=Latn}\p{sc=Cyrl}\p{N}_]+|[\p{L}\p{M}]+/gu
/** Four words or more in quotation marks are somebody's text, such as a system prompt that we never saw. */
const QUOTED_PHRASE = /(?<!\w)(["'`“])(?:[^\s"'`”]+\s+){3,}[^"`”]*?(?:\1|”|$)(?!\w)/g

/** An error needs these to make sense, and alone they tell nothing of a prompt that has them too. */
const COMMON_WORDS = new Set(
  `a an the is are was be been has have had not no of to in on at for from by with and or but this that it you your
  can cannot could must does did do too please try again than more less only error failed invalid request requests
  response model server limit rate length context token tokens maximum long many found content message messages
  prompt input field required`.split(/\s+/),
)

/** An error's message without the words that it quotes from `privateTexts`, such as a prompt and its reply. */
export function withoutQuotes(message: string, privateTexts: readonly string[]): string {
  const privateWords = new Set(privateTexts.flatMap((text) => text.toLowerCase().match(WORD) ?? []))
  const text = decodeEscapes(message).replaceAll(QUOTED_PHRASE, HIDDEN)
  const words = [...text.matchAll(WORD)].filter(({ index }) => !text.startsWith(HIDDEN, index - 1))

  let shown = ''
  let copiedUntil = 0
  let isInQuote = false
  for (const { 0: word, index } of words) {
    const lowerCase = word.toLowerCase()
    const end = index + word.length
    // A quote that the server cut short ends in part of a word.
    const isCutShort: boolean = isInQuote && /^(?:\.\.|…|$)/.test(text.slice(end, end + 2))
    const isPrivate: boolean =
      isCutShort || (privateWords.has(lowerCase) && (isInQuote || !COMMON_WORDS.has(lowerCase)))
    if (isPrivate) {
      if (!isInQuote) shown += text.slice(copiedUntil, index) + HIDDEN
      copiedUntil = end
    }
    isInQuote = isPrivate
  }
  return shown + text.slice(copiedUntil)
}
