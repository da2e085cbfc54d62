import type { HttpOut } from '../../model/http-out.ts'

/** Long enough that the halves come in two reads. */
const SPLIT_PAUSE_MS = 2
const SPLIT_EVERY = 16
const KEEP_ALIVE = ': keep-alive\n\n'

/**
 * Writes a reply as real networks and providers may: with keep-alive comments, and with events and characters split
 * across reads.
 */
export function awkwardWire(response: HttpOut): HttpOut {
  /** `pause` holds back what follows it, and `end` closes the response. */
  const queue: (Buffer | 'pause' | 'end')[] = []
  let isPaused = false
  let hasComments = false
  let count = 0

  function drain(): void {
    isPaused = false
    while (queue.length > 0 && !isPaused) {
      const next = queue.shift() ?? 'end'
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
      hasComments = headers['content-type'] === 'text/event-stream'
      response.head(status, headers)
    },
    write(bytes) {
      const isTurn = count++ % SPLIT_EVERY === 0
      if (isTurn && hasComments) send(Buffer.from(KEEP_ALIVE))
      const insideCharacter = bytes.findIndex((byte) => byte >= 0x80) + 1
      const cut = insideCharacter || (isTurn ? bytes.length >> 1 : 0)
      if (cut > 0) send(bytes.subarray(0, cut), 'pause', bytes.subarray(cut))
      else send(bytes)
    },
    reset: response.reset,
    end: () => send('end'),
  }
}
