import { located, StreamfeelError } from '../common/error.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { readReply, type Reply, type ServerTimes } from '../pipeline/recorded.ts'
import { checkRecord, failureOf } from '../record/record.ts'
import { fingerprint } from '../text/fingerprint.ts'

export interface Trace {
  requests: { server: ServerTimes; reply: Reply }[]
  /** False when the workload must supply some request's word boundaries. */
  hasWords: boolean
  /** Some of it is real text. */
  hasText: boolean
  /** Of the content, so that a moved or reformatted file is the same scenario and an edited one is not. */
  fingerprint: string
  notes: string[]
}

/** The requests of a trace that can be replayed. */
export function prepareTrace(records: readonly TimingRecord[]): Trace {
  const requests: Trace['requests'] = []
  let isEstimate = false
  let hasText = false
  for (const [i, record] of records.entries()) {
    try {
      checkRecord(record)
    } catch (error) {
      throw located(error, `scenario.trace[${i}]`)
    }
    if (failureOf(record) !== undefined) continue
    const { server, reply, ...read } = readReply(record)
    if (reply) requests.push({ server, reply })
    isEstimate ||= read.isEstimate
    hasText ||= read.hasText
  }
  if (requests.length === 0)
    throw new StreamfeelError('bad_option', 'the trace has no successful request with visible text')

  const hasWords = requests.every(({ reply }) => reply.script.words)
  const leftOut = records.length - requests.length
  const notes = [
    !hasWords && 'The trace has no text, so the workload supplies the word boundaries.',
    leftOut > 0 && `${leftOut} of the trace's ${records.length} requests failed or showed no text, and are left out.`,
    isEstimate && 'Token counts are an estimate from text length: the trace has no usage.',
  ].filter((note) => note !== false)
  const contents = requests.map(
    ({ server, reply }) => `${server.tokens} ${reply.tokens.atNs.join()} ${JSON.stringify(reply.script.pieces)}`,
  )
  return { requests, hasWords, hasText, fingerprint: fingerprint(contents.map(fingerprint).join()), notes }
}
