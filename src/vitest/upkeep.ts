import { existsSync, readdirSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import type { TestModule, TestProject } from 'vitest/node'
import { baselineKey, toBaseline } from '../gate/baseline.ts'
import type { Mode } from '../gate/decide.ts'
import type { Baseline, BaselineOwner } from '../generated/baseline.ts'
import { readBaselines, updateBaselines } from '../io/baselines.ts'
import { BASELINE_FOLDER, baselinePath } from './protocol.ts'

export function projectName({ config }: TestProject): string {
  return config.benchmark.enabled ? config.name.replace(/^bench$| \(bench\)$/, '') : config.name
}

/** What happened to the baselines in one run. */
export class BaselineUpkeep {
  written = 0
  updated = 0
  removed = 0
  /** Each means that a gate has stopped running. */
  readonly obsolete: { path: string; title?: string }[] = []
  private readonly mode: Mode
  private readonly mayWrite: boolean

  constructor(mode: Mode, mayWrite: boolean) {
    this.mode = mode
    this.mayWrite = mayWrite
  }

  private get mayRemove(): boolean {
    return this.mayWrite && this.mode === 'update'
  }

  /** Stores what the module's passing tests asked to, and finds the baselines that no test uses. */
  settle(module: TestModule): void {
    const path = baselinePath(module.moduleId, projectName(module.project))
    const tests = [...module.children.allTests()]
    const runs = tests.flatMap((test) => (test.meta().streamfeel ?? []).map((run) => ({ ...run, test })))
    // A result from a test that then fails may be the very thing that is wrong.
    const writes = runs.filter(
      ({ action, test }) => this.mayWrite && action === 'write' && test.result().state === 'passed',
    )
    if (writes.length === 0 && !existsSync(path)) return
    const file = readBaselines(path)
    const changed = new Map<string, Baseline>()
    const removed = new Set<string>()

    for (const { result, test, tolerances } of writes) {
      const baseline = { ...toBaseline(result, test.fullName), ...(tolerances && { tolerances }) }
      const previous = file.byKey.get(baselineKey(baseline))
      if (JSON.stringify(previous) === JSON.stringify(baseline)) continue
      if (previous) this.updated++
      else this.written++
      changed.set(baselineKey(baseline), baseline)
    }

    // A test that was skipped or stopped early might have used its baselines; so might a file that did not load.
    const gated = runs.filter(({ action }) => action)
    const used = new Set(gated.map(({ test, result }) => baselineKey({ test: test.fullName, name: result.name })))
    const unsure = new Set(tests.filter((test) => test.result().state !== 'passed').map((test) => test.fullName))
    const isLoaded = module.errors().length === 0 && tests.length > 0
    for (const [key, { test, name }] of file.byKey) {
      if (!isLoaded || used.has(key) || unsure.has(test)) continue
      if (this.mayRemove) removed.add(key)
      else this.obsolete.push({ path, title: `${test} > ${name}` })
    }
    const owner = ownerOf(module.project, module.moduleId)
    const hasNewOwner = writes.length > 0 && JSON.stringify(owner) !== JSON.stringify(file.owner)
    if (changed.size + removed.size === 0 && !hasNewOwner) return
    this.removed += removed.size
    updateBaselines(path, ({ byKey }) => ({
      byKey: new Map([...byKey, ...changed].filter(([key]) => !removed.has(key))),
      owner,
    }))
  }

  /** Finds the project's baseline files whose bench file is gone, or is no longer among those that it runs. */
  sweep(project: TestProject): void {
    for (const path of baselineFilesUnder(project.config.root)) {
      const benchName = /^.+?\.[cm]?[jt]sx?(?=\.)/.exec(basename(path))?.[0]
      const benchFile = join(dirname(path), '..', benchName ?? '').replaceAll('\\', '/')
      if (!benchName || baselinePath(benchFile, projectName(project)) !== path) continue
      const isMatched = project.matchesTestGlob(benchFile)
      if (isMatched && existsSync(benchFile)) continue
      // Another config in the same folder, or `vitest run` beside `vitest bench`, has baselines of its own.
      const { byKey, owner } = readBaselines(path)
      const isOurs = isMatched || JSON.stringify(owner) === JSON.stringify(ownerOf(project, benchFile))
      if (!isOurs) continue
      if (this.mayRemove) {
        this.removed += byKey.size
        updateBaselines(path, () => ({ byKey: new Map() }))
      } else this.obsolete.push({ path })
    }
  }
}

function ownerOf(project: TestProject, benchFile: string): BaselineOwner {
  const configFile = project.vite.config.configFile ?? project.config.root
  const config = relative(dirname(benchFile), configFile).replaceAll('\\', '/')
  return { config, command: project.config.benchmark.enabled ? 'bench' : 'run' }
}

function baselineFilesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name)
    if (!entry.isDirectory() || entry.name === 'node_modules' || entry.name.startsWith('.')) return []
    return entry.name === BASELINE_FOLDER ? readdirSync(path).map((name) => join(path, name)) : baselineFilesUnder(path)
  })
}
