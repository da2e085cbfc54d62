// Helps the formats that send a reply as blocks: a run of reasoning or of text, or one tool's call.
import type { Json, PartKind } from './dialect.ts'
import { tryParse } from './server-error.ts'
import type { Completion, Token, Writer } from './speaker.ts'

export interface Block {
  index: number
  kind: PartKind
  text: string
  tool: Completion['tools'][number] | undefined
}

function toolOf({ kind, tool = 0 }: Token, { tools }: Completion): Block['tool'] {
  return kind === 'tool' ? tools[tool] : undefined
}

/** A tool's input. It is empty in a block that has just started, and where the length limit cut it short. */
export function inputOf({ text }: Pick<Block, 'text'>): unknown {
  return tryParse(text) ?? {}
}

interface BlockEvents {
  start?(block: Block): Json[]
  delta?(block: Block, text: string): Json[]
  stop?(block: Block): Json[]
}

/** `end` closes the last block. */
export function blockWriter(
  completion: Completion,
  events: BlockEvents,
): { part: Writer['part']; end(this: void): Json[] } {
  let block: Block | undefined
  const end = (): Json[] => (block && events.stop?.(block)) ?? []
  return {
    part(token) {
      const tool = toolOf(token, completion)
      let opening: Json[] = []
      if (block?.kind !== token.kind || block.tool !== tool) {
        opening = end()
        block = { index: (block?.index ?? -1) + 1, kind: token.kind, text: '', tool }
        opening.push(...(events.start?.(block) ?? []))
      }
      block.text += token.text
      return [...opening, ...(events.delta?.(block, token.text) ?? [])]
    },
    end,
  }
}

export function blocksOf(completion: Completion): Block[] {
  const { part, end } = blockWriter(completion, { stop: (block) => [block] })
  return [...completion.parts.flatMap(part), ...end()]
}

/** For formats that send a tool's call whole: whether this token completes the block. */
export function completesTool({ text, tool }: Block, token: string): boolean {
  return token !== '' && text === tool?.input
}
