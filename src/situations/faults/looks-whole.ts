import { wordsIn } from '../../text/align-words.ts'
import { textOfKind } from '../../text/of-kind.ts'
import { hasEnded, hasFailed, hasModelFailed } from '../transcript.ts'
import { excerpt, type Fault } from './fault.ts'

export const looksWhole: Fault = {
  name: 'looks whole',
  harm: 'The model failed, and the user cannot tell: the reply just ends.',
  find(exchange, { usualAside, rewrites }) {
    const { reply, calls } = exchange
    if (!hasEnded(exchange) || !hasModelFailed(exchange) || hasFailed(exchange)) return undefined
    const sent = textOfKind(
      calls.flatMap((call) => call.sent),
      'text',
    )
    // Words of the app's own are taken for its notice of the failure.
    const hasNotice = wordsIn(reply.text).difference(wordsIn(sent)).size > 0 && (!rewrites || !sent)
    if (hasNotice || wordsIn(reply.aside ?? '').difference(wordsIn(usualAside ?? '')).size > 0) return undefined
    const shown = reply.text ? `${excerpt(reply.text.slice(-30))} and then a normal end` : 'an empty reply'
    return { evidence: `the user got ${shown}, with no error` }
  },
  cure({ isComponent, isPage, isAiSdk, isPlainText }) {
    if (isPage) return 'show an error on the page, also when the stream ends without a finish reason'
    if (isComponent) return 'show the error, and take a stream that ends without its finish event for one'
    if (isAiSdk) {
      return 'send an error part when the model fails. If the AI SDK writes the stream, upgrade it and its provider package'
    }
    return isPlainText
      ? 'plain text has no place for an error, so break the stream by throwing, also when the model gave no finish reason. With the AI SDK, use toUIMessageStreamResponse()'
      : 'send an error event or break the connection, and never add an ending that the model did not send'
  },
}
