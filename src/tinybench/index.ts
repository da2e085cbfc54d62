import type { Bench } from 'tinybench'
import { badOption, StreamfeelError } from '../common/error.ts'
import { isAtLeast } from '../common/version.ts'
import { catalogue, type MetricId, metricIds } from '../metrics/catalogue.ts'
import type { PolicyInput } from '../policy/presets.ts'
import { simulateRequests } from '../simulate/samples.ts'
import type { Scenario } from '../simulate/scenario.ts'
import { assertKnown } from '../common/unknown-name.ts'

/** A scenario, and which of its metrics become tasks. */
export interface PolicyTaskOptions extends Scenario {
  /** One task for each. Only metrics in milliseconds can be latencies. Default `tti_ms` and `ttrc_ms`. */
  metrics?: readonly MetricId[]
}

const LATENCIES = metricIds.filter((id) => catalogue[id].unit === 'ms')

/**
 * Adds a task for each metric, named `<name> <metric>`, whose samples are the simulated requests' latencies.
 * The bench decides how many it takes: `{ time: 0, iterations: 200 }` takes each default request once.
 */
export function addPolicy(bench: Bench, name: string, policy: PolicyInput, options: PolicyTaskOptions = {}): Bench {
  const { metrics = ['tti_ms', 'ttrc_ms'], ...scenario } = options
  assertSupportedTinybench()
  if (metrics.length === 0) throw badOption('metrics is empty')
  for (const metric of metrics) assertKnown('latency metric', metric, LATENCIES)
  const requests = simulateRequests(policy, scenario)
  for (const metric of metrics) {
    // tinybench would take a NaN as "use the wall clock".
    const samplesMs = requests.map((request) => request[metric] ?? Number.NaN).filter((value) => !Number.isNaN(value))
    if (samplesMs.length === 0) throw badOption(`${metric} is null: ${catalogue[metric].nullWhen}`)
    let next = 0
    const sample = (): object => {
      const overriddenDuration = samplesMs[next++ % samplesMs.length]
      // Samples of zero would never use up the bench's time.
      return { overriddenDuration, overriddenIterationCost: Math.max(overriddenDuration, 1) }
    }
    bench.add(`${name} ${metric}`, sample, { async: false, beforeAll: () => void (next = 0) })
  }
  return bench
}

/** An older one ignores the durations that it is given, and would report the wall clock as the stream's latency. */
function assertSupportedTinybench(): void {
  // An import of Node's modules would keep this entry point out of browsers, where there is no version to ask for.
  const modules = globalThis.process?.getBuiltinModule('node:module')
  const manifest = modules?.findPackageJSON('tinybench', import.meta.url)
  if (!manifest) return
  const { version } = modules.createRequire(import.meta.url)(manifest)
  if (isAtLeast(version, 6, 2)) return
  throw new StreamfeelError('unsupported', `addPolicy needs tinybench 6.2 or later, but this is tinybench ${version}.`)
}
