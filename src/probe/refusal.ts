// Responses that are no reply, and what to tell the user about them.
import type { Dialect } from '../dialects/dialect.ts'
import { DESCRIBE_YOUR_FORMAT, looksLikeEvents } from '../dialects/index.ts'
import type { Ending } from '../dialects/reply-reader.ts'
import { describeError, tryParse } from '../dialects/server-error.ts'
import type { TimedToken } from '../generated/timing-record.ts'
import { textOfKind } from '../text/of-kind.ts'
import type { ResponseHeaders } from './buffering.ts'
import type { Target } from './target.ts'

const UNKNOWN_FIELD = /unsupported|not supported|unknown|unrecognized|unexpected|extra|not (?:permitted|allowed)/i

export function refusalOf(status: number, statusText: string, body: string, target: Target): Ending {
  const error = `HTTP ${status}`
  if (status < 400) {
    return {
      outcome: 'error',
      error: `${error}: the probe follows no redirect, so that a key stays with its host. Give the final URL`,
    }
  }
  const text = body.trim()
  const json = tryParse(text)
  const plainText = text.startsWith('<') ? '' : text
  const serverMessage = json === undefined ? plainText || statusText : describeError([json].flat()[0])
  const advice =
    status === 404
      ? `The URL must be the whole endpoint, such as ${target.dialect.path}`
      : fieldAdvice(serverMessage, target)
  return { outcome: 'error', error, serverMessage, advice }
}

/** For a server that refuses a field which the probe sends by default. */
function fieldAdvice(message: string, { maxTokens }: Target): string | undefined {
  if (!UNKNOWN_FIELD.test(message)) return undefined
  const changes: Record<string, unknown> = {}
  if (message.includes('stream_options')) changes.stream_options = null
  // The field that is refused comes first, and the one to use may follow.
  const [refused] = /max_(?:completion_)?tokens/.exec(message) ?? []
  if (refused) {
    Object.assign(changes, {
      [refused]: null,
      [refused === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens']: maxTokens,
    })
  }
  return Object.keys(changes).length > 0 ? `Add --body '${JSON.stringify(changes)}' (body, in code)` : undefined
}

/** Plain text has no way to mark an error, but a sign-in page, a JSON error or a stream of events is no prose. */
export function disguisedError(
  dialect: Dialect,
  headers: ResponseHeaders,
  tokens: readonly TimedToken[],
): Ending | undefined {
  if (dialect.framing !== 'text') return undefined
  const text = textOfKind(tokens, 'text')
  const isTyped = /html|json/.test(String(headers['content-type']))
  if (isTyped && /^\s*<(?:!doctype|html)/i.test(text)) return { outcome: 'error', error: 'the response is a web page' }
  const json = isTyped ? tryParse(text) : undefined
  if (json?.error) return { outcome: 'error', serverMessage: describeError(json) }
  if (!looksLikeEvents(text)) return undefined
  return { outcome: 'error', error: 'the response is SSE or NDJSON events, not text', advice: DESCRIBE_YOUR_FORMAT }
}

/** How long a 429 or 503 asks the client to wait, in seconds or until a date. */
export function retryAfterMs(status: number | undefined, headers: ResponseHeaders): number {
  const value = headers['retry-after']
  if ((status !== 429 && status !== 503) || typeof value !== 'string') return 0
  const waitMs = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : 1000 * Number(value)
  return waitMs > 0 ? waitMs : 0
}
