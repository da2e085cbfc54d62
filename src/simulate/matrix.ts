import { StreamfeelError } from '../error.ts'
import { measureReader } from '../metrics/reader.ts'
import { storeTimeline } from '../metrics/stored-timeline.ts'
import { type Result, Tally } from '../metrics/tally.ts'
import type { Policy } from '../policy/policy.ts'
import { type PolicyInput, presetNames, resolvePolicy } from '../policy/presets.ts'
import { assertKnownKeys } from '../unknown-name.ts'
import { Courier } from './deliver.ts'
import { makeRequest, typicalRequest } from './request.ts'
import { type Conditions, resolveScenario, type Scenario } from './scenario.ts'

export interface Matrix {
  /** Default: the ten presets. */
  policies?: readonly PolicyInput[]
  /** An axis that neither this nor the scenario sets takes its three default values. */
  workloads?: readonly Scenario['workload'][]
  engines?: readonly Scenario['engine'][]
  networks?: readonly Scenario['network'][]
  /** What all cells share. */
  scenario?: Scenario
  /** Called now and then with the share that is done. */
  onProgress?: (fraction: number) => void
}

/** One policy under one scenario. */
export function simulate(policy: PolicyInput, scenario: Scenario = {}): Result {
  const resolved = resolvePolicy(policy)
  return { ...simulateGroup([resolved], [resolveScenario(scenario)])[0], name: resolved.name }
}

/** Every policy in every combination of workload, engine and network. Each result equals `simulate` for its cell. */
export function simulateMatrix(matrix: Matrix = {}): Result[] {
  assertKnownKeys('matrix option', matrix, ['policies', 'workloads', 'engines', 'networks', 'scenario', 'onProgress'])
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
  const groups = workloads.flatMap((workload) =>
    engines.map((engine) => networks.map((network) => resolveScenario({ ...scenario, workload, engine, network }))),
  )
  return groups.flatMap((group, i) =>
    simulateGroup(policies, group, (fraction) => matrix.onProgress?.((i + fraction) / groups.length)),
  )
}

/** Conditions that differ only after the flush share their requests, server metrics and flushes. */
export function simulateGroup(
  policies: readonly Policy[],
  group: readonly Conditions[],
  onProgress?: (fraction: number) => void,
): Result[] {
  const [{ requests, stuckRequests }] = group
  const courier = new Courier()
  const server = new Tally()
  const tallies = group.map(() => policies.map(() => new Tally()))
  for (let index = 0; index < requests; index++) {
    const request = makeRequest(group[0], index)
    server.addServer(request.server, group[0])
    for (let p = 0; p < policies.length; p++) {
      const sent = courier.flush(policies[p], request)
      for (let c = 0; c < group.length; c++) {
        tallies[c][p].addReader(measureReader(courier.deliver(request, sent, group[c]), group[c]))
      }
      if (index >= stuckRequests) continue
      for (let c = 0; c < group.length; c++) {
        tallies[c][p].add({ stuck_tokens: courier.stuckTokens(policies[p], request, group[c]) })
      }
    }
    if (index % 32 === 0) onProgress?.(index / requests)
  }
  const typical = typicalRequest(group[0])
  return group.flatMap(({ labels, identity, trace }, c) =>
    policies.map((policy, p) => {
      const name = [labels.workload, labels.engine, labels.network, policy.name].join('/')
      const heading = { name, labels: { ...labels, policy: policy.name }, scenario: identity, notes: trace?.notes }
      const timeline = courier.deliver(typical, courier.flush(policy, typical), group[c])
      const timelines = { typical: storeTimeline(typical.index, timeline, group[c].showsText) }
      return tallies[c][p].result({ ...heading, kind: 'exact', timelines }, server)
    }),
  )
}
