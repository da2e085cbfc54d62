import { hasEnded, hasFailed, hasModelFailed } from '../transcript.ts'
import type { Fault } from './fault.ts'
import { unreadable } from './unreadable.ts'

export const givesUp: Fault = {
  name: 'gives up',
  harm: 'The reply fails, though the model was healthy.',
  isTimed: true,
  find(exchange, transcript) {
    // An app may report a refusal, or a reply that was cut short, as an error.
    const isUnnatural = exchange.calls.some(({ completion }) => completion.isRefusal || completion.finish === 'length')
    if (!hasEnded(exchange) || !hasFailed(exchange) || hasModelFailed(exchange) || isUnnatural) return undefined
    if (unreadable.find(exchange, transcript)) return undefined
    return { evidence: `the user got an error: ${exchange.reply.record.error?.split('\n')[0]}` }
  },
  cure({ servers }, _, { situation, exchanges }) {
    if (situation.earlierMessages) {
      if (servers.includes('Express')) return "raise the limit on the body, as in express.json({ limit: '5mb' })"
      return `raise the limit on a request's size or its number of messages${servers.includes('nginx') ? ', client_max_body_size' : ''}`
    }
    const isSilence = situation.waitsFor === undefined && exchanges[0].calls.some(({ silence }) => silence)
    if (isSilence) return 'raise the timeout, since a model that reasons can be silent for minutes'
    if (situation.wire) return 'parse the stream with an SSE parser, and allow for events without choices or content'
    if (/abort/i.test(exchanges[0].reply.record.error ?? '')) {
      return "abort on the response's close event. A Node request's own comes as soon as its body is read"
    }
    return 'find where that error is raised. State that an earlier request left, such as a lock, can cause it too'
  },
}
