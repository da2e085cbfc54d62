// Tells from how one response's bytes clump whether something held them back.
import { SERVER_NAMES } from '../analyze/cures.ts'
import { msToNs, NS_PER_MS } from '../common/units.ts'
import type { Finding, TimedToken } from '../generated/timing-record.ts'
import { ESTIMATED_CHARACTERS_PER_TOKEN } from '../record/token-counts.ts'
import type { Clump } from './clumps.ts'

export type ResponseHeaders = Record<string, string | string[] | undefined>

export interface SeenResponse {
  tokens: readonly TimedToken[]
  headers: ResponseHeaders
  clumps: readonly Clump[]
  /** The body was one JSON document. */
  isDocument: boolean
  /** False for plain text, where a read is not a token. */
  hasEvents: boolean
}

/** Speculative decoding and hosted APIs send up to 11 tokens together. */
const MAX_BURST_TOKENS = 11
/** A shorter wait spoils nothing, whatever comes after it. */
const MIN_WAIT_NS = msToNs(100)
/** A flush timer makes blocks too, but more often than this. */
const MIN_BLOCK_WAIT_NS = msToNs(200)
const PAGE_BYTES = 4096
const PROXIES = new Set(['nginx', 'Caddy', 'Traefik', 'a proxy'])

/** The servers that the headers name, such as `nginx, Express`. Nothing of the headers themselves is kept. */
export function serversIn({ server, via, 'x-powered-by': framework }: ResponseHeaders): string[] {
  const names = Object.entries(SERVER_NAMES).filter(([, pattern]) => pattern.test([server, via, framework].join()))
  return names.length === 0 && via ? ['a proxy'] : names.map(([name]) => name)
}

export function findBuffering(seen: SeenResponse): Finding | undefined {
  const { tokens, headers, hasEvents } = seen
  const firstMs = Math.round(Number(tokens[0].elapsed_ns) / NS_PER_MS)
  if (seen.isDocument) return { cause: 'never_streamed', evidence: `it was one JSON document, after ${firstMs} ms` }
  const clumps = seen.clumps.filter(({ arrivals }) => arrivals > 0)
  if (clumps.length === 0 || clumps[clumps.length - 1].fromNs < MIN_WAIT_NS) return undefined

  const proxy = serversIn(headers).find((name) => PROXIES.has(name))
  const shape = `${hasEvents ? `${tokens.length} events` : 'the text'} came in ${clumps.length === 1 ? 'one clump' : `${clumps.length} clumps`}`
  const when = `${clumps.length > 1 ? 'the first ' : ''}after ${firstMs} ms${proxy ? `, through ${proxy}` : ''}`
  const found = (cause: Finding['cause'], detail = ''): Finding => ({ cause, evidence: `${shape}${detail}, ${when}` })

  const waitBeforeNs = (clump: Clump): number => clump.fromNs - (clumps[clumps.indexOf(clump) - 1]?.toNs ?? 0)
  // A fast model also leaves no pause between reads, but it takes its time over them.
  const held = clumps.filter(
    (clump) => tokensIn(clump, hasEvents) > MAX_BURST_TOKENS && clump.toNs - clump.fromNs < 0.1 * waitBeforeNs(clump),
  )
  const shareOf = (some: readonly Clump[]): number =>
    sumOf(some, (clump) => tokensIn(clump, hasEvents)) / sumOf(clumps, (clump) => tokensIn(clump, hasEvents))

  const encoding = ['gzip', 'br', 'zstd', 'deflate'].find((name) => name === headers['content-encoding'])
  if (encoding)
    return shareOf(held) > 0.8 ? found('compression_buffering', ` with content-encoding ${encoding}`) : undefined
  if (clumps.length === 1) {
    if (held.length === 0) return undefined
    // A buffering proxy passes a reply on in chunks; only one that was whole before it left has a length.
    const isProxy = proxy && !headers['content-length'] && !(hasEvents && tokens.length === 1)
    return found(isProxy ? 'proxy_buffering' : 'never_streamed')
  }

  // A buffer goes by bytes, where a filter goes by text. The last clump is whatever was left.
  const filled = clumps.slice(0, -1)
  const full = filled.filter((clump) => isFullBuffer(clump, hasEvents, proxy !== undefined))
  const size = (some: readonly Clump[]): string =>
    `about ${Math.round(sumOf(some, ({ bytes }) => bytes) / some.length / 1024)} KB`
  if (full.length >= 0.8 * filled.length && shareOf(full) >= 0.4) return found('proxy_buffering', ` of ${size(full)}`)
  // Caddy fills its buffer once, and then streams.
  if (proxy && held.length === 1 && held[0] === clumps[0] && full[0] === clumps[0]) {
    return found('proxy_buffering', `, starting with one of ${size([clumps[0]])}`)
  }
  const blocks = held.filter((clump) => waitBeforeNs(clump) >= MIN_BLOCK_WAIT_NS)
  if (blocks.length < 2 || shareOf(blocks) < 0.6) return undefined
  const blockTokens = Math.round(sumOf(blocks, (clump) => tokensIn(clump, hasEvents)) / blocks.length)
  return found('held_in_blocks', ` of about ${blockTokens} tokens, which follow the text and no buffer's size`)
}

/** An event can hold a whole block of text. */
function tokensIn({ arrivals, characters }: Clump, hasEvents: boolean): number {
  const byLength = characters / ESTIMATED_CHARACTERS_PER_TOKEN
  return hasEvents && byLength < 2 * arrivals ? arrivals : byLength
}

function isFullBuffer({ bytes, arrivals, isCut }: Clump, hasEvents: boolean, isBehindProxy: boolean): boolean {
  if (hasEvents && isCut && arrivals > 2 && bytes > PAGE_BYTES / 5) return true
  // The first buffer also held the headers, and some proxies finish the event that filled it.
  const pages = Math.round(bytes / PAGE_BYTES)
  const fillsPages = pages > 0 && Math.abs(bytes - pages * PAGE_BYTES) < PAGE_BYTES / 8
  return fillsPages && (!hasEvents || (isBehindProxy && arrivals > 2))
}

function sumOf(clumps: readonly Clump[], valueOf: (clump: Clump) => number): number {
  return clumps.reduce((sum, clump) => sum + valueOf(clump), 0)
}
