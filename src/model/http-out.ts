import type { ServerResponse } from 'node:http'
import type { Http2ServerResponse } from 'node:http2'
import type { Writable } from 'node:stream'

export type HttpResponse = ServerResponse | Http2ServerResponse

/** A response as the stand-in model writes it. */
export interface HttpOut {
  head(this: void, status: number, headers: Record<string, string>): void
  write(this: void, bytes: Buffer): void
  end(this: void): void
  /** Breaks the connection. */
  reset(this: void): void
}

export function outOf(response: HttpResponse): HttpOut {
  const body: Writable = response
  return {
    head(status, headers) {
      // HTTP/2 sends them at once.
      if ('stream' in response) response.writeHead(status, headers)
      else response.writeHead(status, headers).flushHeaders()
    },
    write: (bytes) => void body.write(bytes),
    end: () => void body.end(),
    reset: () => void body.destroy(new Error('reset on purpose')),
  }
}

export function sendJson(out: HttpOut, status: number, value: object, headers: Record<string, string> = {}): void {
  out.head(status, { 'content-type': 'application/json', ...headers })
  out.write(Buffer.from(JSON.stringify(value)))
  out.end()
}
