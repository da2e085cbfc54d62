import { type Demands, DONE, listOf } from '../dialect.ts'

/** Those of `chat.completions.stream()`, which puts the message together. */
export const openaiChatDemands: Demands = (events) => {
  const chunks = events.filter(({ data }) => data !== DONE).map(({ json }) => json)
  if (chunks.some((chunk) => !chunk?.error && !Array.isArray(chunk?.choices))) return 'an event has no list of choices'
  const choices = chunks.flatMap((chunk) => listOf(chunk.choices))
  if (choices.some((choice) => typeof choice?.index !== 'number')) return 'a choice has no index'
  if (!choices.some(({ delta }) => delta?.role)) return 'no delta gives the role'
  const calls = choices.flatMap(({ delta }) => listOf(delta?.tool_calls))
  if (calls.some((call) => typeof call?.index !== 'number')) return "a tool call's delta has no index"
  const isUntyped = [...Map.groupBy(calls, ({ index }) => index).values()].some((own) => !own.some(({ type }) => type))
  return isUntyped ? 'a tool call has no type' : undefined
}
