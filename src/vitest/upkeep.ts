import { existsSync, rmSync } from 'node:fs'
import type { TestModule } from 'vitest/node'
import { baselineKey, formatBaselines, toBaseline } from '../gate/baseline.ts'
import { orphanedBaselines, readBaselines, writeBaselines } from '../io/baselines.ts'

/** What happened to the baselines in one run. */
export class BaselineUpkeep {
  written = 0
  updated = 0
  removed = 0
  readonly obsolete: { path: string; title?: string }[] = []
  private readonly mayWrite: boolean
  private readonly mayRemove: boolean

  constructor(mayWrite: boolean, isUpdate: boolean) {
    this.mayWrite = mayWrite
    this.mayRemove = mayWrite && isUpdate
  }

  /** Stores what the module's tests asked to, and finds the baselines that none of them uses. */
  settle(module: TestModule, path: string): void {
    const tests = [...module.children.allTests()]
    const runs = tests.flatMap((test) => (test.meta().streamfeel ?? []).map((run) => ({ ...run, test: test.fullName })))
    const writes = this.mayWrite ? runs.filter((run) => run.baseline === 'write') : []
    if (writes.length === 0 && !existsSync(path)) return
    const baselines = readBaselines(path)
    const original = formatBaselines(baselines)

    for (const { result, test } of writes) {
      const baseline = toBaseline(result, test)
      const previous = baselines.get(baselineKey(baseline))
      if (!previous) this.written++
      else if (JSON.stringify(previous) !== JSON.stringify(baseline)) this.updated++
      baselines.set(baselineKey(baseline), baseline)
    }

    // A test that was skipped or stopped early might have used its baselines; so might a file that did not load.
    const used = new Set(
      runs.filter((run) => run.baseline).map(({ test, result }) => baselineKey({ test, name: result.name })),
    )
    const unsure = new Set(tests.filter((test) => test.result().state !== 'passed').map((test) => test.fullName))
    const isLoaded = module.errors().length === 0 && tests.length > 0
    for (const [key, { test, name }] of baselines) {
      if (!isLoaded || used.has(key) || unsure.has(test)) continue
      if (this.mayRemove) this.removed += Number(baselines.delete(key))
      else this.obsolete.push({ path, title: `${test} > ${name}` })
    }
    if (formatBaselines(baselines) !== original) writeBaselines(path, baselines)
  }

  sweep(directory: string): void {
    for (const path of orphanedBaselines(directory)) {
      if (this.mayRemove) {
        this.removed += readBaselines(path).size
        rmSync(path)
      } else this.obsolete.push({ path })
    }
  }
}
