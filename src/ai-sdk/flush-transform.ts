import { paced } from '../policy/paced.ts'
import type { Policy } from '../policy/policy.ts'
import { duplex, type Stage } from '../stream/duplex.ts'
import { Flusher } from '../stream/flusher.ts'

/** A part of `streamText`, which keeps its text in `text`, or a UI message chunk, which keeps it in `delta`. */
interface Part {
  type: string
  id?: unknown
  text?: unknown
  delta?: unknown
  providerMetadata?: unknown
}

/** These can come between any two tokens, and say nothing of order. */
const UNORDERED = new Set(['raw', 'ping', 'message-metadata'])

/**
 * Paces an AI SDK stream by a flush policy, `paced` by default. It is a drop-in for `smoothStream()`, and it paces the
 * UI message chunks of a `useChat` transport too. A tool call, or any other part with a place, first flushes the text.
 *
 * @example streamText({ model, prompt, experimental_transform: flushTransform() })
 * @example chunks.pipeThrough(flushTransform()())
 */
export function flushTransform(policy: Policy = paced()): <T extends { type: string }>() => TransformStream<T, T> {
  return <T extends Part>() =>
    duplex<T, T>((put, fail) => {
      /** Texts with different ids can be interleaved, and each has its own words and pace. All are of one kind. */
      const lanes = new Map<unknown, Stage<T>>()
      let lanesKind: string | undefined
      const drainAll = (): void => lanes.forEach((lane) => lane.drain())
      return {
        push(part) {
          const [, kind, phase] = /^(text|reasoning)-(start|delta|end)$/.exec(part.type) ?? []
          if (phase === 'delta' && textOf(part)) {
            // Some providers close the reasoning only at the end, so the answer's first text must flush it.
            if (kind !== lanesKind) {
              drainAll()
              lanes.clear()
              lanesKind = kind
            }
            return lanes.getOrInsertComputed(part.id, () => pacedLane(policy, put, fail)).push(part)
          }
          const lane = kind === lanesKind ? lanes.get(part.id) : undefined
          if (phase === 'end' || (phase === 'delta' && part.providerMetadata)) lane?.drain()
          else if (!phase && !UNORDERED.has(part.type)) drainAll()
          if (lane && phase === 'end') lanes.delete(part.id)
          put(part)
        },
        drain: drainAll,
      }
    })
}

function textOf({ text, delta }: Part): string {
  const value = text ?? delta
  return typeof value === 'string' ? value : ''
}

/**
 * Paces the deltas of one text. Each character leaves in a part like the one that it came in, so no metadata is lost.
 */
function pacedLane<T extends Part>(policy: Policy, put: (part: T) => void, fail: (error: unknown) => void): Stage<T> {
  const held: { part: T; metadata: string | undefined; length: number }[] = []
  const write = (text: string): void => {
    for (let from = 0; from < text.length;) {
      const [first] = held
      const piece = text.slice(from, from + first.length)
      put({ ...first.part, [first.part.text === undefined ? 'delta' : 'text']: piece })
      from += piece.length
      first.length -= piece.length
      if (first.length === 0) held.shift()
    }
  }
  const flusher = new Flusher(policy, { write, fail })
  return {
    push(part) {
      const text = textOf(part)
      const metadata = JSON.stringify(part.providerMetadata)
      const last = held.at(-1)
      if (last && last.metadata === metadata) last.length += text.length
      else held.push({ part, metadata, length: text.length })
      flusher.push(text)
    },
    drain: () => flusher.drain(),
  }
}
