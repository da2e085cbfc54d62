import { anthropic } from '../anthropic/speak.ts'
import { type Block, blocksOf, blockWriter, inputOf } from '../blocks.ts'
import { type Asked, toolResult, turnsOf } from '../call-request.ts'
import { listOf } from '../dialect.ts'
import { tryParse } from '../server-error.ts'
import { embeddingOf, tokensIn, TOOK_MS } from '../services.ts'
import {
  type Completion,
  type Exchange,
  SIGNATURE,
  type Speaker,
  type WireCall,
  wordFor,
  type Writer,
} from '../speaker.ts'
import { eventStreamFrame } from './event-stream.ts'

const STOP_REASONS = { stop: 'end_turn', length: 'max_tokens', tool: 'tool_use' }

const transport = {
  headers: { 'content-type': 'application/vnd.amazon.eventstream' },
  rejection: (status: number, message: string) => ({
    __type: wordFor(status, ['ThrottlingException', 'ValidationException', 'InternalServerException']),
    message,
  }),
}

/** The Converse API. */
export const bedrock: Speaker = {
  ...transport,
  paths: /\/model\/[^/]+\/converse(?:-stream)?$/,
  isCall: () => true,
  can: { reason: true, callTools: true },
  read,
  frame: eventStreamFrame,
  stream,
  whole: ({ completion }) => ({
    output: { message: { role: 'assistant', content: blocksOf(completion).map(contentOf) } },
    stopReason: STOP_REASONS[completion.finish],
    ...metadataOf(completion),
  }),
  services: [
    {
      method: 'POST',
      paths: /\/model\/[^/]+\/invoke$/,
      isCall: (body) => (body.inputText ?? body.texts) !== undefined,
      tookMs: TOOK_MS.embedding,
      // Cohere's models take `texts`, and Titan's `inputText`.
      reply: ({ body }) =>
        body.texts
          ? { embeddings: listOf(body.texts).map(() => embeddingOf(body.output_dimension)) }
          : { embedding: embeddingOf(body.dimensions), inputTextTokenCount: tokensIn(body) },
    },
    {
      method: 'POST',
      paths: /\/model\/[^/]+\/count-tokens$/,
      isCall: () => true,
      tookMs: TOOK_MS.counting,
      reply: ({ body }) => ({ inputTokens: tokensIn(body) }),
    },
  ],
}

/** InvokeModel carries Anthropic's own events, one in each frame. */
export const claudeOnBedrock: Speaker = {
  ...anthropic,
  ...transport,
  paths: /\/model\/[^/]+\/invoke(?:-with-response-stream)?$/,
  read: (call) => ({ ...anthropic.read(call), ...readPath(call) }),
  frame: (event) =>
    eventStreamFrame(
      event.type === 'error'
        ? { modelStreamErrorException: { message: event.error.message } }
        : { chunk: { bytes: new TextEncoder().encode(JSON.stringify(event)).toBase64() } },
    ),
  services: [],
}

function readPath({ path }: WireCall): Pick<Asked, 'isStream' | 'model'> {
  return { isStream: path.endsWith('-stream'), model: path.split('/').at(-2)?.replaceAll(/%3A/gi, ':') }
}

function read(call: WireCall): Asked {
  const { messages, toolConfig, inferenceConfig, outputConfig, additionalModelRequestFields: more } = call.body
  return {
    ...readPath(call),
    turns: turnsOf(messages, ({ content }) =>
      listOf(content).map((part) => {
        const result = part?.toolResult
        return Boolean(result) && toolResult(result.toolUseId, result.content, result.status === 'error')
      }),
    ),
    tools: listOf(toolConfig?.tools).map((tool) => ({
      name: tool?.toolSpec?.name,
      schema: tool?.toolSpec?.inputSchema?.json,
    })),
    toolMode: toolConfig?.toolChoice?.any && 'any',
    forcedTool: toolConfig?.toolChoice?.tool?.name,
    outputSchema: tryParse(outputConfig?.textFormat?.structure?.jsonSchema?.schema),
    maxTokens: inferenceConfig?.maxTokens,
    reasoningEffort: more?.thinking?.budget_tokens,
  }
}

/** Only a tool's block has an event that starts it. */
function stream({ completion }: Exchange): Writer {
  const deltaEvent = ({ index }: Block, delta: object): object => ({
    contentBlockDelta: { contentBlockIndex: index, delta },
  })
  const { part, end } = blockWriter(completion, {
    start: ({ index, tool }) =>
      tool
        ? [
            {
              contentBlockStart: {
                contentBlockIndex: index,
                start: { toolUse: { toolUseId: tool.id, name: tool.name } },
              },
            },
          ]
        : [],
    delta(block, text) {
      const deltas = { text: { text }, reasoning: { reasoningContent: { text } }, tool: { toolUse: { input: text } } }
      return [deltaEvent(block, deltas[block.kind])]
    },
    stop: (block) => [
      ...(block.kind === 'reasoning' ? [deltaEvent(block, { reasoningContent: { signature: SIGNATURE } })] : []),
      { contentBlockStop: { contentBlockIndex: block.index } },
    ],
  })
  return {
    open: () => [{ messageStart: { role: 'assistant' } }],
    part,
    close: () => [
      ...end(),
      { messageStop: { stopReason: STOP_REASONS[completion.finish] } },
      { metadata: metadataOf(completion) },
    ],
    error: (message) => [{ modelStreamErrorException: { message } }],
  }
}

function contentOf(block: Block): object {
  const { kind, text, tool } = block
  if (tool) return { toolUse: { toolUseId: tool.id, name: tool.name, input: inputOf(block) } }
  return kind === 'text' ? { text } : { reasoningContent: { reasoningText: { text, signature: SIGNATURE } } }
}

function metadataOf({ usage: { inputTokens, outputTokens } }: Completion): object {
  return { usage: { inputTokens, outputTokens, totalTokens: inputTokens + outputTokens }, metrics: { latencyMs: 0 } }
}
