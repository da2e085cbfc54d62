import type { GateState } from '../gate/decide.ts'
import { errorShareOf, wantsMore } from '../gate/stopping.ts'
import type { Result } from '../generated/results.ts'

/** Where a subject is measured. */
export interface SubjectContext {
  /** Relative paths start here. */
  root: string
  /** Stops the measurement, and all that it started. */
  signal: AbortSignal
}

/** A subject's result so far. */
export interface Batch {
  result: Result
  /** The subject can take more requests if the gate wants them. */
  hasMore?: boolean
  /** The user chose the number of requests, so a first baseline takes no more. */
  isCountFixed?: boolean
  /** A command that gives the result again without Vitest. */
  replay?: string
}

/** Something that the gate can measure: a policy, your own code, a live server, a page or a recording. */
export interface Subject<Options = never> {
  /** Gives a result after each batch of requests, over all requests so far. It cleans up when it is left. */
  measure(options: Options | undefined, context: SubjectContext): AsyncIterable<Batch>
}

/** Takes batches until the gate can decide, or the subject has no more. */
export async function measureUntilDecided<Options>(
  name: string,
  subject: Subject<Options>,
  options: Options | undefined,
  context: SubjectContext,
  state: GateState,
): Promise<Batch> {
  let looks = 0
  for await (const batch of subject.measure(options, context)) {
    context.signal.throwIfAborted()
    const share = errorShareOf(looks++, !batch.hasMore)
    const result = { ...batch.result, name, ...(share < 1 && { error_share: share }) }
    if (!batch.hasMore || !wantsMore(result, state, batch.isCountFixed ?? false)) return { ...batch, result }
  }
  throw new Error(`the subject of ${name} ended without a result`)
}
