import type { Finding } from '../generated/timing-record.ts'

export type Cause = Finding['cause'] | 'queueing' | 'shared_stalls'

export const TITLES: Record<Cause, string> = {
  proxy_buffering: 'proxy buffering',
  compression_buffering: 'compression buffering',
  never_streamed: 'the reply never streamed',
  held_in_blocks: 'text is held in blocks',
  queueing: 'requests queue',
  shared_stalls: 'all streams stall together',
}

/** The servers that a response's headers can give away, and how each names itself there. */
export const SERVER_NAMES = {
  nginx: /nginx|openresty|kong/i,
  Caddy: /caddy/i,
  Traefik: /traefik/i,
  Starlette: /uvicorn|hypercorn|granian|starlette/i,
  Express: /express/i,
  'a proxy': /envoy|apache|cloudflare|awselb|haproxy|varnish/i,
}

type Cures = Partial<Record<keyof typeof SERVER_NAMES, string>>

const NGINX = 'send the response header "X-Accel-Buffering: no", or set "proxy_buffering off"'
const TRAEFIK_BUFFER = 'take the buffering middleware off this route'

/** For each cause: what to do on any server, and what to do on those that we know. */
const CURES: Record<Cause, { general: string; on: Cures }> = {
  proxy_buffering: {
    general: 'turn off response buffering in the proxy',
    on: { nginx: NGINX, Caddy: 'remove "response_buffers" from reverse_proxy', Traefik: TRAEFIK_BUFFER },
  },
  compression_buffering: {
    general: 'leave the stream uncompressed',
    on: {
      Express: 'send "Cache-Control: no-transform", or call res.flush() after each write',
      nginx: `take text/event-stream out of gzip_types, or ${NGINX}`,
      Caddy: 'leave this route out of "encode"',
      Traefik: "add text/event-stream to the compress middleware's excludedContentTypes",
      Starlette:
        'send the type text/event-stream, which GZipMiddleware passes over since Starlette 0.46, or take the middleware off this route',
    },
  },
  never_streamed: {
    general:
      'ask the model for a stream, and write each piece as it comes. Look for code or a gateway that awaits the whole body',
    on: {
      Traefik: TRAEFIK_BUFFER,
      Starlette: 'return a StreamingResponse, and look for a middleware that reads the whole body',
    },
  },
  held_in_blocks: {
    general:
      'look for a content filter, a guardrail or a tool parser that collects text before it lets it go. Run it beside the stream, give it smaller blocks, or pace the text on the client',
    on: {},
  },
  queueing: {
    general:
      "raise the limit on concurrent requests, which is often a connection pool, a count of workers or the engine's slots, or add a replica",
    on: {
      nginx: 'look at max_conns and limit_conn, and then at the server behind it',
      Starlette: "httpx's pool has 100 connections by default, and a plain def route has 40 threads",
    },
  },
  shared_stalls: {
    general:
      "look for work that blocks the server's event loop. If the model runs there too, a long prompt's prefill does the same: make its chunks smaller",
    on: {
      Starlette: 'look for a blocking call inside an async def, and await it through run_in_threadpool',
      Express: 'look for a synchronous call, or heavy work in a handler, and move it to a worker thread',
    },
  },
}

/**
 * The general cure, and the one for each server in `seen`. Traefik does not name itself in the headers, so for a buffer
 * on an unknown server, every server's cure is given.
 */
export function cureFor(cause: Cause, seen: readonly string[] = []): string {
  const { general, on } = CURES[cause]
  const all = Object.entries(on)
  const known = all.filter(([server]) => seen.includes(server))
  const isBuffer = cause !== 'queueing' && cause !== 'shared_stalls'
  const shown = known.length > 0 || !isBuffer ? known : all
  return [general, ...shown.map(([server, cure]) => `In ${server}, ${cure}`)].join('. ')
}
