import { createParser, type EventSourceMessage } from 'eventsource-parser'
import { isObject } from '../common/objects.ts'
import { msToNs } from '../common/units.ts'
import type { Json } from '../dialects/dialect.ts'
import { findDialect, recordOfPieces, type TimedPiece } from '../dialects/timed-pieces.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { type Importer, onlySummaries, refuse } from './importer.ts'

/** A HAR that Chrome's DevTools saved. It stamps each server-sent event. */
export const har: Importer = {
  recognises: ({ log }) => isObject(log) && Array.isArray(log.entries),

  read({ log }: Json, { note }) {
    const streams = [...log.entries.entries()].filter(([, entry]) => entry?._eventSourceMessages?.length > 0)
    if (streams.length === 0) {
      throw onlySummaries("the HAR has no timed events. Record it in Chrome's DevTools, with a reply sent as SSE")
    }
    const records = streams.flatMap(([index, entry]) => recordOf(entry, `log.entries[${index}]`) ?? [])
    if (records.length === 0) {
      throw onlySummaries(
        'no stream in the HAR is a reply in a built-in dialect. For your own format, use recordStream',
      )
    }
    const others = streams.length - records.length
    if (others > 0) note(`Streams in the HAR that hold no model's reply are left out (${others}).`)
    return records
  },
}

function recordOf(entry: Json, place: string): TimingRecord | undefined {
  const startMs = Date.parse(entry.startedDateTime)
  if (Number.isNaN(startMs)) throw refuse(`${place}.startedDateTime must be a date`)
  const messages: Json[] = entry._eventSourceMessages
  // A sanitised export strips each event's data, but keeps the whole body.
  const isStripped = messages.some((message) => typeof message?.data !== 'string')
  const events = isStripped ? eventsIn(entry.response?.content) : messages
  if (events.length !== messages.length) {
    throw onlySummaries(`${place} has times but no text. In DevTools, choose "Export HAR (with sensitive data)"`)
  }
  const pieces = messages.map((message, i): TimedPiece => {
    if (typeof message?.time !== 'number') throw refuse(`${place}._eventSourceMessages[${i}].time must be a number`)
    return { atNs: Math.max(0, msToNs(message.time * 1000 - startMs)), event: events[i].data, name: message.eventName }
  })
  const dialect = findDialect(pieces)
  return dialect && { started_at: new Date(startMs).toISOString(), ...recordOfPieces(pieces, dialect) }
}

function eventsIn(content: Json): EventSourceMessage[] {
  const events: EventSourceMessage[] = []
  if (typeof content?.text === 'string') createParser({ onEvent: (event) => events.push(event) }).feed(content.text)
  return events
}
