import timers from 'node:timers'
import { StreamfeelError } from '../common/error.ts'
import { NS_PER_MS, NS_PER_SECOND } from '../common/units.ts'
import { REQUEST_SPACING_MS } from './clock.ts'
import { isOwnFile, realGlobal } from './patch.ts'
import { isWorkPending } from './real-work.ts'
import { msSinceLastTimer } from './timers.ts'
import { catchUnhandled } from './unhandled.ts'
import { unwatch, watch } from './watchdog.ts'
import { scope, type VirtualRequest, world } from './world.ts'

/** How the code ended, or why it never would. */
export type Ending<T> = { value: T } | { error: unknown } | { stuck: string }
export type CodeOutcome<T> = Ending<T> & {
  cpuUs: number
  endNs: number
  /** What the code threw or rejected with, where nothing handled it. */
  unhandled: unknown[]
}

const realImmediate = timers.setImmediate
const realNowMs = realGlobal.performance.now.bind(realGlobal.performance)
/** Node empties its promise and tick queues between immediates, so many steps can share one turn of the event loop. */
const MAX_STEPS_PER_TURN = 64
const MAX_OVERRUN_SECONDS = 600
const MAX_STEPS_AT_ONE_INSTANT = 100_000
const MAX_REAL_WAIT_SECONDS = 30
/** Enough for what a request leaves to end, and few enough that an endless interval or loop costs little. */
const MAX_LEFTOVER_STEPS = { timers: 200, withModel: 10_000 }

const FAULTS = {
  hang: 'hangs: no timer or model call is left, but the output is still open. The likely cause is a stream that is never closed, or a promise that nothing resolves',
  overrun: `never stops: its output is still open ${MAX_OVERRUN_SECONDS} s after the model finished. The likely cause is an interval or a polling loop that does not end with the input`,
  spin: 'never lets time pass. The likely cause is a loop that polls with setImmediate',
  slowWork: `waited ${MAX_REAL_WAIT_SECONDS} s for real work, such as a file or an import, to end`,
}
const IMPORT_ORDER =
  ". If it waits for a timer that was set at import, as a job queue's is, import streamfeel before the app's own modules"

export function untimeable(cause: string): StreamfeelError {
  return new StreamfeelError('bad_transform', `the code under test ${cause}`)
}

/**
 * Runs one request, inside `inVirtualTime`. Code that cannot be timed is an error. The signal tells `main` that its user
 * has left.
 */
export async function runRequest<T>(
  request: VirtualRequest,
  main: (signal: AbortSignal) => Promise<T>,
): Promise<CodeOutcome<T>> {
  const { clock } = world
  const user = new AbortController()
  let ending: Ending<T> | undefined
  const unhandled: unknown[] = []
  const fail = (error: unknown): void => void unhandled.push(error)
  using _ = catchUnhandled(request, fail)

  Object.assign(world, { request, untimeable: undefined })
  clock.startNextRequest()
  clock.at(
    0,
    () =>
      void main(user.signal).then(
        (value) => (ending ??= { value }),
        (error: unknown) => (ending ??= { error }),
      ),
  )
  const cpuUs = await drive(fail, () => {
    const stuck = ending ? undefined : whyStuck(request)
    if (stuck) ending = unhandled.length > 0 ? { error: unhandled[0] } : { stuck }
    return !ending
  })
  const outcome = { cpuUs, unhandled, endNs: clock.nowNs, ...(ending ?? { error: undefined }) }

  // Work that goes on after the reply, such as a batcher's timer, runs now and not in the middle of the next request.
  clock.at(clock.nowNs, () => {
    if (!('value' in outcome)) user.abort()
    request.unreachable.failHeld()
  })
  let steps = 0
  await drive(fail, () => {
    const isModelAtWork = request.standIn.calls.some(({ endNs }) => endNs === undefined)
    const maxSteps = isModelAtWork ? MAX_LEFTOVER_STEPS.withModel : MAX_LEFTOVER_STEPS.timers
    return steps++ === 0 || (steps <= maxSteps && clock.nextNs < REQUEST_SPACING_MS * NS_PER_MS)
  })
  for (const call of request.standIn.calls) call.cancel()
  if ('error' in outcome && outcome.error instanceof StreamfeelError) throw outcome.error
  return outcome
}

function whyStuck({ standIn }: VirtualRequest): string | undefined {
  const { clock } = world
  const hang = FAULTS.hang + (world.wasFirst ? '' : IMPORT_ORDER)
  if (clock.nextNs === Infinity) return hang
  const overrunNs = clock.nowNs - MAX_OVERRUN_SECONDS * NS_PER_SECOND
  if (overrunNs <= 0 || standIn.calls.some(({ endNs = clock.nowNs }) => endNs >= overrunNs)) return undefined
  // Timers in the background, such as a pool's, go on whether or not the request does.
  return msSinceLastTimer() > (MAX_OVERRUN_SECONDS * 1000) / 2 ? hang : FAULTS.overrun
}

/**
 * Steps the clock while `shouldStep` says so, and returns the CPU time that it took. A throwing timer goes to `fail`.
 */
function drive(fail: (error: unknown) => void, shouldStep: () => boolean): Promise<number> {
  const { clock } = world
  let isDone = false
  let stepsInTurn = 0
  let stepsAtInstant = 0
  let waitingSinceMs: number | undefined
  let cpuUs = 0
  let usage: NodeJS.CpuUsage

  function step(): void {
    if (isDone || world.untimeable || world.hasYielded || isWorkPending()) return
    isDone = !shouldStep()
    if (isDone) return
    const { nowNs } = clock
    watch()
    try {
      scope.run('virtual', () => clock.step())
    } catch (error) {
      fail(error)
    }
    stepsInTurn++
    stepsAtInstant = clock.nowNs > nowNs ? 0 : stepsAtInstant + 1
  }

  function faultOfTurn(): unknown {
    if (world.untimeable) return untimeable(withUserFrames(world.untimeable))
    waitingSinceMs = isWorkPending() ? (waitingSinceMs ?? realNowMs()) : undefined
    const waitedMs = waitingSinceMs === undefined ? 0 : realNowMs() - waitingSinceMs
    if (waitedMs > MAX_REAL_WAIT_SECONDS * 1000) return untimeable(FAULTS.slowWork)
    if (world.hasYielded) stepsAtInstant++
    return stepsAtInstant > MAX_STEPS_AT_ONE_INSTANT ? untimeable(FAULTS.spin) : undefined
  }

  return new Promise((resolve, reject) => {
    const openTurn = (): void => {
      world.turn = 'virtual'
      usage = process.threadCpuUsage()
    }
    const closeTurn = (): void => {
      world.turn = undefined
      unwatch()
      const { user, system } = process.threadCpuUsage(usage)
      cpuUs += user + system
      const fault = faultOfTurn()
      // What the code queued runs before the next turn's steps, and holds those in turn if it queues more.
      world.hasYielded = false
      if (fault) reject(fault)
      else if (isDone) resolve(cpuUs)
      // The steps after a yield are wasted, so code that yields often gets short turns.
      else queueTurn(Math.min(MAX_STEPS_PER_TURN, 2 * stepsInTurn + 1))
    }
    const queueTurn = (steps: number): void => {
      stepsInTurn = 0
      realImmediate(openTurn)
      for (let i = 0; i < steps; i++) realImmediate(step)
      realImmediate(closeTurn)
    }
    queueTurn(1)
  })
}

function withUserFrames({ message, stack = '' }: Error): string {
  const frames = stack
    .split('\n')
    .filter((line) => /^\s+at .*:\d/.test(line) && !/node:|<anonymous>:/.test(line) && !isOwnFile(line))
  return [message, ...frames.slice(0, 3)].join('\n')
}
