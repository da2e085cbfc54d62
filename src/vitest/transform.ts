import { loadScenario } from '../io/scenario.ts'
import type { PlacedScenario } from '../simulate/placement.ts'
import type { TransformFunction } from '../virtual-time/run.ts'
import { measureTransform, type TransformOptions } from '../virtual-time/transform.ts'
import type { Subject } from './subject.ts'

/** Your own streaming code as a subject. It runs against a simulated model, in virtual time. */
export function transform(code: TransformFunction, options?: TransformOptions): Subject<PlacedScenario> {
  return {
    async measure(scenario = {}, { root, signal }) {
      return { result: await measureTransform(code, await loadScenario(scenario, root), options, signal) }
    },
  }
}
