import type { Result } from '../generated/results.ts'
import { shellWord } from './escape.ts'

export function commandLine(words: readonly string[]): string {
  return words.map(shellWord).join(' ')
}

/** The `streamfeel simulate` command that gives this result again. */
export function simulateCommand({ subject, conditions = {}, scenario = {} }: Result, tracePath?: string): string {
  const { workload: _workload, engine: _engine, network: _network, trace: _trace, requests, seed, ...rest } = scenario
  const flags: Record<string, unknown> = {
    policy: subject.policy,
    'client-policy': subject.client_policy,
    workload: conditions.workload,
    ...(tracePath === undefined ? { engine: conditions.engine } : { trace: tracePath }),
    network: conditions.network,
    requests,
    seed,
    scenario: Object.keys(rest).length > 0 ? rest : undefined,
  }
  const words = Object.entries(flags).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, typeof value === 'string' ? value : JSON.stringify(value)],
  )
  return commandLine(['npx', 'streamfeel', 'simulate', ...words])
}
