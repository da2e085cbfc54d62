import { fileURLToPath } from 'node:url'
import type { Plugin } from 'vitest/config'
import { assertKnownKeys } from '../common/unknown-name.ts'
import { type PluginOptions, projectName, StreamfeelReporter } from './reporter.ts'
import { assertSupportedVitest } from './supported.ts'

export type { PluginOptions } from './reporter.ts'

const VITEST_BENCH_TIMEOUT_MS = 60_000
const BENCH_TIMEOUT_MS = 30 * 60_000
const OWN_FILES = fileURLToPath(new URL('..', import.meta.url)).replaceAll('\\', '/')

/** Adds the reporter, which prints the metrics and keeps the baselines, beside the reporters that are configured. */
export function streamfeel(options: PluginOptions = {}): Plugin {
  assertSupportedVitest()
  assertKnownKeys('plugin option', options, ['outputFile', 'html'])
  return {
    name: 'streamfeel',
    // A linked copy would go through Vite's module runner, which makes the simulator's loops many times slower.
    config: () => ({ test: { server: { deps: { external: [new RegExp(OWN_FILES.replaceAll(/[^\w/]/g, '\\$&'))] } } } }),
    configureVitest({ vitest, project }) {
      assertSupportedVitest(vitest.version)
      // Vitest gives a benchmark a minute, and thirty live requests take longer. A hang meets the probe's own limits.
      if (project.config.benchmark.enabled && project.config.testTimeout === VITEST_BENCH_TIMEOUT_MS)
        project.config.testTimeout = BENCH_TIMEOUT_MS
      project.provide('streamfeel', { root: project.config.root, name: projectName(project) })
      // This hook runs once for each project, and they share one reporter.
      const { reporters } = vitest.config
      const existing = reporters.find((reporter) => 'isStreamfeel' in reporter)
      if (existing && 'options' in existing) Object.assign(Object(existing.options), options)
      else reporters.unshift(new StreamfeelReporter({ ...options }))
    },
  }
}
