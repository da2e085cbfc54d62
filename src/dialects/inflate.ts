import type { Transform } from 'node:stream'
import { constants, createBrotliDecompress, createInflateRaw, createUnzip, createZstdDecompress } from 'node:zlib'

/** What a browser accepts. A client that asks for less never meets a server's compression buffer. */
export const ACCEPT_ENCODING = 'gzip, deflate, br, zstd'

export interface BodySink {
  write(bytes: Uint8Array, atNs: number): void
  /** Calls back when all that was written has been passed on. */
  end(done: () => void): void
}

const LENIENT = { finishFlush: constants.Z_SYNC_FLUSH }
const ZLIB_METHOD_DEFLATE = 8

const INFLATERS = new Map<string, (firstByte: number) => Transform>([
  ['gzip', () => createUnzip(LENIENT)],
  ['x-gzip', () => createUnzip(LENIENT)],
  // Servers send this with zlib's header or without, and fetch reads both.
  ['deflate', (firstByte) => ((firstByte & 0x0f) === ZLIB_METHOD_DEFLATE ? createUnzip : createInflateRaw)(LENIENT)],
  ['br', () => createBrotliDecompress()],
  ['zstd', () => createZstdDecompress()],
])

/** Decompresses a body. That takes time on another thread, so each piece keeps the time of the read that it came in. */
export function inflating(
  encoding: string,
  signal: AbortSignal,
  onBytes: (bytes: Uint8Array, atNs: number) => void,
  onError: (cause: string) => void,
): BodySink {
  const create = INFLATERS.get(encoding)
  if (!create) {
    if (encoding !== 'identity') onError(`the content-encoding ${encoding} is not one that a browser reads`)
    return { write: onBytes, end: (done) => done() }
  }
  const pendingNs: number[] = []
  let inflater: Transform | undefined
  let onIdle: (() => void) | undefined
  signal.addEventListener('abort', () => inflater?.destroy())
  return {
    write(bytes, atNs) {
      inflater ??= create(bytes[0])
        .on('data', (plain: Buffer) => onBytes(plain, pendingNs[0]))
        .on('error', ({ message }) => onError(`the ${encoding} body is corrupt: ${message}`))
      pendingNs.push(atNs)
      inflater.write(bytes, () => {
        pendingNs.shift()
        if (pendingNs.length === 0) onIdle?.()
      })
    },
    end(done) {
      if (pendingNs.length === 0) done()
      else onIdle = done
    },
  }
}
