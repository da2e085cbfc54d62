import type { ScriptedReply } from '../situation.ts'
import { hasEnded, hasFailed, type Transcript } from '../transcript.ts'
import { excerpt, type Fault } from './fault.ts'

/** How SDKs word a tool's exception, in the formats that have no flag for one. */
const ERROR_TEXT = /^(?:\{"error":")?(?:\w*Error:|An error occurred)/
const INVALID_INPUT = /invalid|validation|did not match/i

export const toolFailed: Fault = {
  name: 'tool failed',
  harm: 'A tool fails on valid input, so the model answers without it.',
  find(exchange, { role }) {
    const { calls, reply } = exchange
    if (role === 'relay' || !hasEnded(exchange) || hasFailed(exchange)) return undefined
    return calls.flatMap(({ completion, request }) => {
      const next = calls.find((call) => call.role === 'scripted' && call.request.step === request.step + 1)
      const latest = next?.request.toolResults.slice(-completion.tools.length) ?? []
      return completion.tools.flatMap(({ id, name }, i) => {
        const result = next?.request.toolResults.find((one) => one.id === id) ?? (latest[i]?.id ? undefined : latest[i])
        const isFailure = result?.isError || ERROR_TEXT.test(result?.text ?? '')
        if (isFailure) return [{ part: name, evidence: `${name} gave the model ${excerpt(result?.text ?? '')}` }]
        // A call that goes to the client is the client's to answer.
        const hasRunHere = request.step === 0 && reply.body.includes('"tool-output-available"')
        const isClients =
          !next && !hasRunHere && (role === 'page' || reply.toolCalls.some((call) => call.name === name))
        return result || isClients
          ? []
          : [{ part: name, evidence: `the model got no result for its call of ${name}, and so wrote no answer` }]
      })
    })
  },
  cure: () =>
    'run the tool with that input, keep its clients open until the stream has ended, and let the loop take another step, as by stopWhen. To give it other input, name it in steps',
}

/** A schema may have rules that its JSON does not show. Then it is our example that is at fault. */
export function toolThatRefusedExample(
  { exchanges }: Transcript,
  script: readonly ScriptedReply[],
): string | undefined {
  const { calls } = exchanges[0]
  const guessed = script.flatMap(({ tools = [] }) => tools).filter(({ input }) => input === undefined)
  const refusals = calls
    .flatMap(({ request }) => request.toolResults)
    .filter(({ isError, text }) => (isError || ERROR_TEXT.test(text)) && INVALID_INPUT.test(text))
  return calls
    .flatMap(({ completion }) => completion.tools)
    .find(({ id, name }) => guessed.some((tool) => tool.name === name) && refusals.some((one) => one.id === id))?.name
}
