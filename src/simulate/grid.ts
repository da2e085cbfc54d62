import { boundaryShare, measureTiming, measureWords, type ReaderMetrics } from '../metrics/reader.ts'
import type { Timeline } from '../metrics/timeline.ts'
import { storeTimeline } from '../metrics/stored-timeline.ts'
import { type Result, Tally } from '../metrics/tally.ts'
import { Events } from '../pipeline/events.ts'
import { flush } from '../pipeline/flush.ts'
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
  const [{ requests: count, stuckRequests }] = rows[0]
  const isTwin = rows.map(([conditions], r) => r > 0 && differOnlyInWords(conditions, rows[r - 1][0]))
  const servers: Tally[] = []
  for (const r of rows.keys()) servers.push(isTwin[r] ? servers[r - 1] : new Tally())
  const tallies = policies.map(() => rows.map((row) => row.map(() => new Tally())))
  const runner = new Runner(rows)
  const spare = new Courier()
  const isBlind = policies.map(ignoresText)
  for (let index = 0; index < count; index++) {
    const requests: SimulatedRequest[] = []
    for (const [r, [conditions]] of rows.entries()) {
      requests.push(makeRequest(conditions, index, isTwin[r] ? requests[r - 1] : undefined))
      if (!isTwin[r]) servers[r].addServer(requests[r].server, conditions)
    }
    for (const [p, policy] of policies.entries()) {
      runner.run(policy, requests, isBlind[p] ? isTwin : [], tallies[p])
      if (index >= stuckRequests) continue
      for (const [r, row] of rows.entries()) {
        for (const [c, conditions] of row.entries())
          tallies[p][r][c].add({ stuck_tokens: spare.stuckTokens(policy, requests[r], conditions) })
      }
    }
    if (index % 32 === 0) onProgress?.(index / count)
  }
  return rows.map((row, r) => {
    const typical = typicalRequest(row[0])
    return row.flatMap((conditions, c) =>
      policies.map((policy, p) => {
        const { labels, identity, trace, showsText } = conditions
        const name = [labels.workload, labels.engine, labels.network, policy.name].join('/')
        const timelines = {
          typical: storeTimeline(
            typical.index,
            spare.deliver(typical, spare.flush(policy, typical), conditions),
            showsText,
          ),
        }
        return tallies[p][r][c].result(
          {
            name,
            kind: 'exact',
            labels: { ...labels, policy: policy.name },
            scenario: identity,
            notes: trace?.notes,
            timelines,
          },
          servers[r],
        )
      }),
    )
  })
}

/** Takes one request of every row through one policy. */
class Runner {
  private readonly rows: readonly (readonly Conditions[])[]
  private readonly couriers: Courier[]
  private readonly sent = new Events()
  private readonly timelines: Timeline[] = []
  private readonly metrics: ReaderMetrics[] = []

  constructor(rows: readonly (readonly Conditions[])[]) {
    this.rows = rows
    this.couriers = rows[0].map(() => new Courier())
  }

  /** A row that `isShared` has the timing of the row before it. */
  run(policy: Policy, requests: readonly SimulatedRequest[], isShared: readonly boolean[], tallies: Tally[][]): void {
    const { rows, sent, timelines, metrics } = this

    for (let r = 0; r < rows.length; r++) {
      const { script, tokens } = requests[r]

      if (!isShared[r]) flush(policy, script.pieces, tokens, sent)
      const sentShare = script.words && boundaryShare(sent, script.words)
      for (let c = 0; c < rows[r].length; c++) {
        const conditions = rows[r][c]
        if (!isShared[r] || conditions.clientPolicy) {
          timelines[c] = this.couriers[c].deliver(requests[r], sent, conditions)
          metrics[c] = measureTiming(timelines[c], conditions)
        }
        timelines[c].reply = requests[r]
        tallies[r][c].addReader(
          measureWords(metrics[c], timelines[c], timelines[c].releases === sent ? sentShare : undefined),
        )
      }
    }
  }
}

/** Synthetic workloads of one size, whose tokens take one draw each, have the same times, offsets and jitter. */
function differOnlyInWords({ workload: a }: Conditions, { workload: b }: Conditions): boolean {
  return 'tokenBytes' in a && 'tokenBytes' in b && a.tokenBytes === b.tokenBytes && a.tokens === b.tokens
}
