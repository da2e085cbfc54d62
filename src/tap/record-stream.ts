import { badOption } from '../common/error.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import { resolveDialect } from '../dialects/index.ts'
import { CANCELLED, endingOf, Recorder, type RecordStreamOptions } from './recorder.ts'

const KEYS = keysOf<RecordStreamOptions>({
  onRecord: true,
  startMs: true,
  sampleRate: true,
  dialect: true,
  includeText: true,
  id: true,
  labels: true,
  onError: true,
})

/**
 * Records how a real reply streamed. Use what it returns in place of `source`: the same chunks come out, as they are
 * asked for. Chunks may be bytes, strings, or an SDK's event objects. Only a wrong option throws, and at once.
 *
 * @example return recordStream(result.toUIMessageStreamResponse(), { startMs, onRecord: (record) => log(record) })
 */
export function recordStream(source: Response, options: RecordStreamOptions): Response
export function recordStream<T>(source: ReadableStream<T>, options: RecordStreamOptions): ReadableStream<T>
export function recordStream<T>(source: AsyncIterable<T>, options: RecordStreamOptions): AsyncIterable<T>
export function recordStream<T>(
  source: Response | ReadableStream<T> | AsyncIterable<T>,
  options: RecordStreamOptions,
): Response | ReadableStream<T> | AsyncIterable<T> {
  assertKnownKeys('recordStream option', options, KEYS)
  const { sampleRate = 1 } = options
  if (typeof options.onRecord !== 'function') throw badOption('recordStream needs an onRecord function')
  if (!(sampleRate >= 0 && sampleRate <= 1)) {
    throw badOption(`sampleRate must be from 0 to 1, not ${sampleRate}`)
  }
  const dialect = options.dialect === undefined ? undefined : resolveDialect(options.dialect)
  if (Math.random() >= sampleRate) return source

  const recorder = new Recorder(options, dialect)
  if ('getReader' in source) return tapStream(source, recorder)
  return Symbol.asyncIterator in source ? tapIterable(source, recorder) : tapResponse(source, recorder)
}

function tapResponse(response: Response, recorder: Recorder): Response {
  const { body, ok, status, url, redirected, type } = response
  if (!body || !ok) {
    recorder.end(ok ? undefined : { outcome: 'error', error: `HTTP ${status}` })
    return response
  }
  // The constructor takes none of these three.
  return Object.defineProperties(new Response(tapStream(body, recorder), response), {
    url: { value: url },
    redirected: { value: redirected },
    type: { value: type },
  })
}

function tapStream<T>(source: ReadableStream<T>, recorder: Recorder): ReadableStream<T> {
  const reader = source.getReader()
  let isCancelled = false
  return new ReadableStream<T>(
    {
      pull: (output) =>
        reader.read().then(
          (next) => {
            if (isCancelled) return
            if (next.done) {
              output.close()
              recorder.end()
            } else {
              recorder.add(next.value)
              output.enqueue(next.value)
            }
          },
          (error: unknown) => {
            output.error(error)
            recorder.end(endingOf(error))
          },
        ),
      cancel(reason) {
        isCancelled = true
        recorder.end(CANCELLED)
        return reader.cancel(reason)
      },
    },
    // Nothing is read ahead, so the source feels its reader's backpressure as before.
    { highWaterMark: 0 },
  )
}

async function* tapIterable<T>(source: AsyncIterable<T>, recorder: Recorder): AsyncGenerator<T> {
  try {
    for await (const chunk of source) {
      recorder.add(chunk)
      yield chunk
    }
    recorder.end()
  } catch (error) {
    recorder.end(endingOf(error))
    throw error
  } finally {
    recorder.end(CANCELLED)
  }
}
