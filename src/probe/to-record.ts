import { NS_PER_MS } from '../common/units.ts'
import type { Message } from '../dialects/dialect.ts'
import { describeEnding } from '../dialects/reply-reader.ts'
import type { TimedToken, TimingRecord } from '../generated/timing-record.ts'
import { withoutQuotes } from '../record/quotes.ts'
import { redact } from '../record/redact.ts'
import { findBuffering, serversIn } from './buffering.ts'
import type { Observation } from './exchange.ts'
import type { Target } from './target.ts'

const MAX_MESSAGE_CHARACTERS = 500

/** An observation as a record that holds no key. Its error quotes the prompt or the reply only with `includeText`. */
export function recordOf(
  seen: Observation,
  target: Target,
  messages: readonly Message[],
  includeText: boolean,
): TimingRecord {
  const { reader, ending, headers } = seen
  const tokens = withoutSecrets(reader.tokens, target)
  const servers = serversIn(headers)
  const record: TimingRecord = {
    started_at: new Date(performance.timeOrigin + seen.sentNs / NS_PER_MS).toISOString(),
    tokens,
    status_ns: reader.statusNs.length > 0 ? reader.statusNs : undefined,
    total_ns: seen.totalNs,
    outcome: ending.outcome,
    untrusted: seen.untrusted,
    usage: reader.counts,
    servers: servers.length > 0 ? servers : undefined,
  }
  if (ending.outcome === 'ok') {
    const response = {
      tokens,
      headers,
      clumps: seen.clumps.list,
      isDocument: reader.isDocument,
      hasEvents: target.dialect.framing !== 'text',
    }
    return { ...record, finding: tokens.length > 0 ? findBuffering(response) : undefined }
  }

  const privateTexts = [
    ...messages.map(({ content }) => content),
    ...target.bodyTexts,
    reader.tokens.map(({ text }) => text).join(''),
  ]
  const describe = (clean: (message: string) => string): string =>
    redact(
      describeEnding(ending, (message) => clean(redact(message, target.secrets)).slice(0, MAX_MESSAGE_CHARACTERS)),
      target.secrets,
    )
  const cause = describe((message) => withoutQuotes(message, privateTexts))
  return { ...record, cause, error: includeText ? describe((message) => message) : cause }
}

/** A key that is sent back in a reply may be spread over many tokens. */
function withoutSecrets(tokens: TimedToken[], { secrets, maskSecrets }: Target): TimedToken[] {
  if (secrets.length === 0) return tokens
  const text = tokens.map((token) => token.text).join('')
  const masked = maskSecrets(text)
  if (masked === text) return tokens
  let end = 0
  return tokens.map((token) => {
    const start = end
    end += token.text?.length ?? 0
    return { ...token, text: masked.slice(start, end) }
  })
}
