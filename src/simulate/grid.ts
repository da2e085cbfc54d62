import type { Result } from '../generated/results.ts'
import { measureScreen } from '../metrics/measure.ts'
import { storeTimeline } from '../metrics/stored-timeline.ts'
import { Tally } from '../metrics/tally.ts'
import type { Policy } from '../policy/policy.ts'
import { Delivery } from './deliver.ts'
import { makeRequest, typicalRequest } from './request.ts'
import type { Conditions } from './scenario.ts'

/**
 * Runs each policy in each cell, and returns the results cell by cell. The cells must differ only after the flush,
 * as in their network or client policy, so each request is generated once and flushed once for each policy.
 */
export function simulateGrid(
  policies: readonly Policy[],
  cells: readonly Conditions[],
  onProgress?: (fraction: number) => void,
): Result[] {
  const [shared] = cells
  const delivery = new Delivery()
  const model = new Tally('exact')
  const tallies = policies.map(() => cells.map(() => new Tally('exact')))
  for (let index = 0; index < shared.requests; index++) {
    const request = makeRequest(shared, index)
    model.addSuccess(request.output, shared)
    for (const [p, policy] of policies.entries()) {
      if (index < shared.stuckRequests) {
        for (const [c, cell] of cells.entries()) {
          tallies[p][c].add({ stuck_tokens: delivery.stuckTokens(policy, request, cell) })
        }
      }
      const sent = delivery.flush(policy, request)
      for (const [c, cell] of cells.entries()) {
        tallies[p][c].add(measureScreen(delivery.deliver(request, sent, cell), cell))
      }
    }
    if (index % 32 === 0) onProgress?.(index / shared.requests)
  }

  const typical = typicalRequest(shared)
  return cells.flatMap((cell, c) =>
    policies.map((policy, p) => {
      const { workload = 'trace', engine, network } = cell.names
      const timeline = delivery.deliver(typical, delivery.flush(policy, typical), cell)
      const heading = {
        name: [workload, engine, network, policy.name].join('/'),
        subject: { type: 'policy', policy: policy.name, client_policy: cell.clientPolicy?.name } as const,
        conditions: cell.names,
        scenario: cell.identity,
        notes: cell.trace?.notes,
        timelines: { typical: storeTimeline(typical.index, timeline, measureScreen(timeline, cell), cell.showsText) },
      }
      return tallies[p][c].result(heading, model)
    }),
  )
}
