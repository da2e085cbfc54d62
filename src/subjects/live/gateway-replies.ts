// The model's replies to a gateway's timed requests.
import type { Conversation, Part } from '../../model/conversation.ts'
import type { Step } from '../../model/steps.ts'
import { CLIENT_CALLS } from '../../situations/cast.ts'

/** Short, so that a verdict takes seconds. */
const TEXT_TOKENS = 36
const TOOL_EVERY = 4

/** Reasoning and a tool's input are timed too, where the client's format has them. */
export function defaultStepsOf(index: number, offersTools: boolean): Step[] {
  const [{ name, input }] = CLIENT_CALLS
  const hasTool = offersTools && index % TOOL_EVERY === 1
  return [
    {
      reasoningTokens: offersTools ? 8 : 0,
      ...(hasTool ? { textTokens: 24, tool: { name, input } } : { textTokens: TEXT_TOKENS }),
    },
  ]
}

export function openerOf({ index }: Conversation): string {
  return `No. ${index}: `
}

/** Starts the answer with the conversation's number, so that a reply can be told by its text alone. */
export function withOpener(conversation: Conversation): Conversation {
  return {
    ...conversation,
    mainReply(request) {
      const reply = conversation.mainReply(request)
      const first = reply.parts.findIndex(({ kind }) => kind === 'text')
      if (first < 0) return reply
      const opener: Part = { ...reply.parts[first], text: openerOf(conversation) }
      return { ...reply, parts: reply.parts.toSpliced(first, 0, opener) }
    },
  }
}
