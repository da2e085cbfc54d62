import { cureFor } from '../../analyze/cures.ts'
import { NS_PER_MS } from '../../common/units.ts'
import { textOfKind } from '../../text/of-kind.ts'
import { looksHealthy, textBy } from '../transcript.ts'
import { excerpt, type Fault } from './fault.ts'
import { cameWhole } from './not-streamed.ts'

export const held: Fault = {
  name: 'held',
  harm: 'Text that the model has sent is not shown until more comes.',
  isTimed: true,
  find(exchange, { situation }) {
    const { silence, sent = [] } = exchange.forwarded.at(-1) ?? {}
    if (situation.waitsFor !== 'all text' || !silence || !looksHealthy(exchange) || cameWhole(exchange)) {
      return undefined
    }
    const before = textOfKind(
      sent.filter(({ atNs }) => atNs <= silence.startNs),
      'text',
    )
    // Its last word is looked for, since a subject may change the text on purpose.
    const lastWord = new RegExp(RegExp.escape(before.match(/\p{L}+/gu)?.at(-1) ?? ''), 'i')
    const shown = textBy(exchange, silence.endNs)
    if (lastWord.test(shown) || !lastWord.test(exchange.reply.text)) return undefined
    const pauseMs = Math.round((silence.endNs - silence.startNs) / NS_PER_MS)
    return { evidence: `the user still lacked ${excerpt(before.slice(shown.length).trim())} after ${pauseMs} ms` }
  },
  cure: ({ servers }) =>
    servers.includes('nginx')
      ? cureFor('proxy_buffering', servers)
      : 'give the buffer, batch or filter that holds it a timeout, and pass each event on as soon as its blank line has come',
}
