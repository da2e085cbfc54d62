// The UI message stream of a chat app's own route. It always streams, and no provider has it.
import { type Block, blockWriter, inputOf } from '../blocks.ts'
import { DONE } from '../dialect.ts'
import { type Speaker, sse, SSE_HEADERS } from '../speaker.ts'
import { text } from '../text/speak.ts'

export const FINISH_REASONS = { stop: 'stop', length: 'length', tool: 'tool-calls' } as const

export const aiSdk: Speaker = {
  ...text,
  paths: /\/ai-sdk$/,
  can: { reason: true, callTools: true },
  read: (call) => ({ ...text.read(call), hasStoredTools: true, hidesReasoning: false }),
  headers: { ...SSE_HEADERS, 'x-vercel-ai-ui-message-stream': 'v1' },
  frame: sse,
  stream({ completion }) {
    const event = (phase: string, { kind, index, tool }: Block): object =>
      tool ? { type: `tool-input-${phase}`, toolCallId: tool.id } : { type: `${kind}-${phase}`, id: String(index) }
    const { part, end } = blockWriter(completion, {
      start: (block) => [{ ...event('start', block), toolName: block.tool?.name }],
      delta: (block, delta) => [{ ...event('delta', block), [block.tool ? 'inputTextDelta' : 'delta']: delta }],
      stop: (block) => [
        block.tool
          ? { ...event('available', block), toolName: block.tool.name, input: inputOf(block) }
          : event('end', block),
      ],
    })
    return {
      open: () => [{ type: 'start' }],
      part,
      close: () => [...end(), { type: 'finish', finishReason: FINISH_REASONS[completion.finish] }, DONE],
      error: (errorText) => [{ type: 'error', errorText }, DONE],
      filler: () => [': keep-alive'],
    }
  },
}
