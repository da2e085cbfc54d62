import { badOption } from '../common/error.ts'
import type { Result } from '../generated/results.ts'
import { type PolicyInput, presetNames, resolvePolicy } from '../policy/presets.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import { DEFAULT_AXES } from './default-axes.ts'
import { simulateGrid } from './grid.ts'
import { resolveScenario, type Scenario } from './scenario.ts'

/** The axes of a simulation. Every combination is run. */
export interface Matrix {
  /** Default: the ten presets. */
  policies?: readonly PolicyInput[]
  /** An axis that neither this nor the scenario sets takes its three default values. */
  workloads?: readonly Scenario['workload'][]
  /** Default `batch_1`, `batch_8` and `batch_32`. */
  engines?: readonly Scenario['engine'][]
  /** Default `lan`, `broadband` and `mobile`. */
  networks?: readonly Scenario['network'][]
  /** What all cells share. */
  scenario?: Scenario
  /** Called now and then with the share that is done. */
  onProgress?: (fraction: number) => void
}

const MATRIX_KEYS = keysOf<Matrix>({
  policies: true,
  workloads: true,
  engines: true,
  networks: true,
  scenario: true,
  onProgress: true,
})

/** One policy under one scenario. */
export function simulate(policy: PolicyInput, scenario: Scenario = {}): Result {
  const resolved = resolvePolicy(policy)
  return { ...simulateGrid([resolved], [resolveScenario(scenario)])[0], name: resolved.name }
}

/** Every policy in every combination of workload, engine and network. Each result equals `simulate` for its cell. */
export function simulateMatrix(matrix: Matrix = {}): Result[] {
  assertKnownKeys('matrix option', matrix, MATRIX_KEYS)
  const { trace } = matrix.scenario ?? {}
  // A frozen list of records is prepared once for all cells.
  const scenario = { ...matrix.scenario, trace: typeof trace === 'object' ? Object.freeze([...trace]) : trace }
  // A trace takes the engine's place, and the workload's too if it has words.
  const hasWorkload = resolveScenario(scenario).trace?.hasWords || scenario.workload !== undefined
  const hasEngine = trace !== undefined || scenario.engine !== undefined
  const workloads = matrix.workloads ?? (hasWorkload ? [scenario.workload] : DEFAULT_AXES.workloads)
  const engines = matrix.engines ?? (hasEngine ? [scenario.engine] : DEFAULT_AXES.engines)
  const networks = matrix.networks ?? (scenario.network === undefined ? DEFAULT_AXES.networks : [scenario.network])
  const policies = (matrix.policies ?? presetNames).map(resolvePolicy)
  if ([workloads, engines, networks, policies].some((list) => list.length === 0)) {
    throw badOption('an axis of the matrix is empty')
  }
  const rows = workloads.flatMap((workload) =>
    engines.map((engine) => networks.map((network) => resolveScenario({ ...scenario, workload, engine, network }))),
  )
  return rows.flatMap((cells, i) =>
    simulateGrid(policies, cells, (fraction) => matrix.onProgress?.((i + fraction) / rows.length)),
  )
}
