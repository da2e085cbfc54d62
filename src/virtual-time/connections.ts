// Whichever client makes a connection in virtual time, it leads to our own servers in memory, and never to the network.
import http2, { type ClientHttp2Session, type ClientHttp2Stream } from 'node:http2'
import { isIPv6, Socket } from 'node:net'
import { setImmediate } from 'node:timers'
import tls from 'node:tls'
import { isObject } from '../common/objects.ts'
import type { Json } from '../dialects/dialect.ts'
import { asConnected, isInMemory, joinInMemory } from './memory-socket.ts'
import { nextTick, realGlobal, wrap, type Wrapper, wrapWhen } from './patch.ts'
import { holdTime } from './real-work.ts'
import { accept, markSecure } from './servers.ts'
import { isSealed, markUntimeable, runningRequest, scope } from './world.ts'

/** HTTP/2 sessions that were made in virtual time. */
const sessionsInMemory = new WeakSet<object>()

export function wrapConnections(): void {
  wrapWhen(isSealed, Socket.prototype, 'connect', connect)
  wrapWhen(isSealed, tls, 'connect', connectSecurely)
  for (const key of ['write', 'end']) wrapWhen(isSealed, Socket.prototype, key, writeInMemory)
  wrapWhen(isSealed, Socket.prototype, 'destroy', closeInVirtualTime)
  wrapHttp2()
}

/** The options of `connect`, in whichever of its forms they were given. */
function optionsOf(args: Json[]): Json {
  const [first, second] = args.flat()
  const options = args.flat().find(isObject)
  const callback = args.flat().find((arg) => typeof arg === 'function')
  if (isObject(first)) return { ...options, callback }
  const target = Number.isNaN(Number(first))
    ? { path: first }
    : { port: first, host: typeof second === 'string' ? second : undefined }
  return { ...options, ...target, callback }
}

const connect: Wrapper = (_real, socket: Socket, args) => {
  if (socket instanceof tls.TLSSocket) {
    throw markUntimeable(
      "connected through a tls.connect that was saved before streamfeel was loaded. Import streamfeel before the app's own modules",
    )
  }
  const { host, port, path, callback } = optionsOf(args)
  if (callback) socket.once('connect', callback)
  Object.assign(asConnected(socket, Number(port)), { connecting: true })
  const isAccepted = accept(socket, joinInMemory(socket), path || `${host ?? 'localhost'}:${port}`)
  nextTick(() => {
    if (!isAccepted || socket.destroyed) return
    Object.assign(socket, { connecting: false }).emit('connect')
    socket.emit('ready')
  })
  return socket
}

/** In memory there is nothing to encrypt, so the client gets a plain socket that answers as a secure one does. */
const connectSecurely: Wrapper = (_real, _self, args) => {
  const { socket: tunnel, callback, host, port, path, timeout, servername, ALPNProtocols: offered } = optionsOf(args)
  const socket: Socket = tunnel ?? new Socket().connect({ host, port, path })
  if (!isInMemory(socket)) takeOver(socket)
  if (timeout) socket.setTimeout(timeout)
  if (callback) socket.once('secureConnect', callback)
  markSecure(socket)
  nextTick(() => !socket.connecting && !socket.destroyed && socket.emit('secureConnect'))
  return Object.assign(socket, {
    encrypted: true,
    authorized: true,
    servername,
    alpnProtocol: Array.isArray(offered) && (offered.includes('http/1.1') ? 'http/1.1' : offered[0]),
    getPeerCertificate: () => ({}),
    getProtocol: () => 'TLSv1.3',
    getSession: () => undefined,
    isSessionReused: () => false,
    disableRenegotiation() {},
  })
}

const writeInMemory: Wrapper = (real, socket: Socket, args) => {
  const isLog = socket === realGlobal.process.stdout || socket === realGlobal.process.stderr
  if (!isInMemory(socket) && !isLog && !socket.destroyed) takeOver(socket)
  return real.apply(socket, args)
}

const closeInVirtualTime: Wrapper = (real, socket: Socket, args) => {
  if (!isInMemory(socket) && !socket.destroyed && !socket.pending) bringIn(socket)
  return real.apply(socket, args)
}

/** The owner of a real socket may answer its loss by sending all again on a new one, which must be in memory too. */
function bringIn(socket: Socket): void {
  wrap(socket, 'emit', (real, self, args) => scope.run('virtual', () => real.apply(self, args)))
  wrap(socket, '_destroy', (real, self, args) => {
    if (runningRequest()) holdTimeWhileClosing()
    return real.apply(self, args)
  })
}

/** Node closes a handle between two turns. Its `close` event may never come, where a mock stands in for the handle. */
function holdTimeWhileClosing(): void {
  const release = holdTime()
  scope.run('outside', () => setImmediate(() => setImmediate(release)))
}

/** A connection that was open before, such as a pool's or a database's, leads to our servers from its first write on. */
function takeOver(socket: Socket): void {
  const address = socket.remoteAddress ? `${socket.remoteAddress}:${socket.remotePort}` : 'a pipe or local socket'
  bringIn(socket)
  const far = joinInMemory(socket)
  accept(socket, far, `${address}, which was open before the request`)
  if (socket instanceof tls.TLSSocket) markSecure(socket)
}

/** A session that was open before writes to its socket natively, where no wrapper sees it. */
function wrapHttp2(): void {
  // Node does not export these classes, so they are taken from a session that never connects.
  const specimen = http2.connect('http://localhost', {
    createConnection: () => Object.assign(new Socket(), { connecting: true }),
  })
  const stream = specimen
    .on('error', () => {})
    .request()
    .on('error', () => {})
  specimen.destroy()

  wrapWhen(isSealed, http2, 'connect', (real, self, args) => {
    const session = real.apply(self, args)
    sessionsInMemory.add(session)
    return session
  })
  wrapWhen(isSealed, Object.getPrototypeOf(specimen), 'request', (real, session: ClientHttp2Session, args) => {
    if (sessionsInMemory.has(session) || session.destroyed) return real.apply(session, args)
    const twin = http2.connect(originOf(session))
    return real
      .apply(
        twin.on('error', () => {}),
        args,
      )
      .once('close', () => twin.close())
  })
  for (const key of ['write', 'end']) {
    wrapWhen(isSealed, Object.getPrototypeOf(stream), key, (real, self: ClientHttp2Stream, args) => {
      if (!self.session || sessionsInMemory.has(self.session)) return real.apply(self, args)
      throw markUntimeable(
        'wrote to an HTTP/2 stream that was open before the request. Replace its client, as with vi.mock and delay()',
      )
    })
  }
}

function originOf({ originSet, socket }: ClientHttp2Session): string {
  const { remoteAddress = 'localhost', remotePort = 80 } = socket
  return originSet?.[0] ?? `http://${isIPv6(remoteAddress) ? `[${remoteAddress}]` : remoteAddress}:${remotePort}`
}
