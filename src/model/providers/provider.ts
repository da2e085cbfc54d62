import type { Json, PartKind } from '../../dialects/dialect.ts'
import { tryParse } from '../../dialects/server-error.ts'
import { textOfKind } from '../../text/of-kind.ts'
import type { CallRequest } from '../call-request.ts'
import type { Part } from '../conversation.ts'
import { type Completion } from '../stand-in.ts'

/** Writes one streamed reply. Each method returns the next piece of the body. */
export interface Writer {
  open?(): string
  part(kind: PartKind, text: string): string
  close(): string
}

/** The server's side of a dialect. */
export interface Provider {
  /** Matches the paths that it answers. */
  paths: RegExp
  /** Where any server may be meant: whether a request to one of those paths is a model's, by its JSON. */
  isCall(body: Json): boolean
  contentType: string
  headers?: Record<string, string>
  isStream(body: Json, path: string): boolean
  stream(completion: Completion, request: CallRequest, path: string): Writer
  /** The reply to a call that does not stream. */
  whole(completion: Completion, request: CallRequest, path: string): object
}

export const EVENT_STREAM = 'text/event-stream'
export const CREATED_SECONDS = 1735689600

export function asksToStream(body: Json): boolean {
  return body?.stream === true
}

export function sse(data: object | string): string {
  return `data: ${typeof data === 'string' ? data : JSON.stringify(data)}\n\n`
}

export function namedSse(type: string, fields: object = {}, typeField = 'type'): string {
  return `event: ${type}\n${sse({ [typeField]: type, ...fields })}`
}

/** The tool's input. It is empty where the length limit cut it short. */
export function inputOf({ parts }: Completion): unknown {
  return tryParse(textOfKind(parts, 'tool')) ?? {}
}

/** A run of parts of one kind. */
export interface Block {
  index: number
  kind: PartKind
  text: string
}

export function blocksOf(parts: readonly Part[]): Block[] {
  const blocks: Block[] = []
  for (const { kind, text } of parts) {
    const last = blocks.at(-1)
    if (last?.kind === kind) last.text += text
    else blocks.push({ index: blocks.length, kind, text })
  }
  return blocks
}

interface BlockEvents {
  start(block: Block): string
  delta(block: Block, text: string): string
  stop(block: Block): string
}

/** For dialects that open and close each block. `end` closes the last one. */
export function blockWriter(events: BlockEvents): { part: Writer['part']; end(this: void): string } {
  let block: Block | undefined
  const end = (): string => (block ? events.stop(block) : '')
  return {
    part(kind, text) {
      let opening = ''
      if (block?.kind !== kind) {
        opening = end()
        block = { index: (block?.index ?? -1) + 1, kind, text: '' }
        opening += events.start(block)
      }
      block.text += text
      return opening + events.delta(block, text)
    },
    end,
  }
}

/** For dialects that send a tool call whole. Returns true for the piece that completes it. */
export function toolCompletion({ parts }: Completion): (text: string) => boolean {
  let missing = textOfKind(parts, 'tool').length
  return (text) => {
    missing -= text.length
    return missing === 0
  }
}
