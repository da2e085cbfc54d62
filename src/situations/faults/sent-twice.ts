import type { Fault } from './fault.ts'

export const sentTwice: Fault = {
  name: 'sent twice',
  harm: 'One request reaches the model twice, at twice the cost.',
  isTimed: true,
  find({ calls }, { situation }) {
    // A tool that is called twice may well ask the model the same thing twice.
    const toolCalls = calls.flatMap(({ completion }) => completion.tools.map(({ id }) => id))
    if (situation.user === 'is one of two' || new Set(toolCalls).size > 1) return undefined
    const texts = calls.filter(({ hasFailed, isMain }) => isMain && !hasFailed).map(({ request }) => request.text)
    const copies = texts.length - new Set(texts).size
    return copies > 0
      ? { evidence: `${copies} of the ${texts.length} calls repeated one that had not failed` }
      : undefined
  },
  cure: () => 'call the model once and share its stream, and look for a retry whose timeout is shorter than a reply',
}
