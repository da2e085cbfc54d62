import type { RequestMetrics } from '../metrics/catalogue.ts'
import { measureOutput, measureScreen } from '../metrics/measure.ts'
import { type PolicyInput, resolvePolicy } from '../policy/presets.ts'
import { Delivery } from './deliver.ts'
import { makeRequest } from './request.ts'
import { resolveScenario, type Scenario } from './scenario.ts'

/** The metrics of each request that `simulate` would summarise. */
export function simulateRequests(input: PolicyInput, scenario: Scenario = {}): RequestMetrics[] {
  const policy = resolvePolicy(input)
  const conditions = resolveScenario(scenario)
  const delivery = new Delivery()
  return Array.from({ length: conditions.requests }, (_, index) => {
    const request = makeRequest(conditions, index)
    const timeline = delivery.deliver(request, delivery.flush(policy, request), conditions)
    return { ...measureOutput(request.output, conditions), ...measureScreen(timeline, conditions) }
  })
}
