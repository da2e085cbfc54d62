import { hasEnded, hasFailed, hasModelFailed } from '../transcript.ts'
import { excerpt, type Fault } from './fault.ts'
import { hasNotice } from './notice.ts'

export const looksWhole: Fault = {
  name: 'looks whole',
  harm: 'The model failed, and the user cannot tell: the reply just ends.',
  find(exchange, { usual }) {
    const { reply } = exchange
    if (!hasEnded(exchange) || !hasModelFailed(exchange) || hasFailed(exchange)) return undefined
    if (hasNotice(exchange, usual)) return undefined
    const shown = reply.text ? `${excerpt(reply.text.slice(-30))} and then a normal end` : 'an empty reply'
    return { evidence: `the user got ${shown}, with no error` }
  },
  cure({ isComponent, isPage, isAiSdk, isPlainText }) {
    if (isPage) return 'show an error on the page, also when the stream ends without a finish reason'
    if (isComponent) return 'show the error, and take a stream that ends without its finish event for one'
    if (isAiSdk) {
      return 'send an error part when the model fails, or finishes for the reason "other", which useChat does not show. A newer provider package may do it'
    }
    return isPlainText
      ? 'plain text has no place for an error, so break the stream by throwing, also when the model gave no finish reason. For useChat, toUIMessageStreamResponse() has one'
      : 'send an error event or break the connection, and never add an ending that the model did not send'
  },
}
