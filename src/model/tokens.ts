import { PLAIN_REQUEST } from '../dialects/call-request.ts'
import type { Call } from './call.ts'
import type { StandIn } from './stand-in.ts'
import type { ModelFailure } from './steps.ts'

/** The text of one call as a stream. The call is made by the first read, so work before that delays the reply. */
export function tokenStream(standIn: StandIn): ReadableStream<string> {
  let call: Call | undefined
  return new ReadableStream(
    {
      pull(controller) {
        if (call) return
        call = standIn.call(PLAIN_REQUEST)
        call.play({
          write: ({ kind, text }) => (kind === 'text' ? controller.enqueue(text) : undefined),
          end: () => controller.close(),
          fail: (failure) => failStream(controller, failure),
        })
      },
      cancel: () => call?.cancel(),
    },
    { highWaterMark: 0 },
  )
}

/** A failure of the model, for a caller that reads it without HTTP. */
export function failStream(controller: ReadableStreamDefaultController, failure: ModelFailure): void {
  if (failure.with === 'cut') controller.close()
  else controller.error(errorOf(failure))
}

export function errorOf(failure: ModelFailure): Error {
  return new Error(`The stand-in model failed on purpose, with ${failure.with}.`)
}
