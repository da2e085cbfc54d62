// Real `net.Socket`s whose bytes go straight to each other, so that any client or server takes them for a connection.
import { Socket } from 'node:net'
import { nextTick } from './patch.ts'

/** Bytes went in or out, so the socket is not idle. */
const ACTIVITY = Symbol('activity')

const joined = new WeakSet<Socket>()

export function isInMemory(socket: Socket): boolean {
  return joined.has(socket)
}

/** From now on, what is written to `near` can be read from the socket that is returned, and the other way round. */
export function joinInMemory(near: Socket): Socket {
  const far = asConnected(new Socket({ allowHalfOpen: true }), 0)
  sendTo(near, far)
  sendTo(far, near)
  return far
}

/** Gives a socket that never connected what a connected one has. Its times are in virtual time. */
export function asConnected(socket: Socket, remotePort: number): Socket {
  let idleTimer: NodeJS.Timeout | undefined
  const address = {
    localAddress: '127.0.0.1',
    remoteAddress: '127.0.0.1',
    remoteFamily: 'IPv4',
    remotePort,
    pending: false,
  }
  for (const [key, value] of Object.entries(address)) Object.defineProperty(socket, key, { value, configurable: true })
  socket.once('close', () => clearTimeout(idleTimer))
  socket.on(ACTIVITY, () => idleTimer?.refresh())
  return Object.assign(socket, {
    _read() {},
    ref: () => socket,
    unref: () => socket,
    setTimeout(timeoutMs: number, onTimeout?: () => void) {
      clearTimeout(idleTimer)
      idleTimer =
        timeoutMs > 0 && !socket.destroyed ? setTimeout(() => socket.emit('timeout'), timeoutMs).unref() : undefined
      if (onTimeout) socket[timeoutMs > 0 ? 'once' : 'off']('timeout', onTimeout)
      return Object.assign(socket, { timeout: timeoutMs })
    },
  })
}

function sendTo(socket: Socket, peer: Socket): void {
  let hasEnded = false
  // As on a network, the peer hears nothing until the writer's call has returned.
  const send = (bytes: Buffer | null): void => {
    if (hasEnded) return
    hasEnded = bytes === null
    socket.emit(ACTIVITY)
    nextTick(() => {
      if (peer.destroyed) return
      peer.emit(ACTIVITY)
      peer.push(bytes)
    })
  }
  socket._write = (chunk, encoding, done) => {
    send(Buffer.from(chunk, encoding))
    done()
  }
  socket._writev = (chunks, done) => {
    send(Buffer.concat(chunks.map(({ chunk, encoding }) => Buffer.from(chunk, encoding))))
    done()
  }
  socket._final = (done) => {
    send(null)
    done()
  }
  socket.once('close', () => send(null))
  joined.add(socket)
}
