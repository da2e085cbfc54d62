import { StreamfeelError } from '../error.ts'
import type { Policy, PolicyMachine, Waiting } from './policy.ts'

/** A policy that is woken this often and releases nothing would spin for ever. */
const MAX_IDLE_WAKES = 1e6

/** Keeps the books for one stream under one policy. The simulator and the production stream both drive this. */
export class PolicyDriver implements Waiting {
  length = 0
  tokens = 0
  oldestNs = Number.NaN
  /** When `wake` is due. */
  deadlineNs = Infinity
  private readonly name: string
  private readonly machine: PolicyMachine
  /** The waiting tokens start at `head`. The first may have left in part. */
  private readonly lengths: number[] = []
  private readonly timesNs: number[] = []
  private head = 0
  private idleWakes = 0

  constructor(policy: Policy) {
    this.name = policy.name
    this.machine = policy.start()
  }

  /** Takes a token and returns the length that leaves now. Deadlines before `nowNs` must have been woken. */
  push(text: string, nowNs: number): number {
    if (this.tokens === 0) this.oldestNs = nowNs
    const slot = this.head + this.tokens++
    this.lengths[slot] = text.length
    this.timesNs[slot] = nowNs
    this.length += text.length
    return this.release(this.machine.onToken(text, this, nowNs), nowNs)
  }

  /** Returns the length that leaves at the deadline. */
  wake(): number {
    const nowNs = this.deadlineNs
    const length = this.machine.onDeadline ? this.machine.onDeadline(this, nowNs) : this.length
    this.idleWakes = length === 0 ? this.idleWakes + 1 : 0
    if (this.idleWakes > MAX_IDLE_WAKES) this.fail('releases nothing at its deadlines')
    return this.release(length, nowNs)
  }

  private release(length: number, nowNs: number): number {
    if (length === this.length) {
      this.length = this.tokens = this.head = 0
      this.deadlineNs = Infinity
      return length
    }
    if (length !== 0) this.dropPrefix(length)
    const deadlineNs = this.machine.deadlineNs ? this.machine.deadlineNs(this, nowNs) : Infinity
    if (!(deadlineNs > -Infinity)) this.fail(`set its deadline to ${deadlineNs}`)
    this.deadlineNs = deadlineNs > nowNs ? Math.round(deadlineNs) : nowNs
    return length
  }

  private dropPrefix(length: number): void {
    if (!(Number.isInteger(length) && length > 0 && length < this.length)) {
      this.fail(`must return a whole length from 0 to ${this.length}, not ${length}`)
    }
    this.length -= length
    let rest = length
    for (; rest >= this.lengths[this.head]; this.tokens--) rest -= this.lengths[this.head++]
    this.lengths[this.head] -= rest
    this.oldestNs = this.timesNs[this.head]
    // Slots are reused, so that memory stays bounded when something always waits.
    if (this.head > this.tokens + 64) {
      this.lengths.copyWithin(0, this.head, this.head + this.tokens)
      this.timesNs.copyWithin(0, this.head, this.head + this.tokens)
      this.head = 0
    }
  }

  private fail(cause: string): never {
    throw new StreamfeelError('bad_policy', `policy ${this.name} ${cause}`)
  }
}
