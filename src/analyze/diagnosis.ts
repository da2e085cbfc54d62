import { sumOf } from '../common/averages.ts'
import { NS_PER_MS } from '../common/units.ts'
import type { Finding, TimingRecord } from '../generated/timing-record.ts'
import { cureFor, TITLES } from './cures.ts'
import { findQueueing, findSharedStalls, type SharedFinding, type StreamSpan, stallsOf } from './shared-causes.ts'

/** One bad node of five is still a fault. */
const MIN_SHARE = 0.2
/** Enough to see a pattern, and it keeps memory flat. */
const MAX_SPANS = 1000

/** Says what is spoiling a live stream, from what the probe saw of each request and from how the requests line up. */
export class Diagnosis {
  private readonly findings = new Map<string, Finding & { count: number }>()
  private readonly spans: StreamSpan[] = []
  private servers: readonly string[] | undefined
  private requests = 0

  /** Takes a request that succeeded. */
  add({ finding, load, started_at, tokens, servers, untrusted }: TimingRecord): void {
    // A busy probe makes clumps and stalls of its own.
    if (untrusted !== undefined) return
    this.requests++
    this.servers ??= servers
    if (finding) {
      const earlier = this.findings.get(finding.cause)?.count ?? 0
      this.findings.set(finding.cause, { ...finding, count: earlier + 1 })
    }
    // Only a load test knows that its records are all the requests there were.
    if (!load || started_at === undefined || this.spans.length === MAX_SPANS) return
    const sentMs = Date.parse(started_at)
    const timesMs = tokens.map(({ elapsed_ns }) => sentMs + Number(elapsed_ns) / NS_PER_MS)
    this.spans.push({ sentMs, firstMs: timesMs[0], lastMs: timesMs[timesMs.length - 1], stalls: stallsOf(timesMs) })
  }

  /** Undefined for a healthy stream. */
  describe(protocol: string | undefined): string | undefined {
    const findings = [...this.findings.values()].toSorted((a, b) => b.count - a.count)
    const count = sumOf(findings, (finding) => finding.count)
    const isCommon = (found: SharedFinding | undefined): found is SharedFinding =>
      found !== undefined && found.count >= MIN_SHARE * found.of
    const own = findings.length > 0 ? { ...findings[0], count, of: this.requests } : undefined
    // A buffer distorts when each stream starts and pauses, so the other causes are looked for only without one.
    const causes = isCommon(own) ? [own] : [findQueueing(this.spans), findSharedStalls(this.spans)].filter(isCommon)
    const over = protocol ? ` over HTTP/${protocol}` : ''
    const paragraphs = causes.map(({ cause, evidence, ...found }) =>
      [
        `Diagnosis: ${TITLES[cause]}, in ${found.count} of ${found.of} requests${over}.`,
        `Evidence: ${evidence}.`,
        `Cure: ${cureFor(cause, this.servers)}.`,
        ...(cause === 'proxy_buffering' && protocol ? [clientsOf(protocol)] : []),
      ].join('\n'),
    )
    return paragraphs.join('\n') || undefined
  }
}

/** A proxy can buffer one protocol and not the other. */
function clientsOf(protocol: string): string {
  return protocol === '2'
    ? 'This concerns browsers and other clients on HTTP/2. To see what most SDKs get, probe with --http 1.1.'
    : 'This concerns clients on HTTP/1.1, as most SDKs are. Where the server offers HTTP/2, browsers may not see it.'
}
