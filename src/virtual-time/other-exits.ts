// The ways out of a process that are no connection: datagrams, name lookups, other processes and other threads.
import childProcess from 'node:child_process'
import dgram from 'node:dgram'
import dns from 'node:dns'
import threads, { MessagePort } from 'node:worker_threads'
import { isObject } from '../common/objects.ts'
import type { Json } from '../dialects/dialect.ts'
import { nextTick, realGlobal, wrap, type Wrapper, wrapWhen } from './patch.ts'
import { refusalOf } from './unreachable.ts'
import { isSealed, isVirtual, markUntimeable, runningRequest, world } from './world.ts'

export function wrapOtherExits(): void {
  wrapDatagrams()
  wrapLookups()
  wrapProcesses()
  wrapThreads()
}

function refusal(what: string): Error {
  return markUntimeable(
    `${what}. That is real I/O, which virtual time can neither wait for nor keep off the network. Replace it, as with vi.mock and delay()`,
  )
}

function refusing(what: string): Wrapper {
  return () => {
    throw refusal(what)
  }
}

/** A datagram that no server gets is lost without a sign. */
function wrapDatagrams(): void {
  wrapWhen(isSealed, dgram.Socket.prototype, 'send', (_real, _socket, [, ...rest]) => {
    const host = rest.find((arg) => typeof arg === 'string')
    const port = rest.findLast((arg) => typeof arg === 'number')
    const target = port === undefined ? 'a UDP socket' : `UDP ${host ?? 'localhost'}:${port}`
    runningRequest()?.unreachable.add({ target, fail() {} })
    if (typeof rest.at(-1) === 'function') nextTick(() => rest.at(-1)(null, 0))
  })
  for (const [key, event] of [
    ['bind', 'listening'],
    ['connect', 'connect'],
  ]) {
    wrapWhen(isSealed, dgram.Socket.prototype, key, (_real, socket, args) => {
      if (typeof args.at(-1) === 'function') socket.once(event, args.at(-1))
      nextTick(() => socket.emit(event))
      return socket
    })
  }
}

function wrapLookups(): void {
  for (const owner of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
    const keys = Object.getOwnPropertyNames(owner).filter((key) => /^(?:lookup|resolve|reverse)/.test(key))
    for (const key of keys) wrapWhen(isSealed, owner, key, refusing('looked a name up in DNS'))
  }
}

function wrapProcesses(): void {
  wrap(childProcess.ChildProcess.prototype, 'spawn', (real, child, args) => {
    if (isSealed()) throw refusal('started a process')
    const status = real.apply(child, args)
    if (child.send) wrapWhen(isSealed, child, 'send', refusing('sent a message to another process'))
    return status
  })
  // Libraries run these to learn about the machine, and go on without them. So they fail, and are only listed.
  for (const key of ['spawnSync', 'execSync', 'execFileSync']) {
    wrapWhen(isSealed, childProcess, key, (_real, _self, [command]) => {
      const target = `the program ${String(command).split(' ')[0]}`
      runningRequest()?.unreachable.add({ target, fail() {} })
      throw refusalOf(target)
    })
  }
}

/** A channel within this thread is waited for. One with an end in another thread is a way out. */
function wrapThreads(): void {
  const peers = new WeakMap<object, object>()
  const transferred = new WeakSet<object>()
  const noteTransfers = (list: Json): void => {
    const items = Array.isArray(list) ? list : (list?.transfer ?? list?.transferList ?? [])
    for (const item of items) if (isObject(item)) transferred.add(item)
  }

  const channels = new Proxy(threads.MessageChannel, {
    construct(Channel, args, target) {
      const channel = Reflect.construct(Channel, args, target)
      peers.set(channel.port1, channel.port2).set(channel.port2, channel.port1)
      return channel
    },
  })
  const workers = new Proxy(threads.Worker, {
    construct(Worker, args, target) {
      if (isSealed()) throw refusal('started a worker thread')
      noteTransfers(args[1])
      return Reflect.construct(Worker, args, target)
    },
  })
  for (const global of [globalThis, realGlobal]) {
    if (global.MessageChannel === Object(threads.MessageChannel)) Reflect.set(global, 'MessageChannel', channels)
  }
  Object.assign(threads, { MessageChannel: channels, Worker: workers })

  wrapWhen(isSealed, threads.Worker.prototype, 'postMessage', refusing('sent a message to a worker thread'))
  wrap(MessagePort.prototype, 'postMessage', (real, port, args) => {
    if (isSealed() && transferred.has(peers.get(port) ?? {})) throw refusal('sent a message to a worker thread')
    if (isVirtual()) world.hasYielded = true
    noteTransfers(args[1])
    return real.apply(port, args)
  })
}
