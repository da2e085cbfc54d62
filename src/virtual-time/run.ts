import { fileURLToPath } from 'node:url'
import { performance } from 'node:perf_hooks'
import { setImmediate } from 'node:timers'
import { StreamfeelError } from '../common/error.ts'
import { NS_PER_MS, NS_PER_SECOND } from '../common/units.ts'
import { REQUEST_SPACING_MS } from './clock.ts'
import { forgetPendingWork, isWorkPending } from './real-work.ts'
import { unwatch, watch } from './watchdog.ts'
import { scope, type VirtualRequest, world } from './world.ts'

/** How the code ended. */
export type CodeOutcome<T> = { cpuUs: number } & ({ value: T } | { error: unknown })

const realImmediate = setImmediate
const realNowMs = performance.now.bind(performance)
/** Node empties its promise and tick queues between immediates, so many steps can share one turn of the event loop. */
const STEPS_PER_TURN = 64
const MAX_OVERRUN_SECONDS = 600
const MAX_STEPS_AT_ONE_INSTANT = 100_000
const MAX_REAL_WAIT_SECONDS = 30
/** Enough for the timers that a request leaves to fire, and few enough that an endless interval costs little. */
const MAX_LEFTOVER_STEPS = 200

/** A stack frame names its file by a path or by a URL. */
const OWN_FOLDER_URL = new URL('.', import.meta.url).href

const FAULTS = {
  hang: 'hangs: no timer or model call is left, but the output is still open. The likely cause is a stream that is never closed, a promise that nothing resolves, or an interval that was started at import',
  overrun: `never stops: its output is still open ${MAX_OVERRUN_SECONDS} s after the model finished. The likely cause is an interval or a polling loop that does not end with the input`,
  spin: 'never lets time pass. The likely cause is a loop that polls with setImmediate',
  slowWork: `waited ${MAX_REAL_WAIT_SECONDS} s for real work, such as a file or an import, to end`,
}

export function untimeable(cause: string): StreamfeelError {
  return new StreamfeelError('bad_transform', `the code under test ${cause}`)
}

/** Runs one request in virtual time, inside `withVirtualApis`. Code that cannot be timed is an error. */
export async function runRequest<T>(request: VirtualRequest, main: () => Promise<T>): Promise<CodeOutcome<T>> {
  const { clock } = world
  let outcome: { value: T } | { error: unknown } | undefined
  const fail = (error: unknown): void => void (outcome ??= { error })
  const modelEndNs = (): number => Math.max(0, ...request.standIn.calls.map(({ endNs }) => endNs ?? clock.nowNs))

  Object.assign(world, { request, untimeable: undefined })
  clock.startNextRequest()
  clock.at(0, () => void main().then((value) => (outcome ??= { value }), fail))
  try {
    const cpuUs = await drive(fail, () => {
      if (outcome) return false
      if (clock.nextNs === Infinity) throw untimeable(FAULTS.hang)
      const overrunNs = clock.nowNs - MAX_OVERRUN_SECONDS * NS_PER_SECOND
      if (overrunNs > 0 && overrunNs > modelEndNs()) throw untimeable(FAULTS.overrun)
      return true
    })
    // Work that goes on after the reply, such as a batcher's timer, runs now and not in the middle of the next request.
    let steps = 0
    await drive(fail, () => steps++ < MAX_LEFTOVER_STEPS && clock.nextNs < REQUEST_SPACING_MS * NS_PER_MS)
    for (const call of request.standIn.calls) call.cancel()
    if (outcome && 'error' in outcome && outcome.error instanceof StreamfeelError) throw outcome.error
    return { cpuUs, ...(outcome ?? { error: undefined }) }
  } catch (error) {
    clock.clear()
    forgetPendingWork()
    throw error
  }
}

/**
 * Steps the clock while `shouldStep` says so, and returns the CPU time that it took. A throwing timer goes to `fail`.
 */
function drive(fail: (error: unknown) => void, shouldStep: () => boolean): Promise<number> {
  const { clock } = world
  let fault: unknown
  let isDone = false
  let stepsAtInstant = 0
  let waitingSinceMs: number | undefined
  let cpuUs = 0
  let usage: NodeJS.CpuUsage

  function step(): void {
    if (isDone || fault || world.untimeable || world.hasYielded || isWorkPending()) return
    try {
      isDone = !shouldStep()
    } catch (error) {
      fault = error
    }
    if (isDone || fault) return
    const { nowNs } = clock
    watch()
    try {
      scope.run(true, () => clock.step())
    } catch (error) {
      fail(error)
    }
    stepsAtInstant = clock.nowNs > nowNs ? 0 : stepsAtInstant + 1
  }

  function faultOfTurn(): unknown {
    if (world.untimeable) return untimeable(withUserFrames(world.untimeable))
    waitingSinceMs = isWorkPending() ? (waitingSinceMs ?? realNowMs()) : undefined
    const waitedMs = waitingSinceMs === undefined ? 0 : realNowMs() - waitingSinceMs
    if (waitedMs > MAX_REAL_WAIT_SECONDS * 1000) return untimeable(FAULTS.slowWork)
    if (world.hasYielded) stepsAtInstant += STEPS_PER_TURN
    return stepsAtInstant > MAX_STEPS_AT_ONE_INSTANT ? untimeable(FAULTS.spin) : undefined
  }

  return new Promise((resolve, reject) => {
    const openTurn = (): void => void (usage = process.threadCpuUsage())
    const closeTurn = (): void => {
      unwatch()
      const { user, system } = process.threadCpuUsage(usage)
      cpuUs += user + system
      fault ??= faultOfTurn()
      // What the code queued runs before the next turn's steps, and holds those in turn if it queues more.
      world.hasYielded = false
      if (fault) reject(fault)
      else if (isDone) resolve(cpuUs)
      else queueTurn()
    }
    const queueTurn = (): void => {
      realImmediate(openTurn)
      for (let i = 0; i < STEPS_PER_TURN; i++) realImmediate(step)
      realImmediate(closeTurn)
    }
    queueTurn()
  })
}

function withUserFrames({ message, stack = '' }: Error): string {
  const isUsersOwn = (line: string): boolean =>
    !['node:', fileURLToPath(OWN_FOLDER_URL), OWN_FOLDER_URL].some((own) => line.includes(own))
  const frames = stack.split('\n').filter((line) => /^\s+at /.test(line) && isUsersOwn(line))
  return [message, ...frames.slice(0, 3)].join('\n')
}
