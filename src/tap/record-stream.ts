import { badOption } from '../common/error.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import type { Json } from '../dialects/dialect.ts'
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
export function recordStream<Source extends Response | ReadableStream | AsyncIterable<unknown>>(
  source: Source,
  options: RecordStreamOptions,
): Source
export function recordStream(
  source: Response | ReadableStream | AsyncIterable<unknown>,
  options: RecordStreamOptions,
): Response | ReadableStream | AsyncIterable<unknown> {
  assertKnownKeys('recordStream option', options, KEYS)
  const { sampleRate = 1 } = options
  if (typeof options.onRecord !== 'function') throw badOption('recordStream needs an onRecord function')
  if (!(sampleRate >= 0 && sampleRate <= 1)) {
    throw badOption(`sampleRate must be from 0 to 1, not ${sampleRate}`)
  }
  const dialect = options.dialect === undefined ? undefined : resolveDialect(options.dialect)
  if (Math.random() >= sampleRate) return source

  const recorder = new Recorder(options, dialect)
  if ('getReader' in source) return dressedAs(source, tapStream(source, recorder))
  return Symbol.asyncIterator in source ? tapIterable(source, recorder) : tapResponse(source, recorder)
}

function tapResponse(response: Response, recorder: Recorder): Response {
  const { body, ok, status, url, redirected, type } = response
  if (!body || !ok) {
    recorder.end(ok ? undefined : { outcome: 'error', error: `HTTP ${status}` })
    return response
  }
  const tapped = new Response(tapStream(body, recorder, type !== 'default'), response)
  // The constructor takes none of these three.
  return Object.defineProperties(dressedAs(response, tapped), {
    url: { value: url },
    redirected: { value: redirected },
    type: { value: type },
  })
}

/** Frameworks extend streams and responses, and their additions must be there whether or not a stream is sampled. */
function dressedAs<T extends object>(source: T, tapped: T): T {
  const isSubclass = source instanceof tapped.constructor
  if (isSubclass) Object.setPrototypeOf(tapped, Object.getPrototypeOf(source))
  for (const key of Reflect.ownKeys(source)) if (!(key in tapped)) Reflect.set(tapped, key, Reflect.get(source, key))
  return tapped
}

function tapStream<T>(source: ReadableStream<T>, recorder: Recorder, isFetched = false): ReadableStream<T> {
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
            recorder.end(endingOf(error, isFetched))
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

/** An SDK's stream object stays itself, with all its methods. They read it through the iterator that is replaced here. */
function tapIterable(source: AsyncIterable<unknown>, recorder: Recorder): AsyncIterable<unknown> {
  const iterate = source[Symbol.asyncIterator].bind(source)
  const tapped = (): AsyncGenerator => tapChunks({ [Symbol.asyncIterator]: iterate }, recorder, signalOf(source))
  const isGenerator = 'next' in source
  return !isGenerator && Reflect.set(source, Symbol.asyncIterator, tapped) ? source : tapped()
}

/** OpenAI's and Anthropic's streams end quietly when they are aborted. Only their controller tells. */
function signalOf(source: Json): AbortSignal | undefined {
  return source.controller?.signal
}

async function* tapChunks(source: AsyncIterable<unknown>, recorder: Recorder, signal?: AbortSignal): AsyncGenerator {
  try {
    for await (const chunk of source) {
      recorder.add(chunk)
      yield chunk
    }
    recorder.end(signal?.aborted ? CANCELLED : undefined)
  } catch (error) {
    recorder.end(endingOf(error))
    throw error
  } finally {
    recorder.end(CANCELLED)
  }
}
