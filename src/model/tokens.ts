import { PLAIN_REQUEST } from './call-request.ts'
import type { Call, StandIn } from './stand-in.ts'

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
        })
      },
      cancel: () => call?.cancel(),
    },
    { highWaterMark: 0 },
  )
}
