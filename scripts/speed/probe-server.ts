// Streams 50 tokens a second. Each says which connection it is on, and when it was written by the system's clock.
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createSecureServer } from 'node:http2'
import { json } from 'node:stream/consumers'
import type { Json } from '../../src/dialects/dialect.ts'

const event = (delta: object, finish_reason: string | null): string =>
  `data: ${JSON.stringify({ id: 'chatcmpl-0123456789abcdef', object: 'chat.completion.chunk', created: 1, model: 'm', choices: [{ index: 0, delta, logprobs: null, finish_reason }] })}\n\n`

async function respond(request: Json, response: Json): Promise<void> {
  const { max_tokens: outputTokens }: Json = await json(request)
  const [head, tail] = event({ content: ` ${request.socket.remotePort} #` }, null).split('#')
  let count = 0
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  const timer = setInterval(() => {
    response.write(head + process.hrtime.bigint() + tail)
    if (++count < outputTokens) return
    clearInterval(timer)
    response.end(`${event({}, 'stop')}data: [DONE]\n\n`)
  }, 20)
}

/** With a certificate and its key as arguments, it speaks HTTP/2 over TLS. */
const [cert, key] = process.argv.slice(2).map((path) => readFileSync(path))
const handler = (request: unknown, response: unknown): void => void respond(request, response)
const server = cert ? createSecureServer({ cert, key }, handler) : createServer(handler)
server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, () => process.send?.(server.address()))
