/** One call of the stand-in model, in nanoseconds since the request was sent. */
export interface CallSpan {
  startNs: number
  endNs: number
  /** False for a call on the side, such as one for a title, whose reply is not passed on. */
  isMain: boolean
  promptTokens: number
}

/** How one request used the stand-in model, whose true times are known. */
export interface ModelUse {
  /** In the order of their start. */
  calls: readonly CallSpan[]
  /** For each part that was passed on: from the model's sending it to its coming out. */
  lagsNs: readonly number[]
  /** Absent where the end of the stream cannot be seen, as on a page. */
  closeNs: number | undefined
  /** On a real clock: the longest that the measuring process was held up, where that is known. */
  noiseNs?: number
  /** How much of what the model sent came out, by kind. NaN where it sent none. */
  shares: { reasoning: number; tool: number }
}
