import { type Json, listOf } from '../dialects/dialect.ts'

export interface OfferedTool {
  name: string
  /** The JSON Schema of its input. */
  schema: Json
}

/** What a caller asks of the model, whatever its dialect. */
export interface CallRequest {
  isStream: boolean
  /** The step of the conversation: how many tool results follow the user's last message. */
  step: number
  tools: readonly OfferedTool[]
  /** The tool that the reply must call. */
  forcedTool?: string
  /** The JSON Schema that the reply's text must meet. */
  outputSchema?: Json
  maxTokens: number
  inputTokens: number
  /** OpenAI's chat and completions streams report usage only on request. */
  asksForUsage: boolean
  model: string
}

export const SERVED_MODEL = 'streamfeel'

export const PLAIN_REQUEST: CallRequest = {
  isStream: true,
  step: 0,
  tools: [],
  maxTokens: Infinity,
  inputTokens: 1,
  asksForUsage: false,
  model: SERVED_MODEL,
}

/** The providers' field names do not clash, so one reading serves them all, and the AI SDK's call options too. */
export function readCallRequest(body: Json, isStream: boolean, inputCharacters: number): CallRequest {
  const limit: unknown =
    body?.max_tokens ??
    body?.max_completion_tokens ??
    body?.max_output_tokens ??
    body?.maxOutputTokens ??
    body?.generationConfig?.maxOutputTokens ??
    body?.generation_config?.max_output_tokens ??
    body?.options?.num_predict
  const choice = body?.tool_choice ?? body?.toolChoice
  const forcedTool: unknown = choice?.function?.name ?? choice?.name ?? choice?.toolName
  return {
    isStream,
    step: stepOf(listOf(body?.messages ?? body?.contents ?? body?.input ?? body?.prompt)),
    tools: toolsOf(body),
    ...(typeof forcedTool === 'string' && { forcedTool }),
    outputSchema: outputSchemaOf(body),
    maxTokens: typeof limit === 'number' && limit >= 1 ? Math.floor(limit) : Infinity,
    inputTokens: Math.ceil(inputCharacters / 4),
    asksForUsage: body?.stream_options?.include_usage === true,
    model: typeof body?.model === 'string' ? body.model : SERVED_MODEL,
  }
}

/** Tells which conversation and step made the call, for a caller that sends back only the last result. */
export function toolCallId(conversation: number, step: number): string {
  return `call_sf${conversation}_${step}`
}

export const TOOL_CALL_ID = /call_sf(\d+)_(\d+)/

function stepOf(turns: readonly Json[]): number {
  const resultsIn = (turn: Json): Json[] =>
    turn?.role === 'tool' ? [turn] : [turn, ...listOf(turn?.content ?? turn?.parts)].filter(isToolResult)
  const lastQuestion = turns.findLastIndex((turn) => turn?.role === 'user' && resultsIn(turn).length === 0)
  const results = turns.slice(lastQuestion + 1).flatMap(resultsIn)
  const lastId: unknown = results.at(-1)?.call_id
  const answeredStep = typeof lastId === 'string' ? TOOL_CALL_ID.exec(lastId)?.[2] : undefined
  return answeredStep === undefined ? results.length : Number(answeredStep) + 1
}

function isToolResult(part: Json): boolean {
  return (
    ['tool_result', 'function_call_output', 'function_result'].includes(part?.type) || Boolean(part?.functionResponse)
  )
}

function toolsOf(body: Json): OfferedTool[] {
  return listOf(body?.tools)
    .flatMap((tool) => (tool?.functionDeclarations ? listOf(tool.functionDeclarations) : [tool?.function ?? tool]))
    .filter((tool) => typeof tool?.name === 'string')
    .map(({ name, ...tool }) => ({
      name,
      schema: tool.parameters ?? tool.input_schema ?? tool.inputSchema ?? tool.parametersJsonSchema,
    }))
}

function outputSchemaOf(body: Json): Json {
  const format = body?.response_format ?? body?.responseFormat ?? body?.text?.format ?? body?.output_config?.format
  const config = body?.generationConfig
  const schema = format?.json_schema?.schema ?? format?.schema ?? config?.responseJsonSchema ?? config?.responseSchema
  const wantsJson = format?.type === 'json_object' || format?.type === 'json' || body?.format === 'json'
  return (
    schema ??
    (typeof body?.format === 'object' ? body.format : undefined) ??
    (wantsJson ? { type: 'object' } : undefined)
  )
}
