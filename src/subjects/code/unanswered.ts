// Whether a reply waits for a call that nothing answers. If it does, the call needs a stub. If not, it may just fail.
import type { StreamfeelError } from '../../common/error.ts'
import { type CodeOutcome, untimeable } from '../../virtual-time/run.ts'
import { Unreachable, type UnreachableCall } from '../../virtual-time/unreachable.ts'

const MAX_LISTED = 5

/** Plays the request once. */
type Play<T> = (unreachable: Unreachable) => Promise<CodeOutcome<T>>

/** The unanswered calls of one measurement. */
export class UnansweredCalls {
  /** By target. No reply was found to wait for these. */
  private readonly calls = new Map<string, UnreachableCall>()
  private readonly harmlessTargets = new Set<string>()

  /**
   * Plays a request. A call of a new target is held until the reply has ended, and the request is then played again with
   * that call failing at once. A reply that differs between the two waits for it, even if only until a timeout.
   */
  async play<T>(play: Play<T>, timesOfValue: (value: T) => string): Promise<CodeOutcome<T>> {
    const timesOf = (outcome: CodeOutcome<T>): string =>
      'stuck' in outcome ? 'stuck' : `${outcome.endNs} ${'value' in outcome ? timesOfValue(outcome.value) : 'error'}`
    const holding = async (shouldHold: (target: string) => boolean): Promise<[CodeOutcome<T>, Unreachable]> => {
      const unreachable = new Unreachable(shouldHold)
      const outcome = await play(unreachable)
      for (const [target, call] of unreachable.calls) this.calls.getOrInsert(target, call)
      return [outcome, unreachable]
    }
    const [first, { heldTargets }] = await holding((target) => !this.harmlessTargets.has(target))
    if (heldTargets.size === 0) return first

    const [failing] = await holding(() => false)
    if (timesOf(first) !== timesOf(failing)) {
      // The first may also differ by work that is done only once, so each target is held again, alone.
      const awaited: string[] = []
      for (const target of heldTargets) {
        const [alone] = await holding((other) => other === target)
        if (timesOf(alone) !== timesOf(failing)) awaited.push(target)
      }
      if (awaited.length > 0) throw this.needsStubs(awaited)
    }
    // Its client never gives up, or it does not call again, as on a connection that is now closed.
    if ('stuck' in first) throw this.needsStubs([...heldTargets])
    for (const target of heldTargets) this.harmlessTargets.add(target)
    return failing
  }

  /** For a result's notes, and for a failure that these calls may have caused. */
  describe(): string | undefined {
    if (this.calls.size === 0) return undefined
    const targets = [...this.calls.keys()]
    const more = targets.length > MAX_LISTED ? `, and ${targets.length - MAX_LISTED} more` : ''
    return `Nothing reaches the network, so these calls failed as if their servers were down: ${targets.slice(0, MAX_LISTED).join('; ')}${more}.`
  }

  private needsStubs(targets: readonly string[]): StreamfeelError {
    const lines = targets.flatMap((target) => this.calls.get(target)?.stubLine ?? [])
    const cures = [
      lines.length > 0 &&
        `Add this option, with the time and the JSON that the server gives:\n  stubs: { ${lines.join(', ')} }`,
      lines.length < targets.length &&
        'Only HTTP can be stubbed by URL. Replace any other client, as with vi.mock and delay().',
    ]
    const cause = `waits for ${targets.join(' and ')}. That is no model API that the stand-in knows, and nothing reaches the network.`
    return untimeable([cause, ...cures.filter(Boolean)].join('\n'))
  }
}
