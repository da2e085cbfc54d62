import type { Policy } from '../policy/policy.ts'
import { duplex } from './duplex.ts'
import { Flusher } from './flusher.ts'

/** Releases text as the policy says. Its clock starts now, so make one for each request. */
export function flushStream(policy: Policy): TransformStream<string, string> {
  return duplex((write, fail) => new Flusher(policy, { write, fail }))
}
