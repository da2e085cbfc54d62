// A page's timed messages: their replies, and what the page made of each.
import type { KnownTruth } from '../../analyze/analysis.ts'
import { msToNs } from '../../common/units.ts'
import type { TimingRecord } from '../../generated/timing-record.ts'
import type { RequestMetrics } from '../../metrics/catalogue.ts'
import { measureModelUse } from '../../metrics/measure.ts'
import { modelCallsOf } from '../../model/asked.ts'
import type { Conversation } from '../../model/conversation.ts'
import { modelUseOf, sentParts, storedCalls } from '../../model/delivered.ts'
import { forwardedCalls } from '../../model/forwarded.ts'
import type { StandIn } from '../../model/stand-in.ts'
import type { Reply } from '../../situations/harness.ts'
import { alignToSource } from '../../text/align-words.ts'
import { textOfKind } from '../../text/of-kind.ts'

/**
 * A default reply is over in 0.9 s: after its first tokens, each event carries several. The events keep the model's usual
 * pace, since a page that drowns in them would gain from a throttle.
 */
export const DEFAULT_REPLY = { tokens: 232, singleTokens: 8, tokensPerEvent: 8 }
/** A renderer drops some words, such as a link's address, and adds a few labels. */
const MIN_MATCHED_SHARE = 0.85
const MARKUP = /\*\*|```|^#+ /gm

export interface Timed {
  record: TimingRecord
  truth?: KnownTruth
  /** How much of the reply the page showed. */
  shown?: RequestMetrics
}

export function hurried(conversation: Conversation): Conversation {
  const { singleTokens, tokensPerEvent } = DEFAULT_REPLY
  const eventOf = (token: number): number =>
    token < singleTokens ? token : singleTokens + Math.floor((token - singleTokens) / tokensPerEvent)
  return {
    ...conversation,
    mainReply(request) {
      const { parts: tokens } = conversation.mainReply(request)
      const events = Map.groupBy(tokens, (_, i) => eventOf(i))
      return { parts: Array.from(events, ([event, own]) => ({ ...tokens[event], text: textOfKind(own, 'text') })) }
    },
  }
}

/** The paints as a record, which fails unless they show what the model sent. */
export function checkTimed(reply: Reply, standIn: StandIn, rewrites: boolean, noiseMs: number): Timed {
  const { record, text, sentNs, seen } = reply
  const failed = (cause: string): Timed => ({ record: { ...record, outcome: 'error', error: cause, cause } })
  if (record.error) return { record }
  if (standIn.calls.length === 0) return failed('no call of the stand-in model')
  if (record.tokens.length === 0) {
    return failed(`the reply's element ${seen?.wasHidden ? 'could not be seen' : 'never showed new text'}`)
  }

  const forwarded = forwardedCalls(standIn.calls, text)
  const parts = sentParts(forwarded).filter(({ kind }) => kind === 'text')
  const { tokens, missingWords, shownShare, knownShare } = alignToSource(textOfKind(parts, 'text'), record.tokens)
  if (!rewrites && !(Math.min(shownShare, knownShare) >= MIN_MATCHED_SHARE)) {
    const [shown, known] = [shownShare, knownShare].map((share) => Math.round(100 * share))
    return failed(
      `text lost or repeated: the page shows ${shown}% of the model's words, and ${known}% of the words on the page came from the model. If that is on purpose, declare it with rewrites: true.`,
    )
  }
  const use = modelUseOf(standIn.calls, forwarded, rewrites ? record.tokens : tokens, undefined, sentNs)
  return {
    record: { ...record, usage: { output_tokens: parts.length }, prompt_id: String(standIn.conversation.index) },
    truth: {
      metrics: measureModelUse({ ...use, noiseNs: msToNs(noiseMs) }),
      calls: storedCalls(standIn.calls, sentNs),
      modelCalls: modelCallsOf(standIn, forwarded),
    },
    shown: {
      words_missing: rewrites ? Number.NaN : missingWords,
      lines_shown: text.split('\n').filter((line) => line.trim()).length,
      markup_shown: text.match(MARKUP)?.length ?? 0,
      text_jump_px: seen?.jumpPx,
    },
  }
}
