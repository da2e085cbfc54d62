import type { IncomingHttpHeaders } from 'node:http'
import { msToNs, NS_PER_MS } from '../common/units.ts'
import type { Clump } from './clumps.ts'
import type { Observation } from './exchange.ts'

/** Speculative decoding and hosted APIs send up to 11 tokens together. */
const MAX_BURST_TOKENS = 11
/** A shorter wait spoils nothing, whatever comes after it. */
const MIN_WAIT_NS = msToNs(100)
const PAGE_BYTES = 4096
/** One bad node of five is still a fault. */
const MIN_SHARE = 0.2
const CHARACTERS_PER_TOKEN = 4

const CURES = {
  'compression buffering':
    'leave the stream uncompressed. Behind Express compression(), send "Cache-Control: no-transform" or call res.flush() after each write. Behind nginx gzip, send "X-Accel-Buffering: no" or set "proxy_buffering off"',
  'proxy buffering': 'send the response header "X-Accel-Buffering: no", or set "proxy_buffering off" in nginx',
  'the reply never streamed':
    'ask the model for a stream, and write each piece as it comes. Look for code or a gateway that awaits the whole body',
}

type Finding = { cause: keyof typeof CURES; evidence: string }

/** Says what is spoiling a stream, from how its bytes clump and from its headers. */
export class Diagnosis {
  private readonly findings = new Map<string, Finding & { count: number }>()
  private requests = 0

  /** `hasEvents` is false for plain text, where a read is not a token. */
  add(observation: Observation, hasEvents: boolean): void {
    const { outcome, untrusted, tokens } = observation.record
    // A busy probe makes clumps of its own.
    if (outcome !== 'ok' || untrusted || tokens.length === 0) return
    this.requests++
    const finding = examine(observation, hasEvents)
    if (finding)
      this.findings.set(finding.cause, { ...finding, count: 1 + (this.findings.get(finding.cause)?.count ?? 0) })
  }

  /** Undefined for a healthy stream. */
  get text(): string | undefined {
    const findings = [...this.findings.values()].toSorted((a, b) => b.count - a.count)
    const count = sum(findings.map((finding) => finding.count))
    if (count === 0 || count < MIN_SHARE * this.requests) return undefined
    const [{ cause, evidence }] = findings
    return `Diagnosis: ${cause}, in ${count} of ${this.requests} requests.\nEvidence: ${evidence}.\nCure: ${CURES[cause]}.`
  }
}

function examine(
  { record, headers, clumps: { list }, isDocument }: Observation,
  hasEvents: boolean,
): Finding | undefined {
  const firstMs = Math.round(Number(record.tokens[0].elapsed_ns) / NS_PER_MS)
  if (isDocument)
    return { cause: 'the reply never streamed', evidence: `it was one JSON document, after ${firstMs} ms` }
  const clumps = list.filter(({ arrivals }) => arrivals > 0)
  if (clumps.length === 0 || clumps[clumps.length - 1].fromNs < MIN_WAIT_NS) return undefined
  // A fast model also leaves no pause between reads, but it takes its time over them.
  const isSudden = (clump: Clump, i: number): boolean =>
    clump.toNs - clump.fromNs < 0.1 * (clump.fromNs - (clumps[i - 1]?.toNs ?? 0))
  const tokensIn = ({ arrivals, bytes }: Clump): number => (hasEvents ? arrivals : bytes / CHARACTERS_PER_TOKEN)
  const total = sum(clumps.map(tokensIn))
  const held = sum(clumps.filter((clump, i) => tokensIn(clump) > MAX_BURST_TOKENS && isSudden(clump, i)).map(tokensIn))
  const shape = `${hasEvents ? `${total} events` : 'the text'} came in ${clumps.length === 1 ? 'one clump' : `${clumps.length} clumps`}`
  const proxy = proxyIn(headers)
  const found = (cause: Finding['cause'], detail: string): Finding => ({
    cause,
    evidence: `${shape}${detail}, ${clumps.length > 1 ? 'the first ' : ''}after ${firstMs} ms${proxy ? `, through ${proxy}` : ''}`,
  })

  const encoding = headers['content-encoding']
  if (encoding && encoding !== 'identity')
    return held > 0.8 * total ? found('compression buffering', ` with content-encoding ${encoding}`) : undefined
  if (clumps.length === 1) {
    const isOneEvent =
      record.tokens.length === 1 && (record.tokens[0].text?.length ?? 0) > 2 * MAX_BURST_TOKENS * CHARACTERS_PER_TOKEN
    if (held === 0 && !isOneEvent) return undefined
    // A buffering proxy passes a reply on in chunks; only one that was whole before it left has a length.
    const isProxy = proxy && !headers['content-length'] && !(hasEvents && isOneEvent)
    return found(isProxy ? 'proxy buffering' : 'the reply never streamed', '')
  }
  // A buffer goes by bytes, where a model's bursts go by tokens. The last clump is whatever was left.
  const filled = clumps.slice(0, -1)
  const full = filled.filter((clump) => isFullBuffer(clump, hasEvents))
  if (full.length < 0.8 * filled.length || sum(full.map(tokensIn)) < 0.4 * total) return undefined
  return found(
    'proxy buffering',
    ` of about ${Math.round(sum(full.map(({ bytes }) => bytes)) / full.length / 1024)} KB`,
  )
}

function isFullBuffer({ bytes, arrivals, isCut }: Clump, hasEvents: boolean): boolean {
  if (hasEvents && isCut && arrivals > 2 && bytes > PAGE_BYTES / 5) return true
  // The first buffer also held the headers, and some proxies finish the event that filled it.
  const pages = Math.round(bytes / PAGE_BYTES)
  return pages > 0 && Math.abs(bytes - pages * PAGE_BYTES) < PAGE_BYTES / 8 && (!hasEvents || arrivals > 2)
}

function proxyIn(headers: IncomingHttpHeaders): string | undefined {
  const name = /nginx|openresty|envoy|apache|cloudflare|caddy|kong|awselb|haproxy|varnish/i.exec(
    `${String(headers.server)} ${headers.via}`,
  )
  return name?.[0] ?? (headers.via ? 'a proxy' : undefined)
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}
