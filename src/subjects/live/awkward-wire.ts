import type { ServerResponse } from 'node:http'
import type { HttpOut } from '../../model/answer.ts'
import { outOf } from '../../model/listen.ts'
import { EVENT_STREAM } from '../../model/providers/provider.ts'

/** Long enough that the halves come in two reads. */
const SPLIT_PAUSE_MS = 2
const SPLIT_EVERY = 16
const KEEP_ALIVE = ': keep-alive\n\n'

/**
 * Writes a reply as real networks and providers may: with keep-alive comments, and with events and characters split
 * across reads.
 */
export function awkwardWire(response: ServerResponse): HttpOut {
  /** `pause` holds back what follows it, and `end` closes the response. */
  const queue: (Buffer | 'pause' | 'end')[] = []
  let isPaused = false
  let hasComments = false
  let count = 0

  function drain(): void {
    isPaused = false
    while (queue.length > 0 && !isPaused) {
      const next = queue.shift()
      if (next === 'end') response.end()
      else if (next !== 'pause') response.write(next)
      else {
        isPaused = true
        setTimeout(drain, SPLIT_PAUSE_MS)
      }
    }
  }

  function send(...items: typeof queue): void {
    queue.push(...items)
    if (!isPaused) drain()
  }

  return {
    head(status, headers) {
      hasComments = headers['content-type'] === EVENT_STREAM
      outOf(response).head(status, headers)
    },
    write(text) {
      const isTurn = count++ % SPLIT_EVERY === 0
      if (isTurn && hasComments) send(Buffer.from(KEEP_ALIVE))
      const bytes = Buffer.from(text)
      const insideCharacter = bytes.length === text.length ? 0 : bytes.findIndex((byte) => byte >= 0x80) + 1
      const cut = insideCharacter || (isTurn ? bytes.length >> 1 : 0)
      if (cut > 0) send(bytes.subarray(0, cut), 'pause', bytes.subarray(cut))
      else send(bytes)
    },
    end: () => send('end'),
  }
}
