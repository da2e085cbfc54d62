import { hasEnded, hasFailed } from '../transcript.ts'
import { excerpt, type Fault } from './fault.ts'

/** How SDKs word a tool's exception, in the formats that have no flag for one. */
const ERROR_TEXT = /^(?:\{"error":")?(?:\w*Error\b|An error occurred)/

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
        const isClients = !next && reply.toolCalls.some((call) => call.name === name)
        return result || isClients ? [] : [{ part: name, evidence: `the model got no result for its call of ${name}` }]
      })
    })
  },
  cure: () =>
    'run the tool with that input, keep its clients open until the stream has ended, and let the loop take another step. To give it other input, name it in steps',
}
