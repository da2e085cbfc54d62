import type { Transform } from 'node:stream'
import { constants, createBrotliDecompress, createUnzip, createZstdDecompress } from 'node:zlib'

/** What a browser accepts. A client that asks for less never meets a server's compression buffer. */
export const ACCEPT_ENCODING = 'gzip, deflate, br, zstd'

export interface BodySink {
  write(bytes: Buffer, atNs: number): void
  /** Calls back when all that was written has been passed on. */
  end(done: () => void): void
}

const unzip = (): Transform => createUnzip({ finishFlush: constants.Z_SYNC_FLUSH })
const INFLATERS = new Map<string, () => Transform>([
  ['gzip', unzip],
  ['x-gzip', unzip],
  ['deflate', unzip],
  ['br', createBrotliDecompress],
  ['zstd', createZstdDecompress],
])

/** Decompresses a body. That takes time on another thread, so each piece keeps the time of the read that it came in. */
export function inflating(
  encoding: string,
  signal: AbortSignal,
  onBytes: (bytes: Buffer, atNs: number) => void,
  onError: (cause: string) => void,
): BodySink {
  const inflater = INFLATERS.get(encoding)?.()
  if (!inflater) {
    if (encoding !== 'identity') onError(`the content-encoding ${encoding} is not one that a browser reads`)
    return { write: onBytes, end: (done) => done() }
  }
  const pendingNs: number[] = []
  let onIdle: (() => void) | undefined
  inflater.on('data', (bytes: Buffer) => onBytes(bytes, pendingNs[0]))
  inflater.on('error', ({ message }) => onError(`the ${encoding} body is corrupt: ${message}`))
  signal.addEventListener('abort', () => inflater.destroy())
  return {
    write(bytes, atNs) {
      pendingNs.push(atNs)
      inflater.write(bytes, () => {
        pendingNs.shift()
        if (pendingNs.length === 0) onIdle?.()
      })
    },
    end: (done) => (pendingNs.length === 0 ? done() : void (onIdle = done)),
  }
}
