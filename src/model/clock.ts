/** A virtual clock or the real one. */
export interface Clock {
  readonly nowNs: number
  /** Calls `action` at `atNs`, or as soon as it can. Returns a function that calls it off. */
  at(atNs: number, action: () => void): () => void
}
