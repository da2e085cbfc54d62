import { isGreen, type Verdict } from '../../gate/verdict.ts'
import type { Result, WorstRequest } from '../../generated/results.ts'
import { type MetricId, metricIds } from '../../metrics/catalogue.ts'
import { fullName, policyOf } from '../../metrics/labels.ts'
import { OUTCOME_WORDS } from '../verdict-words.ts'
import { type Level, levelsOf } from './levels.ts'

/** One result on the page, with what the gate made of it. */
export interface ReportRow {
  result: Result
  /** Against its baseline, where it has one. */
  verdict?: Verdict
  /** Why it is red without a verdict, as when a threshold is missed. */
  failure?: string
}

/** One side of a result: the run itself, or its baseline. */
export interface Side {
  /** Tells it from the other side. */
  label: string
  means: Partial<Record<MetricId, number>>
  timelines: Result['timelines']
}

/** One result, cut down to what the page draws. */
export interface Entry extends Side {
  name: string
  /** What is compared, such as a policy. */
  subject: string
  /** The conditions that it ran under. */
  scenario: string
  /** It ran under the default engine and network. */
  isUsual: boolean
  isMeasured: boolean
  outcome?: Verdict['outcome']
  status: string
  isRed: boolean
  /** `tune` chose it. */
  isWinner: boolean
  requests: number
  failed: number
  throughput: Result['throughput']
  worstRequests?: WorstRequest[]
  /** Its place on each axis along which results may form a sweep. */
  levels: Level[]
  before?: Side
}

export function isRed({ verdict, failure }: ReportRow): boolean {
  return failure !== undefined || (verdict !== undefined && !isGreen(verdict))
}

export function entryOf(row: ReportRow): Entry {
  const { result, verdict } = row
  const { origin, conditions = {}, requests, failed, timelines, throughput } = result
  const { workload, engine, network, screen } = conditions
  const scenario = result.scenario ?? {}
  const policy = policyOf(result.subject)
  const subject = !origin && policy ? policy : result.name
  const places = origin ? [origin.project, origin.file, origin.test] : [workload, engine, network, screen]
  const before = verdict?.before
  const hasNewPolicy = Boolean(policy && before?.policy && before.policy !== policy)
  return {
    name: fullName(result),
    subject,
    label: hasNewPolicy ? policy : subject,
    scenario: places.filter(Boolean).join(' · '),
    isUsual: result.kind === 'exact' && (scenario.engine ?? scenario.trace ?? scenario.network) === undefined,
    isMeasured: result.kind === 'measured',
    outcome: verdict?.outcome,
    status: statusOf(row),
    isRed: isRed(row),
    isWinner: result.is_winner === true,
    requests,
    failed,
    throughput,
    worstRequests: result.worst_requests,
    means: meansOf(result.metrics),
    levels: levelsOf(result, subject),
    timelines,
    before: before && {
      label: (hasNewPolicy && before.policy) || (before.name === result.name ? subject : before.name),
      means: meansOf(before.metrics),
      timelines: before.timelines,
    },
  }
}

function statusOf({ verdict, failure }: ReportRow): string {
  if (failure !== undefined) return 'failed'
  return verdict ? OUTCOME_WORDS[verdict.outcome] : ''
}

function meansOf(metrics: Record<string, { mean: number } | null | undefined>): Side['means'] {
  return Object.fromEntries(
    metricIds.flatMap((id) => (metrics[id] ? [[id, Number(metrics[id].mean.toPrecision(8))]] : [])),
  )
}
