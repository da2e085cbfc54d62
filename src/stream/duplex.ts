import { Outbox } from './outbox.ts'

export interface Stage<In> {
  push(item: In): void
  /** Gives up all that it holds, and stops its timers. */
  drain(): void
}

/**
 * A TransformStream around a stage that gives output at times of its own. A plain one throws its queue away on an
 * error, and in browsers never hears that it was cancelled, so both its ends are replaced.
 */
export function duplex<In, Out>(
  start: (put: (item: Out) => void, fail: (error: unknown) => void) => Stage<In>,
): TransformStream<In, Out> {
  const outbox = new Outbox<Out>()
  let input: WritableStreamDefaultController
  const fail = (error: unknown): void => {
    stage.drain()
    outbox.close({ error })
    input.error(error)
  }
  const stage = start((item) => outbox.put(item), fail)
  const writable = new WritableStream<In>({
    start: (controller) => void (input = controller),
    write(item) {
      try {
        stage.push(item)
      } catch (error) {
        fail(error)
      }
      return outbox.whenEmpty()
    },
    close() {
      stage.drain()
      outbox.close()
    },
    abort: fail,
  })
  const readable = new ReadableStream<Out>(
    {
      // After a cancel these throw, which a closed stream ignores.
      pull: (output) => outbox.take().then((next) => (next.done ? output.close() : output.enqueue(next.value))),
      cancel(reason) {
        outbox.discard()
        fail(reason)
      },
    },
    { highWaterMark: 0 },
  )
  return Object.defineProperties(new TransformStream<In, Out>(), {
    readable: { value: readable },
    writable: { value: writable },
  })
}
