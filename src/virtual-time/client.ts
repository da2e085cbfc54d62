// What code on the client finds beside timers: the simulated screen's frames, and its own server.
import { AsyncResource } from 'node:async_hooks'
import { transferableAbortController } from 'node:util'
import type { Override } from './patch.ts'
import { world } from './world.ts'

const { clock } = world
const frameRequests = new Map<number, () => void>()
let frameCount = 0

/** Text that is written in the callback is painted in that same frame. */
function requestFrame(callback: (timeMs: number) => void): number {
  const id = ++frameCount
  const atNs = world.request?.nextFrameNs?.(clock.nowNs) ?? clock.nowNs
  const fire = AsyncResource.bind(() => {
    frameRequests.delete(id)
    callback(clock.monotonicMs)
  })
  frameRequests.set(id, clock.timerAt(atNs, fire))
  return id
}

function cancelFrame(id: number): void {
  frameRequests.get(id)?.()
  frameRequests.delete(id)
}

/** A page's code fetches its own server by a relative URL. Node's fetch takes neither that nor jsdom's signals. */
function pageFetch(outside: typeof fetch): typeof fetch {
  return (input, init) => {
    const url = typeof input === 'string' ? new URL(input, 'http://localhost') : input
    return outside(url, init?.signal ? { ...init, signal: nodeSignalOf(init.signal) } : init)
  }
}

function nodeSignalOf(signal: AbortSignal): AbortSignal {
  const controller = transferableAbortController()
  if (signal.aborted) controller.abort(signal.reason)
  else signal.addEventListener('abort', () => controller.abort(signal.reason))
  return controller.signal
}

/** Code on a server must go on finding none of these. */
export const clientApis: readonly Override[] = [
  [globalThis, 'requestAnimationFrame', (outside) => (world.request?.nextFrameNs ? requestFrame : outside)],
  [globalThis, 'cancelAnimationFrame', (outside) => (world.request?.nextFrameNs ? cancelFrame : outside)],
  [globalThis, 'fetch', (outside) => (world.request?.ownServer ? pageFetch(outside) : outside)],
]
