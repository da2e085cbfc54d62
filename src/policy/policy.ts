/** The text that a policy has not yet released. */
export interface Waiting {
  /** In UTF-16 code units, as `String.length` counts. */
  readonly length: number
  /** Tokens that wait, whole or in part. */
  readonly tokens: number
  /** When the oldest of them came. */
  readonly oldestNs: number
}

/** One stream's decisions. Times are nanoseconds since the request was sent; it never reads a clock. */
export interface PolicyMachine {
  /** `text` has just joined `waiting`. Returns the length of the prefix that leaves now, from 0 to `waiting.length`. */
  onToken(text: string, waiting: Waiting, nowNs: number): number
  /** When to be woken if no token comes first, or Infinity. Asked whenever text is left waiting. */
  deadlineNs?(waiting: Waiting, nowNs: number): number
  /** Returns the length that leaves at the deadline. Without it, everything does. */
  onDeadline?(waiting: Waiting, nowNs: number): number
}

/** A rule for when waiting text is released. */
export interface Policy {
  /** Shown in reports. A built-in policy's name is what `--policy` takes. */
  readonly name: string
  /** Makes the state for one stream. */
  start(): PolicyMachine
}
