import type { TimingRecord } from '../generated/timing-record.ts'
import { redact } from './redact.ts'

/** What can be told of an error without showing text that it may have quoted. */
const KINDS = new RegExp(
  [
    String.raw`(?:HTTP|status|status code|Error code)[ :=]+[1-5]\d\d`,
    String.raw`[A-Z][A-Za-z]{2,40}(?:Error|Exception)`,
    String.raw`E(?:CONN[A-Z]+|TIMEDOUT|PIPE|NOTFOUND|AI_AGAIN|HOSTUNREACH)`,
    String.raw`(?:invalid_request|rate_limit|overloaded|authentication|permission|server|api)_error`,
    'Bad (?:Request|Gateway)|Unauthorized|Forbidden|Not Found|Too Many Requests|Internal Server Error',
    'Service Unavailable|Gateway Timeout|[Rr]ate[ _]limit|[Cc]ontext[ _](?:length|window)|[Cc]ontent[ _](?:filter|policy)',
    '[Tt]imed out|[Tt]imeout|[Oo]verloaded|[Oo]ut of memory|[Qq]uota|[Cc]onnection (?:reset|refused|closed|was lost)',
    'no end signal|without its end signal|no token came|no response',
  ]
    .map((pattern) => String.raw`\b(?:${pattern})\b`)
    .join('|'),
  'g',
)
const MAX_KINDS = 3

/** Whether the record lacks a whole reply. A cancelled one does too, though it is not counted as a failure. */
export function hasFailed({ outcome = 'ok', tokens }: TimingRecord): boolean {
  return outcome !== 'ok' || tokens.length === 0
}

/** The kind of another program's error, such as `HTTP 429, rate limit`. Its text can quote the request. */
export function kindOfError(text: string): string | undefined {
  // A traceback ends with its cause.
  return [...new Set(text.match(KINDS))].slice(-MAX_KINDS).join(', ') || undefined
}

/** Why a request failed. Unless `includeText` is set, it holds nothing of a prompt or a reply. */
export function describeFailedRequest({ outcome = 'ok', error, cause }: TimingRecord, includeText: boolean): string {
  const safeCause = cause ?? (error && (kindOfError(error) ?? 'its message is shown with includeText (--include-text)'))
  const why = redact((includeText ? (error ?? cause) : safeCause) ?? '')
  if (outcome === 'ok') return why || 'the reply is empty'
  return why ? `${outcome}: ${why}` : outcome
}

/** Why a request failed, in place of what it would have given. */
export interface Failure {
  failure: string
}
