import type { TimedToken, TimingRecord } from '../generated/timing-record.ts'

/** Arrivals that average more than this cannot be single tokens. */
const MAX_CHARACTERS_PER_TOKEN = 8
const ESTIMATED_CHARACTERS_PER_TOKEN = 4

export interface TokenCounts {
  /** The arrivals that the reader sees. */
  visible: TimedToken[]
  /** Model tokens in the visible arrivals: at least one each. */
  visibleTokens: number
  /** N of tpot_ms: the tokens that were streamed, of any kind. */
  streamedTokens: number
  isEstimate: boolean
}

/** How many model tokens a record's arrivals stand for. */
export function countTokens({ tokens, usage }: TimingRecord, visibleReasoning = false): TokenCounts {
  const arrivals = { text: 0, reasoning: 0, tool: 0 }
  const visible: TimedToken[] = []
  let characters = 0
  let visibleCharacters = 0
  for (const token of tokens) {
    const { kind, text } = token
    const isText = kind === undefined || kind === 'text'
    if (!isText) arrivals[kind]++
    characters += text?.length ?? 0
    if (text !== '' && (isText || (visibleReasoning && kind === 'reasoning'))) {
      visible.push(token)
      visibleCharacters += text?.length ?? 0
    }
  }

  // Some servers report 0 for a count that they did not take.
  if (!usage?.output_tokens) {
    const estimate = (length: number, count: number): number =>
      length > MAX_CHARACTERS_PER_TOKEN * count ? length / ESTIMATED_CHARACTERS_PER_TOKEN : count
    const visibleTokens = estimate(visibleCharacters, visible.length)
    const streamedTokens = visibleTokens + estimate(characters - visibleCharacters, tokens.length - visible.length)
    return { visible, visibleTokens, streamedTokens, isEstimate: streamedTokens > tokens.length }
  }

  const reasoningTokens = usage.reasoning_tokens ?? 0
  // Some servers count reasoning apart. Then what is left would be far less than what arrived.
  const isApart = 2 * (usage.output_tokens - reasoningTokens) < tokens.length - arrivals.reasoning
  const outputTokens = usage.output_tokens + (isApart ? reasoningTokens : 0)
  const streamedTokens = Math.max(1, outputTokens - (arrivals.reasoning === 0 ? reasoningTokens : 0))
  const hiddenReasoning = visibleReasoning || arrivals.reasoning === 0 ? 0 : reasoningTokens
  // Usage does not say what tool calls took, nor always reasoning. Those get their share by text length.
  const isItemised = arrivals.tool === 0 && (visibleReasoning || arrivals.reasoning === 0 || reasoningTokens > 0)
  const share = characters > 0 ? visibleCharacters / characters : visible.length / tokens.length
  const visibleTokens = isItemised ? streamedTokens - hiddenReasoning : streamedTokens * share
  return { visible, visibleTokens: Math.max(visible.length, visibleTokens), streamedTokens, isEstimate: false }
}
