import type { Conversation, Part } from '../../model/conversation.ts'
import type { Step } from '../../model/steps.ts'

/** Short, so that a verdict takes seconds. */
const TEXT_TOKENS = 48
const TOOL = { name: 'lookup', input: { query: 'Gezeiten in Köln, 潮汐 🌊', limit: 3 } }
const TOOL_EVERY = 4
/** Characters of two, three and four bytes. */
const NOT_ASCII = [' Grüße', ',', ' 你好', '世界', ' 🙂', ' ']

/** The model's default reply behind a gateway. */
export function defaultStepsOf(index: number, provokes: boolean, carriesTools: boolean): Step[] {
  const hasTool = provokes && carriesTools && index % TOOL_EVERY === 0
  return [
    {
      reasoningTokens: provokes ? 8 : 0,
      textTokens: hasTool ? TEXT_TOKENS - 12 : TEXT_TOKENS,
      ...(hasTool && { tool: TOOL }),
    },
  ]
}

export function openerOf(index: number): string {
  return `No. ${index}:`
}

/** Starts the answer with the conversation's number, so that a reply can be told by its text alone. */
export function withOpener(conversation: Conversation, addsNotAscii: boolean): Conversation {
  const opener = [openerOf(conversation.index), ...(addsNotAscii ? NOT_ASCII : [' '])]
  return {
    ...conversation,
    mainReply(request) {
      const reply = conversation.mainReply(request)
      const first = reply.parts.findIndex(({ kind }) => kind === 'text')
      if (first < 0) return reply
      const added = opener.map((text): Part => ({ ...reply.parts[first], text }))
      return { ...reply, parts: reply.parts.toSpliced(first, 0, ...added) }
    },
  }
}
