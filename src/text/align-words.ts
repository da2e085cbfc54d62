import type { TimedToken } from '../generated/timing-record.ts'

/** Scripts without spaces count each character as a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}])[\p{L}\p{N}])+/gu
/** A renderer leaves out at most this many words in a row, as in a link's address. */
const MAX_SKIPPED_WORDS = 24

interface Word {
  text: string
  start: number
}

export interface Alignment {
  /** The paints, each with the part of the source that it completed. */
  tokens: TimedToken[]
  /** How many of the source's words were not shown. */
  missingWords: number
  /** The share of the source's words that were shown, and the share of the shown words that are the source's. */
  shownShare: number
  knownShare: number
}

function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({ text: word, start: index }))
}

/** Finds which part of the source each paint showed, although a renderer has dropped markup and added labels. */
export function alignToSource(source: string, paints: readonly TimedToken[]): Alignment {
  const [sourceWords, shownWords] = [source, paints.map(({ text }) => text).join('')].map(wordsOf)
  const matches: { shown: Word; sourceStart: number }[] = []
  let next = 0
  for (const [i, shown] of shownWords.entries()) {
    // A word that is not the very next one must be followed by the right one too, or a label could match by chance.
    const isMatch = (skipped: number): boolean =>
      sourceWords[next + skipped]?.text === shown.text &&
      (skipped === 0 || sourceWords[next + skipped + 1]?.text === shownWords[i + 1]?.text)
    let skipped = 0
    while (skipped <= MAX_SKIPPED_WORDS && !isMatch(skipped)) skipped++
    if (skipped > MAX_SKIPPED_WORDS) continue
    matches.push({ shown, sourceStart: sourceWords[next + skipped].start })
    next += skipped + 1
  }

  const tokens: TimedToken[] = []
  let shownOffset = 0
  let sourceOffset = 0
  let match = 0
  for (const [i, { elapsed_ns, text = '' }] of paints.entries()) {
    shownOffset += text.length
    while (match < matches.length && matches[match].shown.start + matches[match].shown.text.length <= shownOffset) {
      match++
    }
    // Markup is never painted, so what lies before the next word counts as shown with the last.
    const upcoming = matches.at(match)
    const intoWord = Math.max(0, shownOffset - (upcoming?.shown.start ?? 0))
    const reached = upcoming && i < paints.length - 1 ? upcoming.sourceStart + intoWord : source.length
    if (reached <= sourceOffset) continue
    tokens.push({ index: tokens.length, elapsed_ns, text: source.slice(sourceOffset, reached) })
    sourceOffset = reached
  }
  return {
    tokens,
    missingWords: sourceWords.length - matches.length,
    shownShare: matches.length / sourceWords.length,
    knownShare: matches.length / shownWords.length,
  }
}

/** The distinct words of a text, without case, numbers and the shortest ones. */
export function wordsIn(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/\p{L}{3,}/gu))
}
