import type { Policy } from '../policy/policy.ts'
import { Flusher } from './flusher.ts'
import { Outbox } from './outbox.ts'

/** The source's text, released as the policy says. Its clock starts now. */
export function flushIterable(
  source: AsyncIterable<string> | ReadableStream<string>,
  policy: Policy,
): AsyncIterableIterator<string> {
  const outbox = new Outbox<string>()
  const flusher = new Flusher(policy, { write: (text) => outbox.put(text), fail })
  const input = open(source)
  let pumping: Promise<void> | undefined
  let isInputOpen = true

  function fail(error: unknown): void {
    flusher.drain()
    outbox.close({ error })
    // A source that is waiting for a token may answer late or never, so nothing waits for it.
    if (isInputOpen) void Promise.resolve(input.return?.()).catch(() => {})
    isInputOpen = false
  }

  async function pump(): Promise<void> {
    while (!outbox.isClosed) {
      const { done, value } = await input.next()
      if (done) {
        isInputOpen = false
        flusher.drain()
        outbox.close()
      } else if (!outbox.isClosed) flusher.push(value ?? '')
      const unread = outbox.whenEmpty()
      if (unread) await unread
    }
  }

  return {
    [Symbol.asyncIterator]() {
      return this
    },
    next() {
      pumping ??= pump().catch(fail)
      return outbox.take()
    },
    return() {
      outbox.discard()
      fail(undefined)
      return outbox.take()
    },
  }
}

interface Input {
  next(): Promise<{ done?: boolean; value?: string }>
  return?(): unknown
}

/** A stream's own iterator would hold a cancel back until the next token, and Safari has none. */
function open(source: AsyncIterable<string> | ReadableStream<string>): Input {
  if (!('getReader' in source)) return source[Symbol.asyncIterator]()
  const reader = source.getReader()
  return { next: () => reader.read(), return: () => reader.cancel() }
}
