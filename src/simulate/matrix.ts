import { StreamfeelError } from '../common/error.ts'
import type { Result } from '../generated/results.ts'
import { type PolicyInput, presetNames, resolvePolicy } from '../policy/presets.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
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

/** One policy under one scenario. */
export function simulate(policy: PolicyInput, scenario: Scenario = {}): Result {
  const resolved = resolvePolicy(policy)
  return { ...simulateGrid([resolved], [resolveScenario(scenario)])[0], name: resolved.name }
}

/** Every policy in every combination of workload, engine and network. Each result equals `simulate` for its cell. */
export function simulateMatrix(matrix: Matrix = {}): Result[] {
  assertKnownKeys(
    'matrix option',
    matrix,
    keysOf<Matrix>({
      policies: true,
      workloads: true,
      engines: true,
      networks: true,
      scenario: true,
      onProgress: true,
    }),
  )
  const { trace } = matrix.scenario ?? {}
  const scenario = { ...matrix.scenario, trace: typeof trace === 'object' ? Object.freeze([...trace]) : trace }
  const shared = resolveScenario(scenario)
  const axis = <T>(
    list: readonly T[] | undefined,
    one: T,
    isFixed: boolean | undefined,
    all: readonly T[],
  ): readonly T[] => list ?? (one !== undefined || isFixed ? [one] : all)
  const workloads = axis(matrix.workloads, scenario.workload, shared.trace?.hasWords, [
    'natural_text',
    'code_heavy',
    'subword_heavy',
  ])
  const engines = axis(matrix.engines, scenario.engine, trace !== undefined, ['batch_1', 'batch_8', 'batch_32'])
  const networks = axis(matrix.networks, scenario.network, false, ['lan', 'broadband', 'mobile'])
  const policies = (matrix.policies ?? presetNames).map(resolvePolicy)
  if ([workloads, engines, networks, policies].some((list) => list.length === 0)) {
    throw new StreamfeelError('bad_option', 'an axis of the matrix is empty')
  }
  const rows = workloads.flatMap((workload) =>
    engines.map((engine) => networks.map((network) => resolveScenario({ ...scenario, workload, engine, network }))),
  )
  return rows.flatMap((cells, i) =>
    simulateGrid(policies, cells, (fraction) => matrix.onProgress?.((i + fraction) / rows.length)),
  )
}
