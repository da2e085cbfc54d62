import type { TimedToken, TimingRecord, U64 } from '../generated/timing-record.ts'
import {
  type Amount,
  charactersOf,
  countTokens,
  ESTIMATED_CHARACTERS_PER_TOKEN,
  type TokenCounts,
} from '../record/token-counts.ts'
import { Events } from './events.ts'
import { Script } from './script.ts'

/** All that a request gave, of every kind, at exact times. The metrics that need no screen come from this. */
export interface Output {
  atNs: ArrayLike<U64>
  /** By arrival: its length in characters. Absent where the record does not say. */
  lengths?: ArrayLike<number>
  firstTextNs: U64 | undefined
  /** N of tokens_per_second. */
  tokens: number
  /** Where decoding can first be timed, and how many tokens came after that. */
  decode: { fromNs: U64; tokens: number }
  /** The size of each kind of part. Absent for a simulated model, which writes only text. */
  characters?: { text: number | undefined; reasoning: number; tool: number }
  /** When parts came that show activity but are not the model's, such as a status message. */
  statusNs?: readonly number[]
  closeNs?: U64
}

/** The text that a reader sees, and when each piece of it existed. */
export interface Reply {
  script: Script
  /** One event for each piece of the script. */
  tokens: Events
}

export interface RecordedReply {
  output: Output
  /** Absent when the reader saw nothing, as with a lone tool call. */
  reply: Reply | undefined
  hasText: boolean
  isEstimate: boolean
}

/** Puts a record into the columns that the stages work on. */
export function readReply(record: TimingRecord, visibleReasoning = false): RecordedReply {
  const counts = countTokens(record, visibleReasoning)
  const { visible, visibleTokens, isEstimate } = counts
  const output = outputOf(record, counts)
  if (visible.length === 0) return { output, reply: undefined, hasText: false, isEstimate }

  const hasText = visible.every((token) => token.text !== undefined)
  const script = hasText
    ? new Script(
        visible.map((token) => token.text ?? ''),
        { tokenCount: visibleTokens },
      )
    : scriptWithoutText(visible, visibleTokens)
  const atNs = new Float64Array(visible.length)
  for (let i = 0; i < visible.length; i++) atNs[i] = Number(visible[i].elapsed_ns)
  return { output, reply: { script, tokens: new Events(atNs, script.ends, visible.length) }, hasText, isEstimate }
}

function outputOf(record: TimingRecord, { streamedTokens, summaryTokens, amounts }: TokenCounts): Output {
  const { tokens } = record
  const hasLengths = tokens.every((token) => charactersOf(token) !== undefined)
  const lengths = hasLengths ? tokens.map((token) => charactersOf(token) ?? 0) : undefined
  const sizeOf = ({ arrivals, characters }: Amount): number =>
    hasLengths ? characters : arrivals * ESTIMATED_CHARACTERS_PER_TOKEN
  const decoded = summaryTokens > 0 ? tokens.filter(({ kind }) => kind !== 'reasoning') : tokens
  return {
    atNs: tokens.map((token) => token.elapsed_ns),
    lengths,
    firstTextNs: tokens.find((token) => (token.kind ?? 'text') === 'text' && charactersOf(token) !== 0)?.elapsed_ns,
    tokens: streamedTokens,
    decode: decodeOf(decoded, streamedTokens - summaryTokens, hasLengths),
    characters: {
      text: hasLengths ? amounts.text.characters : undefined,
      reasoning: sizeOf(amounts.reasoning),
      tool: sizeOf(amounts.tool),
    },
    statusNs: record.status_ns ?? [],
    closeNs: record.total_ns,
  }
}

/** The tokens of the first chunk were decoded before it came, so they say nothing of the pace after it. */
function decodeOf(arrivals: readonly TimedToken[], tokens: number, hasLengths: boolean): Output['decode'] {
  const fromNs = arrivals[0].elapsed_ns
  const laterArrivals = arrivals.length - 1 - arrivals.findLastIndex(({ elapsed_ns }) => elapsed_ns === fromNs)
  if (!hasLengths || laterArrivals === 0) return { fromNs, tokens: tokens - 1 }
  let allCharacters = 0
  let laterCharacters = 0
  for (const arrival of arrivals) {
    const length = charactersOf(arrival) ?? 0
    allCharacters += length
    if (arrival.elapsed_ns > fromNs) laterCharacters += length
  }
  const byLength = allCharacters > 0 ? (tokens * laterCharacters) / allCharacters : 0
  const mostLater = tokens - (arrivals.length - laterArrivals)
  return { fromNs, tokens: Math.min(mostLater, Math.max(laterArrivals, byLength)) }
}

/** Placeholder text with the lengths and word ends that the record gives, so that policies can run on it. */
function scriptWithoutText(arrivals: readonly TimedToken[], tokenCount: number): Script {
  if (!arrivals.some((token) => token.word_boundary !== undefined)) {
    const pieces = arrivals.map(({ characters = 1 }) => 'a'.repeat(characters))
    return new Script(pieces, { tokenCount, hasWords: false })
  }
  const endsWord = ({ word_boundary, punctuation }: TimedToken): boolean =>
    word_boundary === true || punctuation === true
  const pieces = arrivals.map((token) => {
    const { characters = ESTIMATED_CHARACTERS_PER_TOKEN, punctuation, before_first_word } = token
    const ending = (punctuation ? '.' : '') + (endsWord(token) ? ' ' : '')
    return ending.padStart(characters, before_first_word ? '-' : 'a').slice(-characters)
  })
  const script = new Script(pieces, { tokenCount })
  for (const [i, token] of arrivals.slice(0, -1).entries()) script.words?.set(script.ends[i], endsWord(token))
  const wordless = arrivals.findLastIndex((token) => token.before_first_word)
  if (script.words) script.words.firstWordOffset = wordless < 0 ? 0 : script.ends[wordless]
  return script
}
