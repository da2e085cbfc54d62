// Random values that repeat from run to run, however the code is spelled and wherever its files are.
import crypto from 'node:crypto'
import { getCallSites } from 'node:util'
import type { Json } from '../dialects/dialect.ts'
import { nextTick, type Wrapper, wrapWhen } from './patch.ts'
import { runningRequest, type VirtualRequest, world } from './world.ts'

/** Draws that two call sites share are equal to this precision, and differ beyond it. */
const SHARED_STEPS = 2 ** 16

const drawsByRequest = new WeakMap<VirtualRequest, { shared: number[]; countsBySite: Map<string, number> }>()

/**
 * Each call site walks the request's one seeded list from its start. So a call that is added elsewhere shifts no
 * other's draws, and nothing depends on a site's text or place. Where a second site gets the same draw, its last digits
 * are changed, so that ids differ.
 */
function drawAt(site: string, request: VirtualRequest): number {
  const { shared, countsBySite } = drawsByRequest.getOrInsertComputed(request, () => ({
    shared: [],
    countsBySite: new Map(),
  }))
  const count = countsBySite.get(site) ?? 0
  countsBySite.set(site, count + 1)
  if (count < shared.length) {
    return (Math.floor(shared[count] * SHARED_STEPS) + request.random('last digits')()) / SHARED_STEPS
  }
  shared.push(request.random('Math.random')())
  return shared[count]
}

/** Uniform on [0, 1), for the code that called the wrapper which calls this. */
function draw(): number {
  // The frames are this function, the wrapper, the test of whether it applies, and the caller.
  const site = getCallSites(4, { sourceMap: false }).at(-1)
  const request = runningRequest()
  return request ? drawAt(`${site?.scriptId}:${site?.lineNumber}:${site?.columnNumber}`, request) : 0
}

function fill(view: ArrayBufferView | ArrayBuffer, offset = 0, size?: number): void {
  const bytes = ArrayBuffer.isView(view)
    ? new Uint8Array(view.buffer, view.byteOffset, view.byteLength)
    : new Uint8Array(view)
  const part = bytes.subarray(offset, size === undefined ? undefined : offset + size)
  const random = runningRequest()?.randomIds
  if (random) for (let i = 0; i < part.length; i++) part[i] = 256 * random()
}

/**
 * For an API that returns its value or hands it to a callback. The real one runs first, so that it checks the arguments
 * and makes the buffer, and `seed` then gives the value that takes its place.
 */
function seeded(seed: (value: Json, args: Json[]) => unknown): Wrapper {
  return (real, self, args) => {
    const callback = args.at(-1)
    if (typeof callback !== 'function') return seed(real.apply(self, args), args)
    // Several that run at once would end in any order, so the value is made now.
    const value = seed(real.apply(self, args.slice(0, -1)), args.slice(0, -1))
    return nextTick(() => callback(null, value))
  }
}

const filled = seeded((buffer) => {
  fill(buffer)
  return buffer
})

const filledInPart: Wrapper = (_real, _self, args) => {
  const callback = typeof args.at(-1) === 'function' ? args.pop() : undefined
  const [buffer, offset = 0, size] = args
  const width = buffer.BYTES_PER_ELEMENT ?? 1
  fill(buffer, offset * width, size && size * width)
  return callback ? nextTick(() => callback(null, buffer)) : buffer
}

const integer: Wrapper = (real, self, args) => {
  const share = draw()
  const inRange = seeded((_, bounds) => {
    const [min, max] = bounds.length > 1 ? bounds : [0, bounds[0]]
    return min + Math.floor(share * (max - min))
  })
  return inRange(real, self, args)
}

/** Version 7 starts with the time. */
function uuid(version: 4 | 7): string {
  const bytes = Buffer.alloc(16)
  fill(bytes)
  if (version === 7) bytes.writeUIntBE(world.clock.dateMs, 0, 6)
  bytes[6] = (version << 4) | (bytes[6] & 0x0f)
  bytes[8] = 0x80 | (bytes[8] & 0x3f)
  return bytes.toString('hex').replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
}

export function wrapRandom(): void {
  const isInRequest = (): boolean => runningRequest() !== undefined
  wrapWhen(isInRequest, Math, 'random', () => draw())
  wrapWhen(isInRequest, crypto, 'randomInt', integer)
  wrapWhen(isInRequest, crypto, 'randomBytes', filled)
  wrapWhen(isInRequest, crypto, 'randomFill', filledInPart)
  wrapWhen(isInRequest, crypto, 'randomFillSync', filledInPart)
  wrapWhen(isInRequest, crypto, 'randomUUID', () => uuid(4))
  if ('randomUUIDv7' in crypto) wrapWhen(isInRequest, crypto, 'randomUUIDv7', () => uuid(7))
  // jsdom's own `crypto` draws on the functions above.
  const webCrypto: object = Object.getPrototypeOf(crypto.webcrypto)
  wrapWhen(isInRequest, webCrypto, 'getRandomValues', filled)
  wrapWhen(isInRequest, webCrypto, 'randomUUID', () => uuid(4))
}
