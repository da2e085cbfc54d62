import type { ScenarioDocument } from '../generated/scenario.ts'
import { checkScenario, readScenario } from '../io/scenario.ts'
import type { Scenario } from '../simulate/scenario.ts'
import { parseSpec } from '../text/spec.ts'
import { jsonFlag } from './json-flag.ts'

export interface ScenarioFlags extends Pick<ScenarioDocument, 'clientPolicy' | 'trace' | 'requests' | 'seed'> {
  scenario?: string
  screen?: string
}

/** `--scenario`, overridden by the flags that name one setting. */
export function scenarioFrom({ scenario, clientPolicy, trace, requests, seed, screen }: ScenarioFlags): Scenario {
  const flags = Object.entries({ clientPolicy, trace, requests, seed, screen: axisFrom('screen', screen) }).filter(
    ([, value]) => value !== undefined,
  )
  return { ...(scenario === undefined ? {} : baseScenario(scenario)), ...Object.fromEntries(flags) }
}

/** A workload, engine or network as the command line gives it. */
export function axisFrom<Axis extends 'workload' | 'engine' | 'network' | 'screen'>(
  axis: Axis,
  spec: string | undefined,
): ScenarioDocument[Axis] {
  if (spec === undefined) return undefined
  const { name, options } = parseSpec(spec)
  return checkScenario({ [axis]: spec.includes(':') ? { preset: name, ...options } : name })[axis]
}

function baseScenario(pathOrJson: string): ScenarioDocument {
  return pathOrJson.trimStart().startsWith('{')
    ? checkScenario(jsonFlag('--scenario', pathOrJson))
    : readScenario(pathOrJson)
}
