import { StreamfeelError } from '../common/error.ts'
import type { Policy, PolicyMachine, Waiting } from './policy.ts'

/** A policy that is woken this often and releases nothing would spin for ever. */
const MAX_IDLE_WAKES = 1e6
/** Past this, all leaves whatever the policy says, so that memory is bounded. */
const MAX_HELD_CHARACTERS = 2 ** 18

/** Keeps the books for one stream under one policy. The simulator and the production stream both drive this. */
export class PolicyDriver implements Waiting {
  length = 0
  tokens = 0
  oldestNs = NaN
  /** When `wake` is due. */
  deadlineNs = Infinity
  readonly #name: string
  readonly #machine: PolicyMachine
  /** Of the waiting tokens. The first may have left in part, and slots past `tokens` are stale. */
  readonly #lengths: number[] = []
  readonly #timesNs: number[] = []
  #idleWakes = 0

  constructor(policy: Policy) {
    this.#name = policy.name
    this.#machine = policy.start()
  }

  /** Takes a token and returns the length that leaves now. Deadlines before `nowNs` must have been woken. */
  push(text: string, nowNs: number): number {
    if (this.tokens === 0) this.oldestNs = nowNs
    const slot = this.tokens++
    this.#lengths[slot] = text.length
    this.#timesNs[slot] = nowNs
    this.length += text.length
    const length = this.#machine.onToken(text, this, nowNs)
    return this.#release(this.length > MAX_HELD_CHARACTERS ? this.length : length, nowNs)
  }

  /** Returns the length that leaves at the deadline. */
  wake(): number {
    const nowNs = this.deadlineNs
    const length = this.#machine.onDeadline ? this.#machine.onDeadline(this, nowNs) : this.length
    this.#idleWakes = length === 0 ? this.#idleWakes + 1 : 0
    if (this.#idleWakes > MAX_IDLE_WAKES) this.#fail('releases nothing at its deadlines')
    return this.#release(length, nowNs)
  }

  #release(length: number, nowNs: number): number {
    if (length === this.length) {
      this.length = 0
      this.tokens = 0
      this.deadlineNs = Infinity
      return length
    }
    if (length !== 0) this.#dropPrefix(length)
    const deadlineNs = this.#machine.deadlineNs ? this.#machine.deadlineNs(this, nowNs) : Infinity
    if (!(deadlineNs > -Infinity)) this.#fail(`set its deadline to ${deadlineNs}`)
    this.deadlineNs = deadlineNs > nowNs ? Math.floor(deadlineNs + 0.5) : nowNs
    return length
  }

  #dropPrefix(length: number): void {
    if (!(Number.isInteger(length) && length > 0 && length < this.length)) {
      this.#fail(`must return a whole length from 0 to ${this.length}, not ${length}`)
    }
    this.length -= length
    const lengths = this.#lengths
    let rest = length
    let gone = 0
    while (rest >= lengths[gone]) rest -= lengths[gone++]
    lengths[gone] -= rest
    if (gone === 0) return
    this.tokens -= gone
    for (let i = 0; i < this.tokens; i++) {
      lengths[i] = lengths[i + gone]
      this.#timesNs[i] = this.#timesNs[i + gone]
    }
    this.oldestNs = this.#timesNs[0]
  }

  #fail(cause: string): never {
    throw new StreamfeelError('bad_policy', `policy ${this.#name} ${cause}`)
  }
}
