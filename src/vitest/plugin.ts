import { fileURLToPath } from 'node:url'
import type { Plugin } from 'vitest/config'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import { type PluginOptions, StreamfeelReporter } from './reporter.ts'
import { assertSupportedVitest, isSupportedVitest } from './supported.ts'
import { projectName } from './upkeep.ts'

export type { PluginOptions } from './reporter.ts'

const VITEST_BENCH_TIMEOUT_MS = 60_000
const BENCH_TIMEOUT_MS = 30 * 60_000
const OWN_FILES = fileURLToPath(new URL('..', import.meta.url)).replaceAll('\\', '/')
const SETUP_FILE = `${OWN_FILES}vitest/setup.js`

/**
 * Adds the reporter, which prints the metrics and keeps the baselines, beside the reporters that are configured.
 *
 * @example export default defineConfig({ plugins: [streamfeel({ html: 'report.html' })] })
 */
export function streamfeel(options: PluginOptions = {}): Plugin {
  assertKnownKeys('plugin option', options, keysOf<PluginOptions>({ outputFile: true, html: true }))
  return {
    name: 'streamfeel',
    config(_, { mode }) {
      // An old Vitest may still run the project's unit tests. Up to version 4, `vitest bench` has a mode of its own.
      if (mode === 'benchmark' || process.argv[2] === 'bench') assertSupportedVitest()
      // A linked copy would go through Vite's module runner, which makes the simulator's loops many times slower.
      return { test: { server: { deps: { external: [new RegExp(RegExp.escape(OWN_FILES))] } } } }
    },
    configureVitest({ vitest, project }) {
      const isBench = project.config.benchmark?.enabled ?? false
      if (isBench) assertSupportedVitest(vitest.version)
      if (!isSupportedVitest(vitest.version)) return
      // Vitest gives a benchmark a minute, and thirty live requests take longer. A hang meets the probe's own limits.
      if (isBench && project.config.testTimeout === VITEST_BENCH_TIMEOUT_MS) {
        project.config.testTimeout = BENCH_TIMEOUT_MS
      }
      // Unit tests are left as they are, and a browser has no virtual time.
      if (isBench && !project.config.browser.enabled) project.config.setupFiles.unshift(SETUP_FILE)
      project.provide('streamfeel', { root: project.config.root, name: projectName(project), isBench })
      // This hook runs once for each project, and they share one reporter.
      const { reporters } = vitest.config
      const existing = reporters.find((reporter) => 'isStreamfeel' in reporter)
      if (existing && 'options' in existing) Object.assign(Object(existing.options), options)
      else reporters.unshift(new StreamfeelReporter({ ...options }))
    },
  }
}
