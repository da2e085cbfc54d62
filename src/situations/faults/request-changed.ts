import type { Exchange } from '../transcript.ts'
import type { Fault, Sighting } from './fault.ts'

/** Enough to tell a message from the others. */
const OPENING_CHARACTERS = 20

export const requestChanged: Fault = {
  name: 'request changed',
  harm: 'The model does not get all that the client sent.',
  find(exchange, { role, exchanges }) {
    const { calls, ask, history } = exchange
    if (history.length > 0 && reachesModel(exchanges[0]) && reachesModel(exchange) === false) {
      return {
        part: 'newest message',
        evidence: "the user's newest message did not reach the model, though the first had",
      }
    }
    const request = calls.find(({ isMain }) => isMain)?.request
    if (role !== 'relay' || !request) return undefined
    const lostMessages = history.filter(({ content }) => !request.text.includes(content.slice(0, OPENING_CHARACTERS)))
    const lostTool = ask.tools?.find(({ name }) => !request.tools.some((tool) => tool.name === name))
    const sightings: (Sighting | false | undefined)[] = [
      lostMessages.length > 0 && {
        part: 'messages',
        evidence: `${lostMessages.length} of ${history.length} earlier messages did not reach the model`,
      },
      lostTool && { part: 'tools', evidence: `the model was not offered the client's tool ${lostTool.name}` },
      request.maxTokens > (ask.maxTokens ?? Infinity) && {
        part: 'length limit',
        evidence: `the model was not given the client's limit of ${ask.maxTokens} tokens`,
      },
    ]
    return sightings.filter((sighting) => typeof sighting === 'object')
  },
  cure: (_, { part }) => `pass the request's ${part} on to the model`,
}

/** Undefined where the question is not known. */
function reachesModel({ reply: { question }, calls }: Exchange): boolean | undefined {
  if (question === undefined || calls.length === 0) return undefined
  return calls.some(({ request }) => request.text.includes(question))
}
