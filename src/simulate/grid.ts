import { boundaryShare, measureTiming, measureWords, type ReaderMetrics } from '../metrics/reader.ts'
import type { Timeline } from '../metrics/timeline.ts'
import { storeTimeline } from '../metrics/stored-timeline.ts'
import { type Result, type ResultHeading, Tally } from '../metrics/tally.ts'
import type { Events } from '../pipeline/events.ts'
import { ignoresText } from '../policy/classic.ts'
import type { Policy } from '../policy/policy.ts'
import { Courier } from './deliver.ts'
import { makeRequest, type SimulatedRequest, typicalRequest } from './request.ts'
import type { Conditions } from './scenario.ts'

/**
 * Runs policies over a grid of conditions, and returns the results of each row. Rows differ only in their workload,
 * and the cells of a row only after the flush. Work that two cells have in common is done once.
 */
export function simulateGrid(
  policies: readonly Policy[],
  rows: readonly (readonly Conditions[])[],
  onProgress?: (fraction: number) => void,
): Result[][] {
  const [{ requests: count }] = rows[0]
  const leads = rows.map((_, r) => r)
  for (let r = 1; r < rows.length; r++) if (differOnlyInWords(rows[r][0], rows[r - 1][0])) leads[r] = leads[r - 1]
  const servers = rows.map(() => new Tally())
  const couriers = rows[0].map(() => new Courier())
  const runners = policies.map((policy) => new Runner(policy, rows, leads, couriers))
  for (let index = 0; index < count; index++) {
    const requests: SimulatedRequest[] = []
    for (const [r, [conditions]] of rows.entries()) {
      requests.push(makeRequest(conditions, index, requests.at(leads[r])))
      if (leads[r] === r) servers[r].addServer(requests[r].server, conditions)
    }
    for (const runner of runners) runner.run(requests)
    if (index % 32 === 0) onProgress?.(index / count)
  }
  return rows.map((row, r) => {
    const typical = typicalRequest(row[0])
    return row.flatMap((_, c) => runners.map((runner) => runner.result(r, c, typical, servers[leads[r]])))
  })
}

/** One policy's way through a grid. */
class Runner {
  private readonly policy: Policy
  private readonly rows: readonly (readonly Conditions[])[]
  /** By row: the first of its neighbours that has the same timing. */
  private readonly leads: readonly number[]
  private readonly couriers: readonly Courier[]
  private readonly tallies: Tally[][]
  private readonly timelines: Timeline[] = []
  private readonly metrics: ReaderMetrics[] = []

  constructor(
    policy: Policy,
    rows: readonly (readonly Conditions[])[],
    leads: readonly number[],
    couriers: readonly Courier[],
  ) {
    this.policy = policy
    this.rows = rows
    this.leads = ignoresText(policy) && !rows[0].some(({ clientPolicy }) => clientPolicy) ? leads : [...rows.keys()]
    this.couriers = couriers
    this.tallies = rows.map((row) => row.map(() => new Tally()))
  }

  /** Takes one request of every row. */
  run(requests: readonly SimulatedRequest[]): void {
    const { policy, rows, leads, couriers, tallies, timelines, metrics } = this
    let sent!: Events
    for (let r = 0; r < rows.length; r++) {
      const request = requests[r]
      const isLead = leads[r] === r
      // This reuses the couriers' columns, so it comes first.
      if (isLead && request.index < rows[r][0].stuckRequests) {
        for (const [c, conditions] of rows[r].entries())
          tallies[r][c].add({ stuck_tokens: couriers[0].stuckTokens(policy, request, conditions) })
      }
      if (isLead) sent = couriers[0].flush(policy, request)
      const sentShare = request.script.words && boundaryShare(sent, request.script.words)
      for (let c = 0; c < rows[r].length; c++) {
        if (isLead) {
          timelines[c] = couriers[c].deliver(request, sent, rows[r][c])
          metrics[c] = measureTiming(timelines[c], rows[r][c])
          tallies[r][c].addTiming(metrics[c])
        } else timelines[c].reply = request
        measureWords(metrics[c], timelines[c], timelines[c].releases === sent ? sentShare : undefined)
        tallies[r][c].addWords(metrics[c])
      }
    }
  }

  result(r: number, c: number, typical: SimulatedRequest, server: Tally): Result {
    const {
      policy,
      tallies,
      couriers: [courier],
    } = this
    const conditions = this.rows[r][c]
    const { labels, identity, trace, showsText } = conditions
    const timeline = courier.deliver(typical, courier.flush(policy, typical), conditions)
    const heading: ResultHeading = {
      name: [labels.workload, labels.engine, labels.network, policy.name].join('/'),
      kind: 'exact',
      labels: { ...labels, policy: policy.name },
      scenario: identity,
      notes: trace?.notes,
      timelines: { typical: storeTimeline(typical.index, timeline, showsText) },
    }
    return tallies[r][c].result(heading, server, tallies[this.leads[r]][c])
  }
}

/** Synthetic workloads of one size, whose tokens take one draw each, have the same times, offsets and jitter. */
function differOnlyInWords({ workload: a }: Conditions, { workload: b }: Conditions): boolean {
  return 'tokenBytes' in a && 'tokenBytes' in b && a.tokenBytes === b.tokenBytes && a.tokens === b.tokens
}
