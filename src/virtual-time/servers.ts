// The far end of every connection in virtual time. HTTP gets a stub or the stand-in model. Nothing else answers.
import { createServer } from 'node:http'
import { createServer as createHttp2Server } from 'node:http2'
import type { Socket } from 'node:net'
import { NS_PER_MS } from '../common/units.ts'
import { httpVersionOf } from '../model/http-version.ts'
import { nextTick } from './patch.ts'
import { respond } from './respond.ts'
import { refusalOf } from './unreachable.ts'
import { runningRequest, world } from './world.ts'

/** The client's end of each open connection, by the server's. */
const clients = new Map<Socket, Socket>()
const secureClients = new WeakSet<Socket>()
const httpAddresses = new Set<string>()

const http1 = createServer({ requireHostHeader: false }, (request, response) => {
  const client = clients.get(request.socket)
  const scheme = client && secureClients.has(client) ? 'https' : 'http'
  // Each call gets a new connection, so none depends on the calls before it.
  response.shouldKeepAlive = false
  respond(`${scheme}://${request.headers.host ?? 'localhost'}`, request, response, (error) => client?.destroy(error))
})
// A client that is set to use a proxy asks it for a tunnel first.
http1.on('connect', (_, socket: Socket) => {
  socket.write('HTTP/1.1 200 Connection established\r\n\r\n')
  serve(socket, 'a proxy')
})

const http2 = createHttp2Server((request, response) => {
  respond(`${request.scheme}://${request.authority}`, request, response, (error) => response.destroy(error))
})

/** Takes a new connection, or refuses it and returns false. `address` is where the client thinks that it leads. */
export function accept(client: Socket, socket: Socket, address: string): boolean {
  const request = runningRequest()
  clients.set(socket, client)
  socket.on('error', () => {}).once('close', () => clients.delete(socket))
  client.once('close', () => nextTick(() => socket.destroy()))
  if (request && !request.unreachable.isRefused(address)) {
    serve(socket, address)
    return true
  }
  nextTick(() => refuse(socket, refusalOf(address)))
  return false
}

export function markSecure(client: Socket): void {
  secureClients.add(client)
}

/** At the end of a run, so that no pool keeps a connection that leads nowhere. */
export function closeConnections(): void {
  for (const socket of clients.keys()) socket.destroy()
  httpAddresses.clear()
}

/** The first bytes tell the protocol. */
function serve(socket: Socket, address: string): void {
  const leaveUnanswered = (): void =>
    world.request?.unreachable.add({ target: address, fail: (error) => refuse(socket, error) })
  // Some clients, such as MySQL's, wait for the server to speak first. An HTTP client may just keep a spare connection.
  const callOffSilence = world.clock.at(world.clock.nowNs + NS_PER_MS, () => {
    if (!socket.destroyed && !httpAddresses.has(address)) leaveUnanswered()
  })
  socket.once('data', (bytes: Buffer) => {
    callOffSilence()
    const version = httpVersionOf(bytes)
    if (!version) return leaveUnanswered()
    const server = version === 2 ? http2 : http1
    httpAddresses.add(address)
    socket.pause().unshift(bytes)
    server.emit('connection', socket)
    socket.resume()
  })
}

function refuse(socket: Socket, error: Error): void {
  clients.get(socket)?.destroy(error)
}
