import { Events } from '../pipeline/events.ts'
import { Script } from '../pipeline/script.ts'
import type { SimulatedRequest } from '../simulate/request.ts'
import type { Run } from './run.ts'

const EXCERPT_CHARACTERS = 24

/** Where the output first departs from what it should be, or undefined when they are equal. */
export function firstDifference(expected: string, actual: string): string | undefined {
  if (expected === actual) return undefined
  let offset = 0
  while (expected[offset] === actual[offset]) offset++
  const what =
    offset === actual.length
      ? 'the end of the text is lost'
      : offset === expected.length
        ? 'text is added at the end'
        : 'text is lost, repeated or altered'
  const excerpt = (text: string): string =>
    JSON.stringify(text.slice(Math.max(0, offset - EXCERPT_CHARACTERS), offset + EXCERPT_CHARACTERS))
  return `${what}, at offset ${offset} of ${expected.length}:\n  expected ${excerpt(expected)}\n  received ${excerpt(actual)}`
}

/** The request as if the model had written the rewritten text: each token gets its proportional share. */
export function rewritten(request: SimulatedRequest, { text, outputs }: Run): SimulatedRequest {
  if (text === request.script.text) return request
  const { count, atNs, end } = request.tokens
  const tokens = new Events()
  for (let i = 0, output = 0; i < count; i++) {
    const offset = Math.round((end[i] * text.length) / request.tokens.length)
    while (outputs.end[output] < offset) output++
    // Proportion is only a guess, and may not put a token after its own output.
    tokens.add(Math.min(atNs[i], outputs.atNs[output]), offset)
  }
  const script = new Script(tokens.pieces(text), { tokenCount: request.script.tokensBefore[count] })
  return { ...request, script, tokens, generatedSumNs: undefined }
}
