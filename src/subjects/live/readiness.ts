// Waiting for the user's server. Asking it may reach a real model and cost money, so it is asked only a few times.
import { once } from 'node:events'
import { connect } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { isLoopback } from '../../probe/target.ts'

/** How to tell that the user's server is ready. */
export interface ReadyCheck {
  url: string
  /** Asks it once, and waits up to `limitMs`. Undefined when it is ready, and otherwise why it is not. */
  whyNotReady(limitMs: number): Promise<string | undefined>
}

/** With the one before the start command, that makes ten. */
const MAX_TRIES = 9
const FIRST_PAUSE_MS = 200
const POLL_MS = 25

/** A proxy gives these until it has found its routes, or the server behind it. */
export function mayBeStarting(status: number): boolean {
  return status === 404 || status >= 500
}

/** Whether it is certain that nothing listens at this URL yet. Finding out sends no request. */
export async function isPortClosed(address: string): Promise<boolean> {
  const url = URL.parse(address)
  if (!url || !isLoopback(url)) return false
  const socket = connect(
    Number(url.port) || (url.protocol === 'https:' ? 443 : 80),
    url.hostname.replaceAll(/[[\]]/g, ''),
  )
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(1000) })
    return false
  } catch (error) {
    return Object(error).code === 'ECONNREFUSED'
  } finally {
    socket.destroy()
  }
}

/** Undefined once the server is ready, or else why it was not at the last try. `assertAlive` can end the wait. */
export async function whyNeverReady(
  check: ReadyCheck,
  timeoutMs: number,
  { signal, assertAlive }: { signal: AbortSignal; assertAlive: () => void },
): Promise<string | undefined> {
  const deadlineMs = performance.now() + timeoutMs
  const leftMs = (): number => Math.max(0, deadlineMs - performance.now())
  const waitWhile = async (isEarly: () => boolean | Promise<boolean>): Promise<void> => {
    while (leftMs() > 0 && (await isEarly())) {
      await sleep(POLL_MS, undefined, { signal })
      assertAlive()
    }
  }

  await waitWhile(() => isPortClosed(check.url))
  const openedMs = performance.now()
  // The tries spread out by a constant factor, so the first come soon and the last one at the deadline.
  const growth = Math.max(1, leftMs() / FIRST_PAUSE_MS) ** (1 / (MAX_TRIES - 2))
  for (let tries = 1; ; tries++) {
    const why = await check.whyNotReady(Math.max(leftMs(), FIRST_PAUSE_MS))
    if (why === undefined || tries === MAX_TRIES || leftMs() === 0) return why
    const nextMs = Math.max(openedMs + FIRST_PAUSE_MS * growth ** (tries - 1), performance.now() + FIRST_PAUSE_MS)
    await waitWhile(() => performance.now() < nextMs)
  }
}
