// What the workers and the reporter agree on.
import { basename, dirname, join } from 'node:path'
import type {} from 'vitest'
import type { Decision, Mode } from '../gate/decide.ts'
import type { Tolerances } from '../gate/tolerances.ts'
import type { Verdict } from '../gate/verdict.ts'
import type { Result } from '../generated/results.ts'

/** One `stream()` call, as a worker tells it to the reporter. It travels in `task.meta`, which survives a merge. */
export interface StreamRun {
  result: Result
  /** What `toMatchBaseline` decided. `write` asks the reporter to store the result, if the test passes. */
  action?: Decision['action']
  verdict?: Verdict
  tolerances?: Tolerances
  /** What a matcher said, where it failed without a verdict. */
  failure?: string
  hasThresholds?: boolean
  /** Set by the reporter. */
  hasTestPassed?: boolean
}

export interface ProjectSettings {
  root: string
  /** Without the suffix that Vitest gives a bench project. Empty for an unnamed one. */
  name: string
  isBench: boolean
}

export const BASELINE_FOLDER = '__baselines__'

/** Projects can run one bench file under different settings, so each has its own baselines. */
export function baselinePath(benchFile: string, project: string): string {
  const suffix = project && `.${encodeURIComponent(project)}`
  return join(dirname(benchFile), BASELINE_FOLDER, `${basename(benchFile)}${suffix}.json`)
}

/** Baselines follow Vitest's own mode for snapshots. */
export function modeOf(snapshotMode: 'all' | 'new' | 'none'): Mode {
  return ({ all: 'update', new: 'local', none: 'ci' } as const)[snapshotMode]
}

declare module 'vitest' {
  interface TaskMeta {
    streamfeel?: StreamRun[]
  }
  interface ProvidedContext {
    streamfeel: ProjectSettings
  }
}
