import { type Block, blocksOf, blockWriter, inputOf } from '../blocks.ts'
import { toolResult, turnsOf } from '../call-request.ts'
import { DONE, listOf, type PartKind } from '../dialect.ts'
import { rejection } from '../gemini/speak.ts'
import { type Exchange, type Speaker, sse, SSE_HEADERS } from '../speaker.ts'

const STATUSES = { stop: 'completed', length: 'incomplete', tool: 'requires_action' }

export const geminiInteractions: Speaker = {
  paths: /\/interactions$/,
  isCall: (body) => body.input !== undefined && typeof (body.model ?? body.agent) === 'string',
  can: { reason: true, callTools: true },
  read: ({ body }) => ({
    isStream: body.stream === true,
    model: body.model,
    turns: turnsOf(body.input, (step) =>
      [step, ...listOf(step.content)].map(
        (part) => part?.type === 'function_result' && toolResult(part.call_id, part.result, part.is_error === true),
      ),
    ),
    tools: listOf(body.tools).map((tool) => ({ name: tool?.name, schema: tool?.parameters })),
    toolMode: body.generation_config?.tool_choice,
    outputSchema: body.response_format?.schema,
    maxTokens: body.generation_config?.max_output_tokens,
    reasoningEffort: body.generation_config?.thinking_level,
  }),
  headers: SSE_HEADERS,
  frame: (event) => `event: ${event.event_type ?? 'done'}\n${sse(event)}`,
  stream(exchange) {
    const { part, end } = blockWriter(exchange.completion, {
      start: (block) => [{ event_type: 'step.start', index: block.index, step: stepOf(block) }],
      delta: ({ kind, index }, text) => [{ event_type: 'step.delta', index, delta: deltaOf(kind, text) }],
      stop: ({ index }) => [{ event_type: 'step.stop', index }],
    })
    const interaction = interactionOf(exchange)
    const started = { ...interaction, status: 'in_progress', usage: undefined }
    return {
      open: () => [{ event_type: 'interaction.created', interaction: started }],
      part,
      close: () => [...end(), { event_type: 'interaction.completed', interaction }, DONE],
      error: (message) => [{ event_type: 'error', ...rejection(500, message) }],
    }
  },
  whole: (exchange) => ({ ...interactionOf(exchange), steps: blocksOf(exchange.completion).map(stepOf) }),
  rejection,
}

function interactionOf({ completion: { id, finish, usage }, request }: Exchange): object {
  return {
    id: `v1_${id}`,
    object: 'interaction',
    model: request.model,
    status: STATUSES[finish],
    usage: {
      total_input_tokens: usage.inputTokens,
      total_output_tokens: usage.outputTokens - usage.reasoningTokens,
      total_thought_tokens: usage.reasoningTokens,
      total_tokens: usage.inputTokens + usage.outputTokens,
    },
  }
}

/** A step that has just started has no text yet. */
function stepOf(block: Block): object {
  const { kind, text, tool } = block
  if (tool) return { type: 'function_call', id: tool.id, name: tool.name, arguments: inputOf(block) }
  const content = text ? [{ type: 'text', text }] : undefined
  return kind === 'text' ? { type: 'model_output', content } : { type: 'thought', summary: content }
}

function deltaOf(kind: PartKind, text: string): object {
  if (kind === 'tool') return { type: 'arguments_delta', arguments: text }
  return kind === 'text' ? { type: 'text', text } : { type: 'thought_summary', content: { type: 'text', text } }
}
