import { relative } from 'node:path'
import { test as baseTest, expect, inject, type RunnerTestCase, type TestAPI, type TestContext } from 'vitest'
import { badOption, StreamfeelError } from '../common/error.ts'
import { baselineKey } from '../gate/baseline.ts'
import type { GateState } from '../gate/decide.ts'
import type { Tolerances } from '../gate/tolerances.ts'
import type { Result } from '../generated/results.ts'
import { readBaselines } from '../io/baselines.ts'
import type { PolicyInput } from '../policy/presets.ts'
import { plain } from '../report/escape.ts'
import type { Commands } from '../report/explain.ts'
import { commandLine } from '../report/replay.ts'
import { resultLine } from '../report/results-table.ts'
import type { Scenario } from '../simulate/scenario.ts'
import { toSubject } from '../subjects/policy.ts'
import { measureUntilDecided, type Subject } from '../subjects/subject.ts'
import { baselinePath, modeOf, type ProjectSettings, type StreamRun } from './protocol.ts'

/** What `stream()` takes beside the subject's own options. */
export interface StreamOptions {
  /**
   * The default for `toMatchBaseline`. A live subject takes more requests while the gate is unsure, and goes by these.
   * Without them, it goes by those that the baseline was written with.
   */
  tolerances?: Tolerances
}

/** Measures a subject under a name that is unique in the test. */
export interface Stream {
  (name: string, policy: PolicyInput, scenario?: Scenario & StreamOptions): Promise<Result>
  <Options>(name: string, subject: Subject<Options>, options?: NoInfer<Options> & StreamOptions): Promise<Result>
}

/** What the matchers need to know about the `stream()` call that a result came from. */
export interface StreamCall {
  run: StreamRun
  task: Readonly<RunnerTestCase>
  state: GateState
  commands: Commands
}

export const streamCalls = new WeakMap<object, StreamCall>()

/** Vitest's `test`, with the `stream` fixture. */
export const test: TestAPI<{ stream: Stream }> = baseTest.extend<{ stream: Stream }>({
  stream: async ({ task, annotate, signal }, use) => {
    // A fresh list, because meta outlives a retry.
    task.meta.streamfeel = []
    const names = new Set<string>()
    const unfinished = new Set<string>()
    await use(async (name: string, input: PolicyInput | Subject<unknown>, options?: StreamOptions) => {
      if (typeof name !== 'string' || !name) {
        throw refuse("stream() takes a name first, as in stream('timer', 'timer_50ms')")
      }
      if (names.has(name)) throw refuse(`two streams in this test are named ${JSON.stringify(name)}`)
      names.add(name)
      unfinished.add(name)
      return measure(name, input, options, { task, annotate, signal }).finally(() => unfinished.delete(name))
    })
    if (unfinished.size > 0 && task.result?.state === 'pass') {
      throw refuse(`the test ended before stream(${JSON.stringify([...unfinished][0])}) did. Await it`)
    }
  },
})

async function measure(
  name: string,
  input: PolicyInput | Subject<unknown>,
  { tolerances, ...options }: StreamOptions = {},
  { task, annotate, signal }: Pick<TestContext, 'task' | 'annotate' | 'signal'>,
): Promise<Result> {
  const project: ProjectSettings | undefined = inject('streamfeel')
  if (!project) {
    throw refuse(
      "the plugin is missing. Add plugins: [streamfeel()], from 'streamfeel/vitest/plugin', to this project's Vitest config",
    )
  }
  const mode = modeOf(expect.getState().snapshotState.snapshotUpdateState)
  const { byKey } = readBaselines(baselinePath(task.file.filepath, project.name))
  const stored = byKey.get(baselineKey({ test: task.fullTestName, name }))
  const stopBy = { stored, mode, tolerances: tolerances ?? stored?.tolerances }
  const { result, replay } = await measureUntilDecided(
    name,
    toSubject(input),
    options,
    { root: project.root, signal },
    stopBy,
  )

  const run: StreamRun = { result }
  task.meta.streamfeel?.push(run)
  const rerun = rerunCommand(task, project)
  const commands = { replay: replay ?? rerun, update: `${rerun} -u` }
  streamCalls.set(result, { run, task, state: { stored, mode, tolerances }, commands })
  await annotate(plain(resultLine(result)), 'streamfeel')
  return result
}

/** The command that runs this test alone. */
function rerunCommand(task: Readonly<RunnerTestCase>, { isBench }: ProjectSettings): string {
  // People read this command, and RegExp.escape would write its spaces and first letter in hex.
  const pattern = `^${task.fullTestName.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$`
  const file = relative('', task.file.filepath)
  return commandLine(['npx', 'vitest', ...(isBench ? ['bench'] : []), '--run', file, '-t', pattern])
}

function refuse(cause: string): StreamfeelError {
  return badOption(`streamfeel: ${cause}.`)
}
