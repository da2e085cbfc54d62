import { once } from 'node:events'
import { createServer, request, type Server } from 'node:http'
import type { Network } from '../../src/pipeline/network.ts'
import { randomNormals, randomStream } from '../../src/pipeline/random.ts'
import { realClock } from '../../src/model/real-clock.ts'
import { msToNs } from '../../src/common/units.ts'

/** A loopback hop that delays each real write of the server by a network's figures, in order. */
export async function relay(upstream: string, { baseMs, jitterMs, perKbMs }: Network, seed: number): Promise<Server> {
  let count = 0
  const server = createServer((incoming, outgoing) => {
    const random = randomStream(seed, count++, 'relay')
    let written = Promise.resolve()
    const later = (bytes: number, action: () => void): void => {
      const delayMs = Math.max(0, baseMs + jitterMs * randomNormals(random, 1)[0]) + (perKbMs * bytes) / 1024
      const due = new Promise<void>((resolve) => realClock.at(realClock.nowNs + msToNs(delayMs), resolve))
      written = written.then(() => due).then(action)
    }
    const forwarded = request(upstream, { method: 'POST' }, (reply) => {
      outgoing.writeHead(200, { 'content-type': 'text/event-stream', 'access-control-allow-origin': '*' })
      reply.on('data', (bytes: Buffer) => later(bytes.length, () => outgoing.write(bytes)))
      reply.on('end', () => later(0, () => outgoing.end()))
    })
    incoming.pipe(forwarded)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server
}
