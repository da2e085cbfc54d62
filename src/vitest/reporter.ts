import { appendFileSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import type { Reporter, TestModule, Vitest } from 'vitest/node'
import { messageOf } from '../common/error.ts'
import { writeText } from '../io/write.ts'
import { resultsDocument } from '../metrics/document.ts'
import { withOrigin } from '../metrics/labels.ts'
import { redact } from '../record/redact.ts'
import { plainLines } from '../report/escape.ts'
import { isRed } from '../report/html/data.ts'
import { htmlReport } from '../report/html/report.ts'
import { markdownOutput, terminalOutput } from './output.ts'
import { modeOf, type StreamRun } from './protocol.ts'
import { BaselineUpkeep, projectName } from './upkeep.ts'

/** What the plugin writes, beside the baselines. */
export interface PluginOptions {
  /** Where the results document goes, from the root. Default `.vitest/streamfeel/results.json`. */
  outputFile?: string
  /** Where to write the HTML report, from the root. */
  html?: string
}

/** Reporters that can own standard output, where a table would corrupt theirs. */
const MACHINE_REPORTERS = new Set(['json', 'junit', 'tap', 'tap-flat'])

/** Runs in the main process: prints the metrics, writes the results, and is the only writer of baselines. */
export class StreamfeelReporter implements Reporter {
  readonly isStreamfeel = true
  readonly options: PluginOptions
  private vitest!: Vitest

  constructor(options: PluginOptions) {
    this.options = options
  }

  onInit(vitest: Vitest): void {
    this.vitest = vitest
  }

  onTestRunEnd(modules: readonly TestModule[]): void {
    const { config, snapshot, state, logger } = this.vitest
    const mode = modeOf(snapshot.options.updateSnapshot)
    // The shards have already written theirs.
    const upkeep = new BaselineUpkeep(mode, !config.mergeReports)
    for (const module of modules) this.attempt(() => upkeep.settle(module))
    for (const project of new Set(modules.map((module) => module.project))) this.attempt(() => upkeep.sweep(project))
    // As for an obsolete snapshot: a gate has stopped running, and CI must not stay green without it.
    if (mode === 'ci' && upkeep.obsolete.length > 0) process.exitCode = 1

    const runs = this.runsOf(modules)
    // Watch mode reruns some files, and the document still holds them all.
    const allRuns = this.runsOf(state.getTestModules())
    // An empty document replaces a stale one, but a run of unit tests leaves it alone.
    if (allRuns.length > 0 || modules.some((module) => module.project.config.benchmark.enabled)) {
      this.attempt(() => this.writeResults(allRuns))
      this.attempt(() => this.writeHtml(allRuns, state.getTestModules()))
    }
    if (runs.length + upkeep.obsolete.length + upkeep.removed === 0) return
    const isMachineRead = config.reporters.every((entry) => !Array.isArray(entry) || MACHINE_REPORTERS.has(entry[0]))
    logger[isMachineRead ? 'error' : 'log'](terminalOutput(runs, upkeep, config.root))
    const summaryFile = process.env.GITHUB_STEP_SUMMARY
    if (summaryFile) this.attempt(() => appendFileSync(summaryFile, markdownOutput(runs, upkeep, config.root)))
  }

  private writeResults(runs: readonly StreamRun[]): void {
    const { outputFile = '.vitest/streamfeel/results.json' } = this.options
    const document = resultsDocument(runs.map((run) => run.result))
    writeText(resolve(this.vitest.config.root, outputFile), `${JSON.stringify(document, null, 2)}\n`)
  }

  private writeHtml(runs: readonly StreamRun[], modules: readonly TestModule[]): void {
    if (this.options.html === undefined) return
    // Under -u the verdict is against the baseline that has just been replaced.
    const rows = runs.map((run) => ({ ...run, verdict: run.action === 'compare' ? run.verdict : undefined }))
    // A page must not look green when a test broke before it had a verdict.
    const faults = modules.flatMap((module) => [
      ...module
        .errors()
        .map(({ message }) => `${relative(this.vitest.config.root, module.moduleId)} failed: ${message}`),
      ...[...module.children.allTests('failed')]
        .filter((test) => !test.meta().streamfeel?.some(isRed))
        .map((test) => `${test.fullName} failed: ${test.result().errors?.[0]?.message}`),
    ])
    writeText(
      resolve(this.vitest.config.root, this.options.html),
      htmlReport(
        rows,
        faults.map((fault) => redact(fault)),
      ),
    )
  }

  /** In an order that does not depend on which worker or shard finished first. */
  private runsOf(modules: readonly TestModule[]): StreamRun[] {
    return modules
      .map((module) => ({
        module,
        project: projectName(module.project),
        file: relative(this.vitest.config.root, module.moduleId).replaceAll('\\', '/'),
      }))
      .toSorted((a, b) => (`${a.project}\0${a.file}` < `${b.project}\0${b.file}` ? -1 : 1))
      .flatMap(({ module, project, file }) =>
        [...module.children.allTests()].flatMap((test) =>
          (test.meta().streamfeel ?? []).map((run) => {
            const origin = { ...(project && { project }), file, test: test.fullName }
            return { ...run, result: withOrigin(run.result, origin), hasTestPassed: test.result().state === 'passed' }
          }),
        ),
      )
  }

  /** A file that cannot be read or written fails the run, and the other files are still dealt with. */
  private attempt(action: () => void): void {
    try {
      action()
    } catch (error) {
      this.vitest.logger.error(plainLines(`streamfeel: ${messageOf(error)}`))
      process.exitCode = 1
    }
  }
}
