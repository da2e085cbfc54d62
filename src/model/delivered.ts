// Compares what came out of a subject with what the stand-in model really sent.
import { sumOf } from '../common/averages.ts'
import { NS_PER_MS } from '../common/units.ts'
import type { PartKind } from '../dialects/dialect.ts'
import type { StoredTimeline } from '../generated/results.ts'
import type { TimedToken } from '../generated/timing-record.ts'
import type { ModelUse } from '../metrics/model-use.ts'
import { textOfKind } from '../text/of-kind.ts'
import type { Call } from './call.ts'
import type { Part } from './conversation.ts'

const EXCERPT_CHARACTERS = 24

/** The parts of these calls, at the times they could be read, counted from `startNs`. */
export function sentParts(calls: readonly Call[], startNs = 0): Part[] {
  return calls.flatMap(({ sent }) =>
    sent.filter(({ text }) => text).map((part) => ({ ...part, atNs: part.atNs - startNs })),
  )
}

/** Where the output first departs from what it should be, or undefined when they are equal. */
export function firstDifference(
  expected: string,
  actual: string,
  showsText: boolean,
  what = 'text',
): string | undefined {
  if (expected === actual) return undefined
  let offset = 0
  while (expected[offset] === actual[offset]) offset++
  let fault = `${what} is lost, repeated or altered`
  if (offset === actual.length) fault = `the end of the ${what} is lost`
  if (offset === expected.length) fault = `${what} is added at the end`
  const place = `${fault}, at offset ${offset} of ${expected.length}`
  if (!showsText) return `${place}. Set includeText to see the recorded text around it.`
  const excerpt = (text: string): string =>
    JSON.stringify(text.slice(Math.max(0, offset - EXCERPT_CHARACTERS), offset + EXCERPT_CHARACTERS))
  return `${place}:\n  expected ${excerpt(expected)}\n  received ${excerpt(actual)}`
}

/**
 * Declares that a subject changes text on purpose. A function from the whole input to the whole output still catches
 * lost text.
 */
export type Rewrites = boolean | ((input: string) => string)

/** Why the text that came out is wrong, or undefined when it is right. */
export function textFault(
  sent: string,
  received: string,
  rewrites: Rewrites | undefined,
  showsText: boolean,
): string | undefined {
  if (rewrites === true) return undefined
  if (rewrites) return firstDifference(rewrites(sent), received, showsText)
  const difference = firstDifference(sent, received, showsText)
  return (
    difference &&
    `${difference}\nIf that is on purpose, declare it with rewrites: a function from the model's text to yours, or true to check nothing.`
  )
}

/** Each sent part's delay until its last character came out. Where the lengths differ, it goes by proportion. */
function lagsOfKind(sent: readonly Part[], tokens: readonly TimedToken[], wanted: PartKind): number[] {
  const parts = sent.filter(({ kind }) => kind === wanted)
  const arrivals = tokens.filter(({ kind = 'text' }) => kind === wanted)
  const lengthOf = (list: readonly { text?: string }[]): number => sumOf(list, ({ text = '' }) => text.length)
  const sentLength = lengthOf(parts)
  const receivedLength = lengthOf(arrivals)
  if (receivedLength === 0) return []
  // A tool's name comes before its arguments, so those are matched from their end.
  const offsetOf = (sentOffset: number): number =>
    wanted === 'tool'
      ? receivedLength - (sentLength - sentOffset)
      : Math.round((sentOffset * receivedLength) / sentLength)
  let sentOffset = 0
  let arrival = 0
  let reached = arrivals[0].text?.length ?? 0
  return parts.map(({ text, atNs }) => {
    sentOffset += text.length
    const offset = offsetOf(sentOffset)
    while (reached < offset && arrival < arrivals.length - 1) {
      arrival++
      reached += arrivals[arrival].text?.length ?? 0
    }
    return Math.max(0, Number(arrivals[arrival].elapsed_ns) - atNs)
  })
}

/** NaN when the model sent none. A tool's name comes out too, so more than all counts as all. */
function shareOfKind(sent: readonly Part[], tokens: readonly TimedToken[], kind: PartKind): number {
  return Math.min(1, textOfKind(tokens, kind).length / (textOfKind(sent, kind).length || NaN))
}

/** How a request that was sent at `startNs` used the model. */
export function modelUseOf(
  calls: readonly Call[],
  forwarded: readonly Call[],
  tokens: readonly TimedToken[],
  closeNs: number | undefined,
  startNs = 0,
): ModelUse {
  const sent = sentParts(forwarded, startNs)
  return {
    calls: calls.map((call) => ({
      startNs: call.startNs - startNs,
      endNs: (call.endNs ?? call.startNs) - startNs,
      isMain: forwarded.includes(call),
      promptTokens: call.hasFailed ? 0 : call.request.inputTokens,
    })),
    lagsNs: (['reasoning', 'text', 'tool'] as const).flatMap((kind) => lagsOfKind(sent, tokens, kind)),
    closeNs,
    shares: { reasoning: shareOfKind(sent, tokens, 'reasoning'), tool: shareOfKind(sent, tokens, 'tool') },
  }
}

/** The calls as a report's timeline shows them. */
export function storedCalls(calls: readonly Call[], startNs = 0): StoredTimeline['calls'] {
  const toMs = (atNs: number): number => Math.round((atNs - startNs) / NS_PER_MS)
  return calls.map((call) => {
    const { parts, tools } = call.completion
    const kinds = [...new Set(parts.map(({ kind, tool = 0 }) => (kind === 'tool' ? `tool ${tools[tool].name}` : kind)))]
    return {
      start_ms: toMs(call.startNs),
      end_ms: toMs(call.endNs ?? call.startNs),
      title: (call.isMain ? kinds.join(', ') : 'side call') + (call.hasFailed ? ', failed' : ''),
    }
  })
}
