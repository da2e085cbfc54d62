import { relative } from 'node:path'
import {
  test as baseTest,
  expect,
  inject,
  type RunnerTask,
  type RunnerTestCase,
  type TestAPI,
  type TestContext,
} from 'vitest'
import { StreamfeelError } from '../common/error.ts'
import { baselineKey, toBaseline } from '../gate/baseline.ts'
import { isTooNoisy, wantsMore } from '../gate/sample-size.ts'
import { baselinePath, readBaselines } from '../io/baselines.ts'
import type { Result } from '../metrics/tally.ts'
import type { PolicyInput } from '../policy/presets.ts'
import { isObject } from '../record/check-schema.ts'
import { plain } from '../report/escape.ts'
import { commandLine } from '../report/replay.ts'
import { resultLine } from '../report/results-table.ts'
import type { Scenario } from '../simulate/scenario.ts'
import type { ProjectSettings, StreamRun } from './protocol.ts'
import { policySubject, type Subject } from './subject.ts'

/** Measures a subject under a name that is unique in the test. */
export interface Stream {
  (name: string, policy: PolicyInput, scenario?: Scenario): Promise<Result>
  <Options>(name: string, subject: Subject<Options>, options?: NoInfer<Options>): Promise<Result>
}

/** What the matchers need to know about where a result came from. */
export interface Origin {
  run: StreamRun
  task: Readonly<RunnerTestCase>
  baselineFile: string
  root: string
  replay: string
  /** The arguments that run this test alone. */
  rerun: string
}

export const origins = new WeakMap<object, Origin>()

export const test: TestAPI<{ stream: Stream }> = baseTest.extend<{ stream: Stream }>({
  stream: async ({ task, annotate, signal }, use) => {
    // A fresh list, because meta outlives a retry.
    task.meta.streamfeel = []
    const names = new Set<string>()
    const unfinished = new Set<string>()
    await use(async (name: string, input: PolicyInput | Subject<unknown>, options?: unknown) => {
      if (typeof name !== 'string' || !name)
        throw refuse("stream() takes a name first, as in stream('timer', 'timer_50ms')")
      if (names.has(name)) throw refuse(`two streams in this test are named ${JSON.stringify(name)}`)
      names.add(name)
      unfinished.add(name)
      const subject: Subject<unknown> = isSubject(input) ? input : policySubject(input)
      return measure(name, subject, options, { task, annotate, signal }).finally(() => unfinished.delete(name))
    })
    if (unfinished.size > 0 && task.result?.state === 'pass') {
      throw refuse(`the test ended before stream(${JSON.stringify([...unfinished][0])}) did. Await it`)
    }
  },
})

async function measure(
  name: string,
  subject: Subject<unknown>,
  options: unknown,
  { task, annotate, signal }: Pick<TestContext, 'task' | 'annotate' | 'signal'>,
): Promise<Result> {
  const project: ProjectSettings | undefined = inject('streamfeel')
  if (!project)
    throw refuse(
      "the plugin is missing. Add plugins: [streamfeel()], from 'streamfeel/vitest/plugin', to this project's Vitest config",
    )
  const baselineFile = baselinePath(task.file.filepath, project.name)
  const isEnough = (look: Result, isCountFixed: boolean): boolean => {
    const mode = expect.getState().snapshotState.snapshotUpdateState
    const after = toBaseline({ ...look, name }, task.fullTestName)
    const before = mode === 'all' ? undefined : readBaselines(baselineFile).get(baselineKey(after))
    return before ? !wantsMore(before, after) : mode === 'none' || isCountFixed || !isTooNoisy(after)
  }
  const measurement = await subject.measure(options, { root: project.root, signal, isEnough })
  const result = { ...measurement.result, name }
  const run: StreamRun = { result }
  task.meta.streamfeel?.push(run)
  const rerun = rerunCommand(task)
  origins.set(result, { run, task, baselineFile, root: project.root, rerun, replay: measurement.replay ?? rerun })
  await annotate(plain(resultLine(result)), 'streamfeel')
  return result
}

function rerunCommand(task: Readonly<RunnerTestCase>): string {
  const isBench = /(?:^bench|\(bench\))$/.test(task.file.projectName ?? '')
  const pattern = `^${task.fullTestName.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$`
  return commandLine([
    'npx',
    'vitest',
    ...(isBench ? ['bench'] : []),
    '--run',
    relative('', task.file.filepath),
    '-t',
    pattern,
  ])
}

/** How many tests of the file have this one's full name. More than one would share a baseline. */
export function namesakes(task: Readonly<RunnerTestCase>, within: RunnerTask = task.file): number {
  if (within.type === 'test') return Number(within.fullTestName === task.fullTestName)
  return within.tasks.reduce((count, child) => count + namesakes(task, child), 0)
}

function isSubject(input: unknown): input is Subject<unknown> {
  return isObject(input) && typeof input.measure === 'function'
}

function refuse(cause: string): StreamfeelError {
  return new StreamfeelError('bad_option', `streamfeel: ${cause}.`)
}
