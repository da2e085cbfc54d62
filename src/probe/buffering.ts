// Tells from how one response's bytes clump whether something held them back.
import { SERVER_NAMES } from '../analyze/cures.ts'
import { meanOf, sumOf } from '../common/averages.ts'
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

interface WeighedClump extends Clump {
  tokens: number
  /** The silence before it. */
  waitNs: number
  /** Too much came at once, after too long a silence, for the model to have written it so. */
  wasHeld: boolean
}

/** A cause, and what to add to the description of the clumps. */
interface Suspect {
  cause: Finding['cause']
  detail?: string
}

/** Speculative decoding and hosted APIs send up to 11 tokens together. */
const MAX_BURST_TOKENS = 11
/** A shorter wait spoils nothing, whatever comes after it. */
const MIN_WAIT_NS = msToNs(100)
/** A flush timer makes blocks too, but more often than this. */
const MIN_BLOCK_WAIT_NS = msToNs(200)
const PAGE_BYTES = 4096
const PROXIES = new Set(['nginx', 'Caddy', 'Traefik', 'a proxy'])

/** The servers that the headers name. Nothing of the headers themselves is kept. */
export function serversIn({ server, via, 'x-powered-by': framework }: ResponseHeaders): string[] {
  const names = Object.entries(SERVER_NAMES).filter(([, pattern]) => pattern.test([server, via, framework].join()))
  return names.length === 0 && via ? ['a proxy'] : names.map(([name]) => name)
}

/** The cause that held this response back, with the evidence for it. Undefined for one that streamed. */
export function findBuffering(seen: SeenResponse): Finding | undefined {
  const { tokens, headers, hasEvents } = seen
  const firstMs = Math.round(Number(tokens[0].elapsed_ns) / NS_PER_MS)
  if (seen.isDocument) return { cause: 'never_streamed', evidence: `it was one JSON document, after ${firstMs} ms` }

  const clumps = weighedClumps(seen)
  if (clumps.length === 0 || clumps[clumps.length - 1].fromNs < MIN_WAIT_NS) return undefined
  const proxy = serversIn(headers).find((name) => PROXIES.has(name))
  const found = causeOf(clumps, seen, proxy !== undefined)
  if (!found) return undefined

  const what = hasEvents ? `${tokens.length} events` : 'the text'
  const shape = clumps.length === 1 ? 'one clump' : `${clumps.length} clumps`
  const when = clumps.length === 1 ? `after ${firstMs} ms` : `the first after ${firstMs} ms`
  const where = proxy ? `, through ${proxy}` : ''
  return { cause: found.cause, evidence: `${what} came in ${shape}${found.detail ?? ''}, ${when}${where}` }
}

/** The clumps that hold text. */
function weighedClumps({ clumps, hasEvents }: SeenResponse): WeighedClump[] {
  const withText = clumps.filter(({ arrivals }) => arrivals > 0)
  return withText.map((clump, i) => {
    const tokens = tokensIn(clump, hasEvents)
    const waitNs = clump.fromNs - (withText[i - 1]?.toNs ?? 0)
    // A fast model also leaves no pause between reads, but it takes its time over them.
    const wasHeld = tokens > MAX_BURST_TOKENS && clump.toNs - clump.fromNs < 0.1 * waitNs
    return { ...clump, tokens, waitNs, wasHeld }
  })
}

function causeOf(clumps: readonly WeighedClump[], seen: SeenResponse, isBehindProxy: boolean): Suspect | undefined {
  const { headers, hasEvents, tokens } = seen
  const held = clumps.filter(({ wasHeld }) => wasHeld)
  const encoding = ['gzip', 'br', 'zstd', 'deflate'].find((name) => name === headers['content-encoding'])
  if (encoding) {
    const isMostlyHeld = shareOfTokens(held, clumps) > 0.8
    return isMostlyHeld ? { cause: 'compression_buffering', detail: ` with content-encoding ${encoding}` } : undefined
  }
  if (clumps.length > 1) return proxyBufferIn(clumps, hasEvents, isBehindProxy) ?? blocksIn(clumps)
  if (held.length === 0) return undefined
  // A buffering proxy passes a reply on in chunks; only one that was whole before it left has a length.
  const wasWhole = Boolean(headers['content-length']) || (hasEvents && tokens.length === 1)
  return { cause: isBehindProxy && !wasWhole ? 'proxy_buffering' : 'never_streamed' }
}

/** A buffer lets go when it has a certain number of bytes. */
function proxyBufferIn(
  clumps: readonly WeighedClump[],
  hasEvents: boolean,
  isBehindProxy: boolean,
): Suspect | undefined {
  const sizeOf = (some: readonly Clump[]): string => `about ${Math.round(meanOf(some, ({ bytes }) => bytes) / 1024)} KB`
  // The last clump is whatever was left.
  const allButLast = clumps.slice(0, -1)
  const full = allButLast.filter((clump) => isFullBuffer(clump, hasEvents, isBehindProxy))
  if (full.length >= 0.8 * allButLast.length && shareOfTokens(full, clumps) >= 0.4) {
    return { cause: 'proxy_buffering', detail: ` of ${sizeOf(full)}` }
  }
  // Caddy fills its buffer once, and then streams.
  const [first, ...later] = clumps
  const isOnlyFirstHeld = first.wasHeld && !later.some(({ wasHeld }) => wasHeld)
  if (!isBehindProxy || !isOnlyFirstHeld || !full.includes(first)) return undefined
  return { cause: 'proxy_buffering', detail: `, starting with one of ${sizeOf([first])}` }
}

/** A filter lets go when it has a certain amount of text. */
function blocksIn(clumps: readonly WeighedClump[]): Suspect | undefined {
  const blocks = clumps.filter(({ wasHeld, waitNs }) => wasHeld && waitNs >= MIN_BLOCK_WAIT_NS)
  if (blocks.length < 2 || shareOfTokens(blocks, clumps) < 0.6) return undefined
  const blockTokens = Math.round(meanOf(blocks, ({ tokens }) => tokens))
  return {
    cause: 'held_in_blocks',
    detail: ` of about ${blockTokens} tokens, which follow the text and no buffer's size`,
  }
}

function shareOfTokens(some: readonly WeighedClump[], all: readonly WeighedClump[]): number {
  return sumOf(some, ({ tokens }) => tokens) / sumOf(all, ({ tokens }) => tokens)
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
