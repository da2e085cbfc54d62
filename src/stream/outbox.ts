/** What a flusher has released and its reader has not yet taken. The end, or an error, comes after all of it. */
export class Outbox<T> {
  /** Nothing more is taken in. */
  isClosed = false
  readonly #items: T[] = []
  readonly #readers: ((result: IteratorResult<T, undefined> | Promise<never>) => void)[] = []
  #failure: { error: unknown } | undefined
  #onEmpty: (() => void) | undefined

  put(value: T): void {
    const reader = this.#readers.shift()
    if (reader) reader({ done: false, value })
    else if (!this.isClosed) this.#items.push(value)
  }

  close(failure?: { error: unknown }): void {
    if (this.isClosed) return
    this.isClosed = true
    this.#failure = failure
    for (const reader of this.#readers.splice(0)) reader(this.#ending())
    this.#onEmpty?.()
  }

  /** The reader has left. */
  discard(): void {
    this.close()
    this.#items.length = 0
    this.#failure = undefined
  }

  /** Backpressure: undefined while there is nothing unread, else a promise of that. */
  whenEmpty(): Promise<void> | undefined {
    if (this.#items.length === 0 || this.isClosed) return undefined
    return new Promise((resolve) => (this.#onEmpty = resolve))
  }

  take(): Promise<IteratorResult<T, undefined>> {
    const value = this.#items.shift()
    if (value === undefined) {
      return new Promise((resolve) => (this.isClosed ? resolve(this.#ending()) : this.#readers.push(resolve)))
    }
    if (this.#items.length === 0) this.#onEmpty?.()
    return Promise.resolve({ done: false, value })
  }

  #ending(): IteratorResult<T, undefined> | Promise<never> {
    const failure = this.#failure
    this.#failure = undefined
    return failure ? Promise.reject(failure.error) : { done: true, value: undefined }
  }
}
