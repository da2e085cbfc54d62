import { hasModelFailed } from '../transcript.ts'
import type { Fault } from './fault.ts'

export const hangs: Fault = {
  name: 'hangs',
  harm: 'The reply never ends, so the user waits and cannot send again.',
  isTimed: true,
  find(exchange) {
    if (!exchange.isOpen) return undefined
    if (exchange.reply.seen) return { evidence: 'the page stayed busy, with Stop on show or its text box locked' }
    if (exchange.calls.length === 0) return { evidence: 'the stream stayed open, and the model was never called' }
    return { evidence: `the stream stayed open after the model had ${hasModelFailed(exchange) ? 'failed' : 'ended'}` }
  },
  cure: () =>
    'end the response on every path, as in a finally block. Use pipeline() in place of pipe(), which passes no error on',
}
