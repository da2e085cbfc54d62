import { SERVER_NAMES } from '../analyze/cures.ts'
import type { FoundFault } from '../generated/results.ts'
import { redact } from '../record/redact.ts'
import type { Stack } from './faults/fault.ts'
import { faults } from './faults/index.ts'
import type { Transcript } from './transcript.ts'

/** The faults in a transcript, each kind once. */
export function faultsIn(transcript: Transcript): FoundFault[] {
  const stack = stackOf(transcript)
  return faults.flatMap((fault, rank) => {
    const sightings = transcript.exchanges.flatMap((exchange) =>
      [fault.find(exchange, transcript) ?? []]
        .flat()
        .map((one) => ({ ...one, screenshot: exchange.reply.seen?.screenshot })),
    )
    return Array.from(
      Map.groupBy(sightings, ({ part }) => part),
      ([part, [first]]) => ({
        name: fault.name,
        ...(part && { part }),
        rank,
        harm: fault.harm,
        evidence: redact(`${transcript.situation.when}, ${first.evidence}`),
        cure: fault.cure(stack, first, transcript),
        ...(first.screenshot && { screenshot: first.screenshot }),
      }),
    )
  })
}

export function isTimed({ rank }: FoundFault): boolean {
  return faults[rank].isTimed ?? false
}

function stackOf({ role, usual: { headers, dialect } }: Transcript): Stack {
  const names = [headers.server, headers.via, headers['x-powered-by']].join(' ')
  return {
    isComponent: role === 'component',
    isPage: role === 'page',
    isAiSdk: dialect?.isAppFormat === true && dialect.carriesTools === true,
    isPlainText: dialect?.framing === 'text',
    isCompressed: (headers['content-encoding'] ?? 'identity') !== 'identity',
    servers: Object.entries(SERVER_NAMES).flatMap(([server, pattern]) => (pattern.test(names) ? [server] : [])),
  }
}
