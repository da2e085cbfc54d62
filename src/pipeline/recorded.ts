import type { TimingRecord, U64 } from '../generated/timing-record.ts'
import { countTokens } from '../record/token-counts.ts'
import { Events } from './events.ts'
import { Script } from './script.ts'
import { syntheticToken } from './workload.ts'

/** What the server metrics need of a request: tokens of every kind, at exact times. */
export interface ServerTimes {
  atNs: ArrayLike<U64>
  firstTextNs: U64 | undefined
  /** N of tpot_ms. */
  tokens: number
}

export interface Reply {
  script: Script
  /** One event for each piece of the script. */
  tokens: Events
  /** The sum of all tokens' times, kept here because every policy's lag needs it. */
  generatedSumNs?: number
}

export interface RecordedReply {
  server: ServerTimes
  /** Absent when the reader saw nothing, as with a lone tool call. */
  reply: Reply | undefined
  hasText: boolean
  isEstimate: boolean
}

/** Puts a record into the columns that the stages work on. */
export function readReply(record: TimingRecord, visibleReasoning = false): RecordedReply {
  const { visible, visibleTokens, streamedTokens, isEstimate } = countTokens(record, visibleReasoning)
  const firstText = record.tokens.find(({ kind = 'text', text }) => kind === 'text' && text !== '')
  const server = {
    atNs: record.tokens.map((token) => token.elapsed_ns),
    firstTextNs: firstText?.elapsed_ns,
    tokens: streamedTokens,
  }
  if (visible.length === 0) return { server, reply: undefined, hasText: false, isEstimate }

  const hasText = visible.every((token) => token.text !== undefined)
  const hasFlags = !hasText && visible.some((token) => token.word_boundary !== undefined)
  const pieces = visible.map((token) => {
    if (hasText) return token.text ?? ''
    return hasFlags ? syntheticToken(token.word_boundary ?? false, token.punctuation ?? false) : 'x'
  })
  const script = new Script(pieces, { tokenCount: visibleTokens, hasWords: hasText || hasFlags })
  const atNs = new Float64Array(visible.length)
  for (let i = 0; i < visible.length; i++) atNs[i] = Number(visible[i].elapsed_ns)
  return { server, reply: { script, tokens: new Events(atNs, script.ends, visible.length) }, hasText, isEstimate }
}
