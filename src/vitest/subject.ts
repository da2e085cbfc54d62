import { loadScenario } from '../io/scenario.ts'
import type { Result } from '../metrics/tally.ts'
import { isBuiltIn } from '../policy/define.ts'
import { type PolicyInput, resolvePolicy } from '../policy/presets.ts'
import { simulateCommand } from '../report/replay.ts'
import { simulate } from '../simulate/matrix.ts'
import type { Scenario } from '../simulate/scenario.ts'

export interface SubjectContext {
  /** Relative paths start here. */
  root: string
  signal: AbortSignal
  /** Whether more requests would be of no use to the gate. With `isCountFixed`, a first baseline takes what there is. */
  isEnough(this: void, result: Result, isCountFixed: boolean): boolean
}

export interface Measurement {
  result: Result
  /** A command that gives the result again without Vitest. */
  replay?: string
}

/** Something that `stream()` can measure. */
export interface Subject<Options = Scenario> {
  measure(options: Options | undefined, context: SubjectContext): Promise<Measurement>
}

export function policySubject(input: PolicyInput): Subject {
  const policy = resolvePolicy(input)
  return {
    async measure(scenario = {}, { root }) {
      const result = simulate(policy, await loadScenario(scenario, root))
      const { trace, clientPolicy = policy } = scenario
      const hasFlags =
        isBuiltIn(policy) &&
        isBuiltIn(resolvePolicy(clientPolicy)) &&
        typeof trace !== 'object' &&
        result.labels.workload !== 'replies'
      return { result, replay: hasFlags ? simulateCommand(result, trace) : undefined }
    },
  }
}
