import { PolicyDriver } from '../policy/driver.ts'
import type { Policy } from '../policy/policy.ts'
import type { Events } from './events.ts'

/**
 * Runs a policy over `input` and writes its flushes to `out`. The stream ends with the last piece, or, given
 * `openUntilNs`, stays open and is watched until then.
 */
export function flush(
  policy: Policy,
  pieces: readonly string[],
  input: Events,
  out: Events,
  openUntilNs?: number,
): Events {
  const driver = new PolicyDriver(policy)
  const { count, atNs } = input
  let sent = 0
  out.count = 0
  for (let i = 0; i < count; i++) {
    const nowNs = atNs[i]
    // Strictly before: a token that comes exactly at a deadline leaves with that flush.
    while (driver.deadlineNs < nowNs) sent = wake(driver, sent, out)
    const length = driver.push(pieces[i], nowNs)
    sent += length
    if (length > 0) out.add(nowNs, sent)
  }
  if (openUntilNs !== undefined) {
    while (driver.deadlineNs <= openUntilNs) sent = wake(driver, sent, out)
  } else if (driver.length > 0) {
    out.add(atNs[count - 1], sent + driver.length)
  }
  return out
}

function wake(driver: PolicyDriver, sent: number, out: Events): number {
  const dueNs = driver.deadlineNs
  const length = driver.wake()
  if (length > 0) out.add(dueNs, sent + length)
  return sent + length
}
