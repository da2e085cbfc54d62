import { NS_PER_MS } from '../../common/units.ts'
import { blockWriter, completesTool, inputOf } from '../blocks.ts'
import { ANY_OBJECT, SERVED_MODEL, toolResult, turnsOf } from '../call-request.ts'
import { type Json, listOf } from '../dialect.ts'
import { embeddingOf, inputsOf, TOOK_MS } from '../services.ts'
import { type Completion, CREATED, type Exchange, type Service, type Speaker, textOf } from '../speaker.ts'

interface Content {
  text?: string
  thinking?: string
  tools?: Completion['tools']
}

const PORT = '11434'
/** For the durations in the last line, which clients turn into tokens a second. */
const USUAL_TOKEN_NS = 20 * NS_PER_MS

const embedding = {
  method: 'POST',
  isCall: (body: Json) => typeof body.model === 'string',
  tookMs: TOOK_MS.embedding,
} as const
const listing = { method: 'GET', isCall: (_: Json, { port }: URL) => port === PORT, tookMs: TOOK_MS.listing } as const

const services: Service[] = [
  {
    ...embedding,
    paths: /\/api\/embed$/,
    reply: ({ body }) => ({
      model: body.model,
      embeddings: inputsOf(body.input).map(() => embeddingOf(body.dimensions)),
    }),
  },
  { ...embedding, paths: /\/api\/embeddings$/, reply: () => ({ embedding: embeddingOf(undefined) }) },
  { ...listing, paths: /\/api\/tags$/, reply: () => ({ models: [{ name: SERVED_MODEL, model: SERVED_MODEL }] }) },
  // Other servers' health checks get this too.
  { ...listing, paths: /\/(?:health|api\/version)?$/, reply: () => ({ status: 'ok', version: '0.0.0' }) },
]

export const ollama: Speaker = {
  paths: /\/api\/(?:chat|generate)$/,
  isCall: (body) => typeof body.model === 'string' && (body.messages ?? body.prompt) !== undefined,
  can: { reason: true, callTools: true },
  read: ({ body }) => ({
    isStream: body.stream !== false,
    model: body.model,
    turns: turnsOf(body.messages, (turn) => [turn.role === 'tool' && toolResult(turn.tool_call_id, turn.content)]),
    tools: listOf(body.tools).map((tool) => ({ name: tool?.function?.name, schema: tool?.function?.parameters })),
    outputSchema: body.format === 'json' ? ANY_OBJECT : body.format || undefined,
    maxTokens: body.options?.num_predict,
    reasoningEffort: body.think,
  }),
  headers: { 'content-type': 'application/x-ndjson' },
  frame: (event) => `${JSON.stringify(event)}\n`,
  stream: (exchange) => ({
    part: blockWriter(exchange.completion, {
      delta(block, text) {
        if (block.tool) return completesTool(block, text) ? [lineOf({ tools: [block.tool] }, exchange)] : []
        return [lineOf(block.kind === 'text' ? { text } : { thinking: text }, exchange)]
      },
    }).part,
    close: () => [lastLineOf({}, exchange)],
    closeWith: (text) => [lastLineOf({ text }, exchange)],
    error: (error) => [{ error }],
  }),
  whole(exchange) {
    const { completion } = exchange
    const thinking = textOf(completion, 'reasoning') || undefined
    return lastLineOf({ text: textOf(completion, 'text'), thinking, tools: completion.tools }, exchange)
  },
  rejection: (_, error) => ({ error }),
  services,
}

function lineOf({ text = '', thinking, tools = [] }: Content, { request, path }: Exchange): object {
  const calls = tools.map(({ id, name, input }) => ({ id, function: { name, arguments: inputOf({ text: input }) } }))
  const message = { role: 'assistant', content: text, thinking, tool_calls: calls.length > 0 ? calls : undefined }
  const content = path.endsWith('/generate') ? { response: text, thinking } : { message }
  return { model: request.model, created_at: CREATED, ...content, done: false }
}

function lastLineOf(content: Content, exchange: Exchange): object {
  const { finish, usage } = exchange.completion
  return {
    ...lineOf(content, exchange),
    done: true,
    done_reason: finish === 'length' ? finish : 'stop',
    total_duration: (usage.outputTokens + 2) * USUAL_TOKEN_NS,
    load_duration: USUAL_TOKEN_NS,
    prompt_eval_count: usage.inputTokens,
    prompt_eval_duration: USUAL_TOKEN_NS,
    eval_count: usage.outputTokens,
    eval_duration: usage.outputTokens * USUAL_TOKEN_NS,
  }
}
