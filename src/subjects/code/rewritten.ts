import { Events } from '../../pipeline/events.ts'
import type { Reply } from '../../pipeline/recorded.ts'
import { Script } from '../../pipeline/script.ts'

/** The reply as if the model had written the text that came out: each token gets its proportional share. */
export function rewritten(reply: Reply, text: string, outputs: Events): Reply {
  if (text === reply.script.text) return reply
  const { count, atNs, end } = reply.tokens
  const tokens = new Events()
  for (let i = 0, output = 0; i < count; i++) {
    const offset = Math.round((end[i] * text.length) / reply.tokens.length)
    while (outputs.end[output] < offset) output++
    // Proportion is only a guess, and may not put a token after its own output.
    tokens.add(Math.min(atNs[i], outputs.atNs[output]), offset)
  }
  return { script: new Script(tokens.pieces(text), { tokenCount: reply.script.tokensBefore[count] }), tokens }
}
