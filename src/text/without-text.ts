import type { TimedToken } from '../generated/timing-record.ts'
import { textOfKind } from './of-kind.ts'
import { WordBoundaries } from './word-boundaries.ts'

/** The same arrivals with only what the score needs of their text: its length, and where words end. */
export function withoutText(tokens: readonly TimedToken[]): TimedToken[] {
  const readers = new Map<string, { words: WordBoundaries; offset: number }>()
  return tokens.map((token) => {
    const { index, elapsed_ns, kind, text } = token
    if (text === undefined) return token
    const bare: TimedToken = { index, elapsed_ns, characters: text.length }
    if (kind) bare.kind = kind
    if (kind === 'tool') return bare

    const lane = kind ?? 'text'
    const reader = readers.getOrInsertComputed(lane, () => ({
      words: new WordBoundaries(textOfKind(tokens, lane)),
      offset: 0,
    }))
    reader.offset += text.length
    bare.word_boundary = reader.words.at(reader.offset) === 1
    if (reader.offset <= reader.words.firstWordOffset) bare.before_first_word = true
    return bare
  })
}
