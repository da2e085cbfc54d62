import { badOption } from '../common/error.ts'
import { PolicyDriver } from '../policy/driver.ts'
import type { Policy } from '../policy/policy.ts'
import { NS_PER_MS } from '../common/units.ts'
import { graphemeEnd, openGraphemeOf } from '../text/graphemes.ts'

export interface FlushSink {
  write(text: string): void
  /** The policy threw on a timer, where there is no caller to throw to. */
  fail(error: unknown): void
}

/** setTimeout takes a longer delay for none. */
const MAX_DELAY_MS = 2 ** 31 - 1

/** Drives a policy on the real clock, which starts when this is made. */
export class Flusher {
  readonly #policy: Policy
  readonly #sink: FlushSink
  readonly #startMs = performance.now()
  #driver: PolicyDriver
  #held = ''
  /** The last grapheme that left, if more text may yet join it. Flags pair up from their start, so a cut needs this. */
  #openGrapheme = ''
  #timer: ReturnType<typeof setTimeout> | undefined
  /** When the timer is due. It may be left set for a deadline that has passed away, which is cheaper than moving it. */
  #timerNs = Infinity

  constructor(policy: Policy, sink: FlushSink) {
    this.#policy = policy
    this.#sink = sink
    this.#driver = new PolicyDriver(policy)
  }

  push(text: string): void {
    if (typeof text !== 'string') throw badOption(`a policy takes strings, not ${typeof text}`)
    if (!text) return
    const nowNs = this.#nowNs()
    // A timer can be late, and a token that comes exactly at a deadline leaves with that flush.
    while (this.#driver.deadlineNs < nowNs) this.#release(this.#driver.wake())
    this.#held += text
    this.#release(this.#driver.push(text, nowNs))
    this.#arm(nowNs)
  }

  /** Writes all that is held and stops the timer. More text may follow. */
  drain(): void {
    const held = this.#held
    clearTimeout(this.#timer)
    this.#timerNs = Infinity
    this.#held = ''
    this.#driver = new PolicyDriver(this.#policy)
    if (held) this.#write(held)
  }

  #nowNs(): number {
    return Math.round((performance.now() - this.#startMs) * NS_PER_MS)
  }

  #arm(nowNs: number): void {
    const { deadlineNs } = this.#driver
    if (deadlineNs >= this.#timerNs) return
    clearTimeout(this.#timer)
    this.#timerNs = deadlineNs
    this.#timer = setTimeout(() => this.#wake(), Math.min(MAX_DELAY_MS, Math.ceil((deadlineNs - nowNs) / NS_PER_MS)))
  }

  #wake(): void {
    const nowNs = this.#nowNs()
    this.#timerNs = Infinity
    try {
      while (this.#driver.deadlineNs <= nowNs) this.#release(this.#driver.wake())
      this.#arm(nowNs)
    } catch (error) {
      this.#sink.fail(error)
    }
  }

  #release(length: number): void {
    const held = this.#held
    let cut = held.length - this.#driver.length
    if (length === 0 || cut <= 0) return
    // A user's own policy may cut anywhere.
    const context = this.#openGrapheme
    if (cut < held.length) cut = graphemeEnd(context + held, context.length + cut) - context.length
    this.#held = held.slice(cut)
    this.#write(held.slice(0, cut))
  }

  #write(text: string): void {
    this.#openGrapheme = openGraphemeOf(this.#openGrapheme + text)
    this.#sink.write(text)
  }
}
