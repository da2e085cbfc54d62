// A search that is confirmed on the requests that it was fitted to would flatter its winner, so the two are kept apart.
import { spread } from '../common/even-sample.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { resolveScenario, type Scenario } from '../simulate/scenario.ts'
import { isReplayable } from '../simulate/trace.ts'

const SEARCH_REQUESTS = 200
/** The finalists are few, so they can be given this many times the search's requests. */
const CONFIRM_FACTOR = 3

/** How many of a trace's requests a search can use. */
export function traceRequestsNeeded(requests = SEARCH_REQUESTS): number {
  return 2 * CONFIRM_FACTOR * requests
}

/** The confirmation gets another seed, and every other request of a trace. */
export function splitRequests(scenario: Scenario): { search: Scenario; confirm: Scenario; notes: string[] } {
  const { requests = SEARCH_REQUESTS, trace } = scenario
  const search = { ...scenario, requests }
  const confirm = {
    ...scenario,
    requests: Math.min(1e6, CONFIRM_FACTOR * requests),
    seed: resolveScenario(scenario).seed + 1,
  }
  if (typeof trace !== 'object') return { search, confirm, notes: [] }

  const usable = trace.filter(isReplayable)
  const canSplit = usable.length > 1
  const half = (parity: number, count: number): readonly TimingRecord[] => {
    const own = canSplit ? usable.filter((_, i) => i % 2 === parity) : usable
    return Object.freeze(spread(own, count))
  }
  return {
    search: { ...search, trace: half(0, search.requests) },
    confirm: { ...confirm, trace: half(1, confirm.requests) },
    notes: canSplit ? [] : ['The trace has one request, so only the network and frames differed in the confirmation.'],
  }
}
