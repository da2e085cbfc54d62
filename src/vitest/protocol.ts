import type {} from 'vitest'
import type { Verdict } from '../gate/verdict.ts'
import type { Result } from '../generated/results.ts'

/** One `stream()` call, as a worker tells it to the reporter. It travels in `task.meta`, which survives a merge. */
export interface StreamRun {
  result: Result
  /** What `toMatchBaseline` did. `write` asks the reporter to store the result; `refused` is a red without a verdict. */
  baseline?: 'compared' | 'write' | 'refused'
  verdict?: Verdict
  /** What a matcher said, where it failed without a verdict. */
  failure?: string
  thresholds?: 'met' | 'missed'
}

export interface ProjectSettings {
  root: string
  /** Without the suffix that Vitest gives a bench project. Empty for an unnamed one. */
  name: string
}

declare module 'vitest' {
  interface TaskMeta {
    streamfeel?: StreamRun[]
  }
  interface ProvidedContext {
    streamfeel: ProjectSettings
  }
}
