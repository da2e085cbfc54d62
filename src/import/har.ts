import { createParser, type EventSourceMessage } from 'eventsource-parser'
import { isObject } from '../common/objects.ts'
import { msToNs } from '../common/units.ts'
import type { Dialect, Json } from '../dialects/dialect.ts'
import type { Ending } from '../dialects/reply-reader.ts'
import { findDialect, recordOfPieces, type TimedPiece } from '../dialects/timed-pieces.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { type Importer, onlySummaries, refuse } from './importer.ts'

/** One request in the HAR. */
interface Exchange {
  entry: Json
  place: string
  address: string
  hasEvents: boolean
  /** Undefined where the export has the events' times but not their text. */
  pieces: TimedPiece[] | undefined
  /** Undefined where the events are no model's reply. */
  dialect: Dialect | undefined
}

/** A part of a path that is a number, or is long and has a digit: the id of a chat, as a rule. */
const ID_IN_PATH = /(?<=\/)(?:\d+|(?=[\w-]*\d)[\w-]{8,})(?=\/|$)/g

/**
 * A HAR that Chrome's DevTools saved. It stamps each server-sent event. A request that failed has none, so the chat's
 * requests are told by their address: any at which a model's reply came.
 */
export const har: Importer = {
  recognises: ({ log }) => isObject(log) && Array.isArray(log.entries),

  read({ log }: Json, { note }) {
    const exchanges: Exchange[] = log.entries.map(exchangeOf)
    const dialectsByAddress = new Map(
      exchanges.flatMap(({ address, dialect }) => (dialect ? [[address, dialect]] : [])),
    )
    if (dialectsByAddress.size === 0) throw onlySummaries(whyNoReplies(exchanges))

    const records: TimingRecord[] = []
    let leftOut = 0
    for (const { entry, place, address, hasEvents, pieces = [], dialect: own } of exchanges) {
      const ending = endingOf(entry.response)
      const dialect = own ?? (ending && dialectsByAddress.get(address))
      if (dialect) {
        const started_at = new Date(startMsOf(entry, place)).toISOString()
        records.push({ started_at, ...recordOfPieces(pieces, dialect, ending) })
      } else if (hasEvents || dialectsByAddress.has(address)) leftOut++
    }
    if (leftOut > 0) note(`Requests in the HAR that hold no timed reply of a model are left out (${leftOut}).`)
    return records
  },
}

function exchangeOf(entry: Json, index: number): Exchange {
  const place = `log.entries[${index}]`
  if (!isObject(entry)) throw refuse(`${place} must be an object`)
  const { request, _eventSourceMessages: messages }: Json = entry
  const [url] = String(request?.url).split('?')
  const hasEvents = Array.isArray(messages) && messages.length > 0
  const pieces = hasEvents ? piecesOf(entry, place) : []
  const dialect = hasEvents && pieces ? findDialect(pieces) : undefined
  return { entry, place, address: `${request?.method} ${url.replaceAll(ID_IN_PATH, '*')}`, hasEvents, pieces, dialect }
}

function whyNoReplies(exchanges: readonly Exchange[]): string {
  const stripped = exchanges.find(({ pieces }) => !pieces)
  if (stripped) return `${stripped.place} has times but no text. In DevTools, choose "Export HAR (with sensitive data)"`
  return exchanges.some(({ hasEvents }) => hasEvents)
    ? 'no stream in the HAR is a reply in a built-in dialect. For your own format, use recordStream'
    : "the HAR has no timed events. Record it in Chrome's DevTools, with a reply sent as SSE"
}

/** How the browser saw the request fail, if it did. */
function endingOf(response: Json): Ending | undefined {
  if (response?.status >= 400) return { outcome: 'error', error: `HTTP ${Number(response.status)}` }
  const [error] = /^net::ERR_\w+/.exec(response?._error) ?? []
  if (error === undefined) return undefined
  // The page itself gave the request up, as it does for Stop.
  if (error === 'net::ERR_ABORTED') return { outcome: 'cancelled' }
  return { outcome: response.status > 0 ? 'truncated' : 'error', error }
}

function startMsOf(entry: Json, place: string): number {
  const startMs = Date.parse(entry.startedDateTime)
  if (Number.isNaN(startMs)) throw refuse(`${place}.startedDateTime must be a date`)
  return startMs
}

function piecesOf(entry: Json, place: string): TimedPiece[] | undefined {
  const startMs = startMsOf(entry, place)
  const messages: Json[] = entry._eventSourceMessages
  // A sanitised export strips each event's data, but keeps the body of a request that ran to its end.
  const isStripped = messages.some((message) => typeof message?.data !== 'string')
  const events = isStripped ? eventsIn(entry.response?.content) : messages
  if (events.length !== messages.length) return undefined
  return messages.map((message, i): TimedPiece => {
    if (typeof message?.time !== 'number') throw refuse(`${place}._eventSourceMessages[${i}].time must be a number`)
    return { atNs: Math.max(0, msToNs(message.time * 1000 - startMs)), event: events[i].data, name: message.eventName }
  })
}

function eventsIn(content: Json): EventSourceMessage[] {
  const events: EventSourceMessage[] = []
  if (typeof content?.text === 'string') createParser({ onEvent: (event) => events.push(event) }).feed(content.text)
  return events
}
