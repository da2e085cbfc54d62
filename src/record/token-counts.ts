import type { TimedToken, TimingRecord } from '../generated/timing-record.ts'

/** Arrivals that average more than this cannot be single tokens. */
const MAX_CHARACTERS_PER_TOKEN = 8
export const ESTIMATED_CHARACTERS_PER_TOKEN = 4

/** Arrivals of one kind, added up. */
export interface Amount {
  arrivals: number
  /** 0 where the record does not say. */
  characters: number
}

export interface TokenCounts {
  /** The arrivals that the reader sees. */
  visible: TimedToken[]
  /** Model tokens in the visible arrivals. */
  visibleTokens: number
  /** N of tpot_ms: the tokens that were streamed, of any kind. */
  streamedTokens: number
  /** The tokens of a summary that stands for longer reasoning, or 0. They were not decoded as they came. */
  summaryTokens: number
  amounts: Record<NonNullable<TimedToken['kind']>, Amount>
  isEstimate: boolean
}

/** The length of an arrival's text, whether or not the record keeps the text. */
export function charactersOf({ text, characters }: TimedToken): number | undefined {
  return text?.length ?? characters
}

/** How many model tokens a record's arrivals stand for. */
export function countTokens({ tokens, usage, painted }: TimingRecord, visibleReasoning = false): TokenCounts {
  const amounts = { text: noAmount(), reasoning: noAmount(), tool: noAmount() }
  const visible: TimedToken[] = []
  let visibleCharacters = 0
  for (const token of tokens) {
    const { kind } = token
    const isText = kind === undefined || kind === 'text'
    const amount = isText ? amounts.text : amounts[kind]
    const length = charactersOf(token)
    amount.arrivals++
    amount.characters += length ?? 0
    if (length !== 0 && (isText || (visibleReasoning && kind === 'reasoning'))) {
      visible.push(token)
      visibleCharacters += length ?? 0
    }
  }
  const { text, reasoning, tool } = amounts
  const characters = text.characters + reasoning.characters + tool.characters
  // A paint is no token: a typewriter makes several of one, and must not gain by that.
  const isPainted = painted === true && visibleCharacters > 0

  // Some servers report 0 for a count that they did not take.
  if (!usage?.output_tokens) {
    const estimate = (length: number, arrivals: number): number =>
      isPainted || length > MAX_CHARACTERS_PER_TOKEN * arrivals ? length / ESTIMATED_CHARACTERS_PER_TOKEN : arrivals
    const visibleTokens = estimate(visibleCharacters, visible.length)
    const streamedTokens = visibleTokens + estimate(characters - visibleCharacters, tokens.length - visible.length)
    const isEstimate = streamedTokens !== tokens.length
    return { visible, visibleTokens, streamedTokens, summaryTokens: 0, amounts, isEstimate }
  }

  const reasoningTokens = usage.reasoning_tokens ?? 0
  // Some servers count reasoning apart. Then what is left would be far less than what arrived.
  const isCountedApart = 2 * (usage.output_tokens - reasoningTokens) < tokens.length - reasoning.arrivals
  const answerTokens = usage.output_tokens - (isCountedApart ? 0 : reasoningTokens)
  const summaryTokens = summaryTokensOf(amounts, answerTokens, reasoningTokens)
  const streamedReasoning = reasoning.arrivals === 0 ? 0 : summaryTokens || reasoningTokens
  const streamedTokens = Math.max(1, answerTokens + streamedReasoning)

  // Usage does not say what tool calls took, nor always reasoning. Those get their share by text length.
  const isItemised = tool.arrivals === 0 && (visibleReasoning || reasoning.arrivals === 0 || reasoningTokens > 0)
  const visibleShare = characters > 0 ? visibleCharacters / characters : visible.length / tokens.length
  const counted = isItemised
    ? streamedTokens - (visibleReasoning ? 0 : streamedReasoning)
    : streamedTokens * visibleShare
  const visibleTokens = Math.max(isPainted ? 1 : visible.length, counted)
  return { visible, visibleTokens, streamedTokens, summaryTokens, amounts, isEstimate: false }
}

/** Reasoning that is far too short for its token count is a summary. Its size follows from the answer's density. */
function summaryTokensOf(amounts: TokenCounts['amounts'], answerTokens: number, reasoningTokens: number): number {
  const answerCharacters = amounts.text.characters + amounts.tool.characters
  if (amounts.reasoning.characters === 0 || answerCharacters === 0) return 0
  const tokens = Math.max(amounts.reasoning.arrivals, (amounts.reasoning.characters * answerTokens) / answerCharacters)
  return 2 * tokens < reasoningTokens ? tokens : 0
}

function noAmount(): Amount {
  return { arrivals: 0, characters: 0 }
}
