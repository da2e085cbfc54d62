import type { Events } from '../pipeline/events.ts'
import type { Reply } from '../pipeline/recorded.ts'

/** One request from generation to paint. Every subject ends in this. */
export interface Timeline {
  reply: Reply
  /** When the server flushed. Only a simulation knows. */
  sent?: Events
  /** When those flushes reached the client. In a record, these are the reply's own times. */
  arrivals?: Events
  /** What the last policy let go: the server's flushes, or a client policy's releases. */
  releases: Events
  /** One for each frame in which text appeared. */
  paints: Events
  flushes: number
  wireBytes: number
}
