import { isObject } from '../common/objects.ts'
import { loadScenario } from '../io/scenario.ts'
import { isBuiltIn } from '../policy/define.ts'
import { type PolicyInput, resolvePolicy } from '../policy/presets.ts'
import { simulateCommand } from '../report/replay.ts'
import { simulate } from '../simulate/matrix.ts'
import type { Scenario } from '../simulate/scenario.ts'
import type { Subject } from './subject.ts'

/** A subject as it is, or a flush policy as one. */
export function toSubject(input: PolicyInput | Subject<unknown>): Subject<unknown> {
  return isSubject(input) ? input : policySubject(input)
}

function isSubject(input: unknown): input is Subject<unknown> {
  return isObject(input) && typeof input.measure === 'function'
}

function policySubject(input: PolicyInput): Subject<Scenario> {
  const policy = resolvePolicy(input)
  return {
    async *measure(scenario = {}, { root }) {
      const result = simulate(policy, await loadScenario(scenario, root))
      const { trace, workload, clientPolicy = policy } = scenario
      const hasOwnData = typeof trace === 'object' || (typeof workload === 'object' && workload.replies !== undefined)
      const fitsOnCommandLine = isBuiltIn(policy) && isBuiltIn(resolvePolicy(clientPolicy)) && !hasOwnData
      yield { result, replay: fitsOnCommandLine ? simulateCommand(result, trace?.toString()) : undefined }
    },
  }
}
