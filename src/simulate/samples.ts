import type { RequestMetrics } from '../metrics/catalogue.ts'
import { measureReader } from '../metrics/reader.ts'
import { measureServer } from '../metrics/server.ts'
import { type PolicyInput, resolvePolicy } from '../policy/presets.ts'
import { Courier } from './deliver.ts'
import { makeRequest } from './request.ts'
import { resolveScenario, type Scenario } from './scenario.ts'

/** The metrics of each request that `simulate` would summarise. */
export function simulateRequests(input: PolicyInput, scenario: Scenario = {}): RequestMetrics[] {
  const policy = resolvePolicy(input)
  const conditions = resolveScenario(scenario)
  const courier = new Courier()
  return Array.from({ length: conditions.requests }, (_, index) => {
    const request = makeRequest(conditions, index)
    const timeline = courier.deliver(request, courier.flush(policy, request), conditions)
    return { ...measureServer(request.server, conditions), ...measureReader(timeline, conditions) }
  })
}
