import type { Policy } from '../policy/policy.ts'
import { Flusher } from './flusher.ts'

/** Paces a text that is given whole each time, as a component gets it, and not as deltas. */
export class GrowingText {
  readonly #flusher: Flusher
  readonly #show: (shown: string) => void
  #text: string
  #shownLength: number

  constructor(text: string, policy: Policy, show: (shown: string) => void) {
    this.#text = text
    this.#shownLength = text.length
    this.#show = show
    this.#flusher = new Flusher(policy, {
      write: (released) => {
        this.#shownLength += released.length
        show(this.#text.slice(0, this.#shownLength))
      },
      fail: () => this.stop(),
    })
  }

  growTo(text: string): void {
    if (!text.startsWith(this.#text)) return this.showAtOnce(text)
    const added = text.slice(this.#text.length)
    this.#text = text
    this.#flusher.push(added)
  }

  showAtOnce(text: string): void {
    this.stop()
    this.#text = text
    this.#shownLength = text.length
    this.#show(text)
  }

  /** Shows what is held, and stops the timer. The text may grow again. */
  stop(): void {
    this.#flusher.drain()
  }
}
