// What a caller asks of the model, in terms that all formats share.
import { type Json, listOf } from './dialect.ts'

export interface OfferedTool {
  name: string
  /** The JSON Schema of its input. */
  schema: Json
  /** The client parses its arguments as soon as another call's begin. */
  isStrict: boolean
}

export interface ToolResult {
  id: string | undefined
  text: string
  /** The caller marked it as a failure. Several formats cannot. */
  isError: boolean
}

/** A user's message, a tool's result, or anything else. */
export type Turn = 'question' | 'other' | ToolResult

/** What a format finds in a request's JSON. Any value may be absent or of another type. */
export interface Asked {
  isStream: boolean
  model: unknown
  turns: Turn[]
  tools: { name: unknown; schema: Json; strict?: unknown }[]
  /** The server knows the tools already, so the request need not offer them. */
  hasStoredTools?: boolean
  /** `none`, or `required` or `any`, in either case. */
  toolMode?: unknown
  forcedTool?: unknown
  outputSchema?: Json
  maxTokens?: unknown
  reasoningEffort?: unknown
  hidesReasoning?: boolean
}

export interface CallRequest {
  isStream: boolean
  model: string
  reasoningEffort: string | undefined
  /** The model reasons, but the caller did not ask to see it. */
  hidesReasoning: boolean
  /** The step of the conversation: how many rounds of tool results follow the user's last message. */
  step: number
  /** Those of every turn. */
  toolResults: readonly ToolResult[]
  /** The tools that the reply may call. */
  tools: readonly OfferedTool[]
  /** It may also call any other. */
  hasStoredTools: boolean
  mustCallTool: boolean
  /** The JSON Schema that the reply's text must meet. */
  outputSchema: Json
  maxTokens: number
  inputTokens: number
  /** Its body, as it came. */
  text: string
}

export const SERVED_MODEL = 'streamfeel'
/** For a caller that wants JSON and gives no schema. */
export const ANY_OBJECT = { type: 'object' }

const CHARACTERS_PER_TOKEN = 4
const TOOL_CALL_ID = /sf(\d+)_(\d+)_\d+/

/** Tells which conversation and step made the call, for a caller that sends back only the last result. */
export function toolCallId(conversation: number, step: number, place: number): string {
  return `call_sf${conversation}_${step}_${place}`
}

/** Finds such an id in a text. */
export function originOfToolCall(text = ''): { conversation: number; step: number } | undefined {
  const [, conversation, step] = TOOL_CALL_ID.exec(text) ?? []
  return step === undefined ? undefined : { conversation: Number(conversation), step: Number(step) }
}

export function callRequestOf(asked: Asked, text: string): CallRequest {
  const { isStream, model, turns, maxTokens, reasoningEffort, outputSchema } = asked
  const mode = String(asked.toolMode).toLowerCase()
  const forcedTool = typeof asked.forcedTool === 'string' ? asked.forcedTool : undefined
  const tools = asked.tools.flatMap(({ name, schema, strict }) =>
    typeof name === 'string' && mode !== 'none' && name === (forcedTool ?? name)
      ? [{ name, schema, isStrict: strict === true }]
      : [],
  )
  return {
    isStream,
    model: typeof model === 'string' ? model : SERVED_MODEL,
    reasoningEffort: ['string', 'number'].includes(typeof reasoningEffort) ? String(reasoningEffort) : undefined,
    hidesReasoning: asked.hidesReasoning ?? false,
    step: stepOf(turns),
    toolResults: turns.filter(isResult),
    tools,
    hasStoredTools: (asked.hasStoredTools ?? false) && mode !== 'none',
    mustCallTool: tools.length > 0 && (forcedTool !== undefined || mode === 'required' || mode === 'any'),
    outputSchema,
    maxTokens: typeof maxTokens === 'number' && maxTokens >= 1 ? Math.floor(maxTokens) : Infinity,
    inputTokens: Math.ceil(text.length / CHARACTERS_PER_TOKEN),
    text,
  }
}

export const PLAIN_REQUEST = callRequestOf({ isStream: true, model: undefined, turns: [], tools: [] }, '{}')

function isResult(turn: Turn | undefined): turn is ToolResult {
  return typeof turn === 'object'
}

function stepOf(turns: readonly Turn[]): number {
  const sinceQuestion = turns.slice(turns.lastIndexOf('question') + 1)
  const origin = originOfToolCall(sinceQuestion.findLast(isResult)?.id)
  // The results of parallel calls stand side by side.
  const rounds = sinceQuestion.filter((turn, i) => isResult(turn) && !isResult(sinceQuestion[i - 1])).length
  return origin ? origin.step + 1 : rounds
}

export function toolResult(id: unknown, content: unknown, isError = false): ToolResult {
  const text = typeof content === 'string' ? content : JSON.stringify(content ?? '')
  return { id: typeof id === 'string' ? id : undefined, text, isError }
}

/** `resultsIn` finds the tool results in one message. */
export function turnsOf(messages: unknown, resultsIn: (message: Json) => (ToolResult | false)[]): Turn[] {
  return listOf(messages).flatMap((message): Turn[] => {
    const results = resultsIn(message ?? {}).filter((result) => result !== false)
    if (results.length > 0) return results
    return [message?.role === 'user' || message?.type === 'user_input' ? 'question' : 'other']
  })
}
