// What the code gives, and when.
import { isResponse } from '../../common/objects.ts'
import type { Json } from '../../dialects/dialect.ts'
import { untimeable } from '../../virtual-time/run.ts'
import { world } from '../../virtual-time/world.ts'

/** Far above any real reply, with its envelopes. */
const MAX_OUTPUT_SIZE = 2 ** 26
const MAX_OUTPUTS = 1_000_000

/** One reply, which fills up as it comes. Its times are the virtual clock's. */
export class Capture {
  readonly sentNs = world.clock.nowNs
  readonly pieces: { atNs: number; data: string | Uint8Array }[] = []
  status = 200
  headers = new Headers()
  closeNs: number | undefined
  /** What the code threw, in place of a reply or in its course. */
  thrown: { error: unknown } | undefined
  /** For a component: what it shows beside the reply. */
  aside: string | undefined
  /** For a route: the words of the message that it answers. */
  question: string | undefined
  /** For a component: the longest that its text ever was. */
  mostShown: string | undefined

  /** Reads a stream or a `Response` to its end. A user who leaves cancels it, as a server would. */
  async read(output: unknown, signal: AbortSignal): Promise<void> {
    if (isResponse(output)) {
      Object.assign(this, { status: output.status, headers: output.headers })
      return output.body ? this.read(output.body, signal) : undefined
    }
    let count = 0
    let size = 0
    const next = readerOf(output, signal)
    for (let item = await next(); !item.done && !signal.aborted; item = await next()) {
      const data = dataOf(item.value)
      if (data.length > 0) this.pieces.push({ atNs: world.clock.nowNs, data })
      size += data.length
      if (++count > MAX_OUTPUTS || size > MAX_OUTPUT_SIZE) throw untimeable('never stops: its output has no end')
    }
  }
}

function readerOf(output: Json, signal: AbortSignal): () => Promise<{ done?: boolean; value?: unknown }> {
  if (typeof output?.[Symbol.asyncIterator] !== 'function') {
    throw untimeable('must return a stream or another async iterable, such as tokens.pipeThrough(…), or a Response')
  }
  // An iterator over a web stream would put off the cancel until its next piece.
  const reader = output.getReader?.()
  const iterator = reader ? undefined : output[Symbol.asyncIterator]()
  const cancel = (): void => void Promise.resolve(reader ? reader.cancel() : iterator.return?.()).catch(() => {})
  if (signal.aborted) cancel()
  else signal.addEventListener('abort', cancel)
  return () => (reader ? reader.read() : iterator.next())
}

function dataOf(item: unknown): string | Buffer {
  if (typeof item === 'string') return item
  // Under jsdom, real bytes are no instance of the global Uint8Array.
  if (!ArrayBuffer.isView(item)) throw untimeable(`must yield strings or bytes, not ${typeof item}`)
  return Buffer.from(item.buffer.slice(item.byteOffset, item.byteOffset + item.byteLength))
}
