// A situation's script as a conversation of the stand-in model.
import { msToNs } from '../common/units.ts'
import type { CallRequest } from '../dialects/call-request.ts'
import type { Token } from '../dialects/speaker.ts'
import { type Conversation, jsonReply, ofKind, type PlannedReply, toolTokens } from '../model/conversation.ts'
import type { ScriptedReply } from './situation.ts'

const FIRST_TOKEN_MS = 50
const USUAL_GAP_MS = 10
const MARK = /(?<=[a-z]{4})\d+\b/gi

export interface ScriptSettings {
  /** How long a silence lasts that names no length. */
  silenceSeconds: number
  canInterleave: boolean
  /** Marks the words of each call with a number, counting from this one, so that they can be told apart anywhere. */
  firstMark: number | undefined
}

/** The numbers of the calls whose words are in a text. */
export function marksIn(text: string): Set<string> {
  return new Set(text.match(MARK))
}

/** `base` answers the calls on the side. */
export function conversationOf(
  script: readonly ScriptedReply[],
  base: Conversation,
  settings: ScriptSettings,
): Conversation {
  const { silenceSeconds, firstMark } = settings
  const marked = (tokens: readonly string[], place: number): readonly string[] =>
    firstMark === undefined ? tokens : tokens.map((token) => token.replace(/[a-z]{4,}/, `$&${firstMark + place}`))
  const answer = script.at(-1)?.text ?? []

  function mainReply(request: CallRequest): PlannedReply {
    const reply = script.at(request.step) ?? { text: answer }
    const { reasoning = [], text = [], tools = [], gapMs = USUAL_GAP_MS, fail, ending } = reply
    const isJson = request.outputSchema !== undefined && tools.length === 0
    // The official client of a strict tool takes the start of a call for the end of the one before.
    const interleaves = reply.interleaves && settings.canInterleave && !request.tools.some(({ isStrict }) => isStrict)
    const tokens = [
      ...ofKind('reasoning', reasoning),
      ...ofKind('text', isJson ? jsonReply(request.outputSchema, text) : marked(text, 0)),
      ...(interleaves ? takingTurns(toolTokens(tools, request)) : toolTokens(tools, request)),
    ]
    return {
      parts: tokens.map((token, i) => ({ ...token, atNs: msToNs(FIRST_TOKEN_MS + i * gapMs) })),
      toolNames: tools.map(({ name }) => name),
      fail: fail && { seconds: silenceSeconds, ...fail },
      ending,
    }
  }

  return {
    ...base,
    isRecorded: false,
    mainReply,
    otherText: (_, place) => marked(answer, place).map((token, i) => (i === 0 ? `Call ${place + 1}: ${token}` : token)),
  }
}

function takingTurns(tokens: readonly Token[]): Token[] {
  const calls = [...Map.groupBy(tokens, ({ tool }) => tool).values()]
  const places = calls.flatMap((own) => own.map((token, place) => ({ token, place })))
  return places.toSorted((a, b) => a.place - b.place).map(({ token }) => token)
}
