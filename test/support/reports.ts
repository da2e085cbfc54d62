// One report of each kind: the files that it is made from, and the flags of `streamfeel report new`.
import { agent, AGENT_STEPS } from '../../bench/trust/routes.ts'
import { http500, recordsOf, retimed, sometimes, steady } from '../../bench/trust/traffic.ts'
import { type Result, resultsDocument, simulate, simulateMatrix } from '../../src/index.ts'
import { route } from '../../src/node.ts'
import { jsonLines, recordOf, steadyMs } from './records.ts'
import { measure } from './subjects.ts'

export interface ReportInput {
  files: Record<string, string>
  flags?: string[]
}

const json = (...results: Result[]) => JSON.stringify(resultsDocument(results))
const against = (old: string, next: string) => ({ files: { old, new: next }, flags: ['--baseline', 'old'] })
export const timer = (ms: number) => simulate(`timer:intervalMs=${ms}`, { workload: 'english', requests: 9 })
const stalling = () =>
  recordsOf(
    retimed(steady(), (ms, i, _, request) => (request % 10 === 4 && i > 20 ? ms + 9000 : ms)),
    30,
    1,
  ).map((record, i) => ({ ...record, id: `req-${i}` }))
const level = (concurrency: number, failures: number) =>
  recordsOf(
    sometimes((k) => k < failures, http500, steady(900 - 20 * concurrency)),
    16,
    1,
  ).map((record) => ({ ...record, load: { concurrency } }))
const routed = async (toolMs: number) =>
  json(await measure(route(agent({ toolMs }), { steps: AGENT_STEPS }), { requests: 3, stuckRequests: 1 }))

export const reports = {
  regression: () => against(json(timer(50)), json(timer(200))),
  clientPolicy: () => against(json(simulate('token_1')), json(simulate('token_1', { clientPolicy: 'paced' }))),
  measured: () => against(jsonLines(recordsOf(steady(), 30, 2)), jsonLines(stalling())),
  route: async () => against(await routed(400), await routed(3000)),
  matrix: () => ({ files: { new: json(...simulateMatrix({ scenario: { requests: 20 } })) } }),
  stalls: () => ({ files: { new: jsonLines(stalling()) } }),
  sweep: () => ({ files: { new: jsonLines([...level(16, 10), ...level(2, 0), ...level(32, 16), ...level(4, 0)]) } }),
  otherUsers: () => ({
    files: {
      new: json(
        ...simulateMatrix({
          policies: ['token_1', 'timer_50ms'],
          engines: [0, 4, 16].map((otherUsers) => ({ otherUsers })),
          scenario: { workload: 'english', requests: 5 },
        }),
      ),
    },
  }),
  overTime: () => ({
    files: {
      new: jsonLines(
        [200, 300, 2500, 250].flatMap((firstMs, hour) =>
          recordsOf(steady(firstMs), 5, 1).map((record) => ({ ...record, started_at: `2027-01-04T0${hour}:10:00Z` })),
        ),
      ),
    },
    flags: ['--window', '1h'],
  }),
  noText: () => ({ files: { new: jsonLines([recordOf(steadyMs(50, 300, 30))]) } }),
  allFailed: () => ({ files: { new: jsonLines(recordsOf(http500, 3, 1)) } }),
} satisfies Record<string, () => ReportInput | Promise<ReportInput>>
