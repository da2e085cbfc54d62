import type { TextStreamPart, ToolSet } from 'ai'
import { paced } from '../policy/paced.ts'
import type { Policy } from '../policy/policy.ts'
import { duplex } from '../stream/duplex.ts'
import { Flusher } from '../stream/flusher.ts'

type Delta = Extract<TextStreamPart<ToolSet>, { type: 'text-delta' | 'reasoning-delta' }>

/** A drop-in for `smoothStream()` in `experimental_transform`. Any part of another kind first flushes the text before it. */
export function flushTransform<Tools extends ToolSet>(
  policy: Policy = paced(),
): () => TransformStream<TextStreamPart<Tools>, TextStreamPart<Tools>> {
  return () =>
    duplex((put, fail) => {
      /** The part that the held text belongs to. */
      let current: Delta | undefined
      const flusher = new Flusher(policy, { write: (text) => current && put({ ...current, text }), fail })
      return {
        push(part) {
          if ((part.type !== 'text-delta' && part.type !== 'reasoning-delta') || !part.text) {
            // Raw chunks and empty deltas can come between any two tokens, and say nothing of order.
            if (part.type !== 'raw' && !('text' in part && part.text === '' && !part.providerMetadata)) flusher.drain()
            return put(part)
          }
          if (current && !isSamePart(current, part)) flusher.drain()
          current = part
          flusher.push(part.text)
        },
        drain: () => flusher.drain(),
      }
    })
}

function isSamePart(a: Delta, b: Delta): boolean {
  return a.type === b.type && a.id === b.id && JSON.stringify(a.providerMetadata) === JSON.stringify(b.providerMetadata)
}
