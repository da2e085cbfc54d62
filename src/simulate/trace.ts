import { badOption, located } from '../common/error.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { readReply, type Reply, type Output } from '../pipeline/recorded.ts'
import { hasFailed } from '../record/failure.ts'
import { checkRecord } from '../record/record.ts'
import { countTokens } from '../record/token-counts.ts'
import { fingerprint } from '../text/fingerprint.ts'

export interface Trace {
  requests: { output: Output; reply: Reply; record: TimingRecord }[]
  /** False when the workload must supply some request's word boundaries. */
  hasWords: boolean
  /** Some of it is real text. */
  hasText: boolean
  /** Of the content, so that a moved or reformatted file is the same scenario and an edited one is not. */
  fingerprint: string
  notes: string[]
}

/** Whether a request succeeded and showed text, so that a policy can run on it. */
export function isReplayable(record: TimingRecord): boolean {
  return !hasFailed(record) && countTokens(record).visible.length > 0
}

/** The first requests of a trace that can be replayed. */
export function prepareTrace(records: readonly TimingRecord[], maxRequests = Infinity): Trace {
  const requests: Trace['requests'] = []
  let isEstimate = false
  let hasText = false
  let readCount = 0
  for (const [i, record] of records.entries()) {
    if (requests.length === maxRequests) break
    readCount++
    try {
      checkRecord(record)
    } catch (error) {
      throw located(error, `scenario.trace[${i}]`)
    }
    if (hasFailed(record)) continue
    const { output, reply, ...read } = readReply(record)
    if (reply) requests.push({ output, reply, record })
    isEstimate ||= read.isEstimate
    hasText ||= read.hasText
  }
  if (requests.length === 0) throw badOption('the trace has no successful request with visible text')

  const hasWords = requests.every(({ reply }) => reply.script.words)
  const leftOut = readCount - requests.length
  const notes = [
    !hasWords && 'The trace has no text, so the workload supplies the word boundaries.',
    leftOut > 0 &&
      `${leftOut} of the ${readCount} requests that were read from the trace failed or showed no text, and are left out.`,
    isEstimate && 'Token counts are an estimate from text length: the trace has no usage.',
  ].filter((note) => note !== false)
  const contents = requests.map(
    ({ output, reply }) => `${output.tokens} ${reply.tokens.atNs.join()} ${JSON.stringify(reply.script.pieces)}`,
  )
  return { requests, hasWords, hasText, fingerprint: fingerprint(contents.map(fingerprint).join()), notes }
}
