import type { Events } from '../pipeline/events.ts'
import type { Reply } from '../pipeline/recorded.ts'

/** One request from generation to paint. Every subject ends in this. */
export interface Timeline {
  reply: Reply
  /** Only a simulation knows these two apart from the reply's own times. */
  sent?: Events
  arrivals?: Events
  /** What the last policy let go: the server's flushes, or a client policy's releases. */
  releases: Events
  chunks: Events
  flushes: number
  wireBytes: number
}
