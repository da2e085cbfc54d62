import { setImmediate } from 'node:timers'
import { StreamfeelError } from '../common/error.ts'
import { Events } from '../pipeline/events.ts'
import { play } from '../pipeline/source.ts'
import { NS_PER_SECOND } from '../common/units.ts'
import type { VirtualClock } from './clock.ts'
import { textOf } from './output.ts'
import { scope } from './scope.ts'
import { unwatch, watch } from './watchdog.ts'

type Output = AsyncIterable<string | Uint8Array> | Response

/** The code under test. It is called once for each request. */
export type TransformFunction = (tokens: ReadableStream<string>) => Output | Promise<Output>

export interface Run {
  text: string
  outputs: Events
  cpuUs: number
  /** What the code threw, with its stack. */
  error?: string
}

const realImmediate = setImmediate
/** Node empties its promise and tick queues between immediates, so many steps can share one turn of the event loop. */
const STEPS_PER_TURN = 64
const MAX_OVERRUN_SECONDS = 600
const MAX_STEPS_AT_ONE_INSTANT = 100_000
const MAX_GROWTH = 100

/** Plays `pieces` to the code on the clock and notes what comes out when. Code that cannot be timed is an error. */
export function runOnClock(
  code: TransformFunction,
  pieces: readonly string[],
  input: Events,
  clock: VirtualClock,
  dialect?: string,
): Promise<Run> {
  const run: Run = { text: '', outputs: new Events(), cpuUs: 0 }
  const limitNs = input.atNs[input.count - 1] + MAX_OVERRUN_SECONDS * NS_PER_SECOND
  const maxOutputs = MAX_GROWTH * (input.length + 1000)
  let state: 'new' | 'running' | 'done' = 'new'
  let fault: string | undefined
  let stepsAtInstant = 0

  const fail = (error: unknown): void => {
    if (state !== 'done') run.error = error instanceof Error ? (error.stack ?? error.message) : String(error)
    state = 'done'
  }

  async function consume(): Promise<void> {
    const output = textOf(await code(tokenStream(pieces, input, clock)), dialect)
    if (!output) {
      fault = 'must return a stream or another async iterable, such as tokens.pipeThrough(…), or a Response'
      return
    }
    const decoder = new TextDecoder('utf-8', { ignoreBOM: true })
    let count = 0
    for await (const item of output) {
      const text = item instanceof Uint8Array ? decoder.decode(item, { stream: true }) : item
      if (typeof text !== 'string') fault = `must yield strings or bytes, not ${typeof text}`
      else if (text) run.outputs.add(clock.nowNs, (run.text += text).length)
      if (Math.max(++count, run.text.length) > maxOutputs)
        fault = `never stops: it gave over ${MAX_GROWTH} times its input`
      if (fault) return
    }
    state = 'done'
  }

  function advance(): void {
    const { nowNs } = clock
    if (state === 'new') {
      state = 'running'
      consume().catch(fail)
    } else if (clock.isIdle) {
      fault = `hangs: the model has finished and no timer is left, but the output is still open after ${run.text.length} of ${input.length} characters. The likely cause is a stream that is never closed, or a promise that nothing resolves`
    } else if (nowNs > limitNs) {
      fault = `never stops: its output is still open ${MAX_OVERRUN_SECONDS} s after the model finished. The likely cause is an interval or a polling loop that does not end with the input`
    } else if (stepsAtInstant > MAX_STEPS_AT_ONE_INSTANT) {
      fault = 'never lets time pass. The likely cause is a loop that polls with setImmediate'
    } else {
      clock.step()
      if (clock.nowNs > nowNs) stepsAtInstant = 0
    }
  }

  function step(): void {
    if (state === 'done' || fault || clock.escape) return
    stepsAtInstant++
    if (clock.hasYielded && stepsAtInstant <= MAX_STEPS_AT_ONE_INSTANT) return
    watch()
    try {
      scope.run(clock, advance)
    } catch (error) {
      fail(error)
    }
  }

  return new Promise((resolve, reject) => {
    let usage: NodeJS.CpuUsage
    const open = (): void => {
      usage = process.threadCpuUsage()
      clock.hasYielded = false
    }
    const close = (): void => {
      unwatch()
      const { user, system } = process.threadCpuUsage(usage)
      run.cpuUs += user + system
      if (clock.escape) fault = describeEscape(clock.escape)
      if (fault) reject(new StreamfeelError('bad_transform', `the transform ${fault}`))
      else if (state === 'done') resolve(run)
      else turn()
    }
    const turn = (): void => {
      realImmediate(open)
      for (let i = 0; i < STEPS_PER_TURN; i++) realImmediate(step)
      realImmediate(close)
    }
    turn()
  })
}

function tokenStream(pieces: readonly string[], input: Events, clock: VirtualClock): ReadableStream<string> {
  let isOpen = true
  return new ReadableStream({
    start(controller) {
      play(pieces, input, clock, {
        write(text) {
          if (isOpen) controller.enqueue(text)
        },
        end() {
          if (isOpen) controller.close()
        },
      })
    },
    cancel: () => void (isOpen = false),
  })
}

function describeEscape({ message: type, stack = '' }: Error): string {
  const frames = stack.split('\n').filter((line) => /^\s+at /.test(line) && !/node:|virtual-time[\\/]/.test(line))
  const cause =
    type === 'Timeout'
      ? 'started a real timer. The likely cause is a timer function that was saved at import, as promisify(setTimeout) does: call setTimeout itself, or node:timers/promises'
      : `did real I/O (${type}), which virtual time cannot wait for. Replace the call with a stub that sleeps as long as it would take, and import modules at the top of the file`
  return [cause, ...frames.slice(0, 3)].join('\n')
}
