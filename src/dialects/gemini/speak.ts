import { type Block, blocksOf, blockWriter, completesTool, inputOf } from '../blocks.ts'
import { ANY_OBJECT, type Asked, toolResult, turnsOf } from '../call-request.ts'
import { listOf } from '../dialect.ts'
import { type Exchange, SIGNATURE, type Speaker, SSE_HEADERS, type WireCall, wordFor, type Writer } from '../speaker.ts'
import { services } from './services.ts'

export const gemini: Speaker = {
  paths: /:(?:streamG|g)enerateContent$/,
  isCall: () => true,
  can: { reason: true, callTools: true },
  read,
  headers: SSE_HEADERS,
  frame: (event) => `data: ${JSON.stringify(event)}\r\n\r\n`,
  stream,
  whole(exchange) {
    const parts = blocksOf(exchange.completion).flatMap((block) => partsOf(block, block.text, exchange))
    return responseOf(parts, exchange, exchange.completion.parts.length)
  },
  rejection,
  services,
}

function read({ path, body }: WireCall): Asked {
  const { generationConfig: config = {}, toolConfig } = body
  const { mode, allowedFunctionNames } = toolConfig?.functionCallingConfig ?? {}
  const { includeThoughts, thinkingLevel, thinkingBudget } = config?.thinkingConfig ?? {}
  const anyJson = config?.responseMimeType === 'application/json' ? ANY_OBJECT : undefined
  return {
    isStream: !path.endsWith(':generateContent'),
    model: /([^/]+):\w+$/.exec(path)?.[1],
    turns: turnsOf(body.contents, ({ parts }) =>
      listOf(parts).map((part) => {
        const result = part?.functionResponse
        return Boolean(result) && toolResult(result.id, result.response, result.response?.error !== undefined)
      }),
    ),
    tools: listOf(body.tools)
      .flatMap((tool) => listOf(tool?.functionDeclarations ?? tool?.function_declarations))
      .map((tool) => ({ name: tool?.name, schema: tool?.parameters ?? tool?.parametersJsonSchema })),
    toolMode: mode,
    forcedTool: allowedFunctionNames?.length === 1 && mode === 'ANY' ? allowedFunctionNames[0] : undefined,
    outputSchema: config?.responseJsonSchema ?? config?.responseSchema ?? anyJson,
    maxTokens: config?.maxOutputTokens,
    reasoningEffort: thinkingLevel ?? thinkingBudget,
    hidesReasoning: includeThoughts !== true,
  }
}

/** The last words come in the chunk that says why the reply ended. */
function stream(exchange: Exchange): Writer {
  const { completion } = exchange
  const { part } = blockWriter(completion, { delta: (block, text) => partsOf(block, text, exchange) })
  // A flush policy may join tokens, so they are counted by their characters.
  let sent = 0
  let spareCharacters = 0
  let isFinished = false
  return {
    part(token) {
      spareCharacters += token.text.length
      while (sent < completion.parts.length && spareCharacters >= completion.parts[sent].text.length) {
        spareCharacters -= completion.parts[sent++].text.length
      }
      const parts = part(token)
      if (parts.length === 0) return []
      isFinished = sent === completion.parts.length
      return [responseOf(parts, exchange, sent)]
    },
    close: () => (isFinished ? [] : [responseOf([{ text: '' }], exchange, completion.parts.length)]),
    error: (message) => [rejection(500, message)],
  }
}

/** Of parallel calls, only the first has a signature. */
function partsOf(block: Block, text: string, { completion }: Exchange): object[] {
  const { kind, tool } = block
  if (kind === 'text') return [{ text }]
  if (!tool) return text ? [{ text, thought: true }] : []
  const thoughtSignature = tool === completion.tools[0] ? SIGNATURE : undefined
  const functionCall = { id: tool.id, name: tool.name, args: inputOf(block) }
  return completesTool(block, text) ? [{ functionCall, thoughtSignature }] : []
}

/** After `sent` tokens. Gemini says STOP after a tool call too, and counts thoughts apart. */
function responseOf(parts: object[], { completion, request }: Exchange, sent: number): object {
  const { finish, usage } = completion
  const reason = finish === 'length' ? 'MAX_TOKENS' : 'STOP'
  const thoughts = Math.min(sent, usage.reasoningTokens)
  return {
    candidates: [
      {
        content: { parts, role: 'model' },
        finishReason: sent === completion.parts.length ? reason : undefined,
        index: 0,
      },
    ],
    usageMetadata: {
      promptTokenCount: usage.inputTokens,
      candidatesTokenCount: sent - thoughts,
      thoughtsTokenCount: thoughts || undefined,
      totalTokenCount: usage.inputTokens + sent,
    },
    modelVersion: request.model,
    responseId: completion.id,
  }
}

export function rejection(code: number, message: string): { error: object } {
  return { error: { code, message, status: wordFor(code, ['RESOURCE_EXHAUSTED', 'INVALID_ARGUMENT', 'INTERNAL']) } }
}
