import { fullName, policyOf } from '../../metrics/labels.ts'
import { isGreen, type Verdict } from '../../gate/verdict.ts'
import type { Result } from '../../generated/results.ts'
import { type MetricId, metricIds } from '../../metrics/catalogue.ts'
import { engines } from '../../pipeline/engine.ts'
import { isObject } from '../../record/check-schema.ts'
import { OUTCOME_WORDS } from '../verdict-words.ts'

export interface ReportRow {
  result: Result
  verdict?: Verdict
  /** Why it is red without a verdict, as when a threshold is missed. */
  failure?: string
}

/** One result, cut down to what the page draws. */
export interface Entry {
  name: string
  /** What is compared, such as a policy. */
  subject: string
  /** The conditions that it ran under. */
  scenario: string
  status: string
  isRed: boolean
  /** `tune` chose it. */
  isWinner: boolean
  requests: number
  failed: number
  means: Partial<Record<MetricId, number>>
  /** Its place in a sweep. */
  load?: { axis: string; level: number; series: string }
  timelines: Result['timelines']
  before?: Pick<Entry, 'subject' | 'means' | 'timelines'>
}

export function isRed({ verdict, failure }: ReportRow): boolean {
  return failure !== undefined || (verdict !== undefined && !isGreen(verdict))
}

export function entryOf(row: ReportRow): Entry {
  const { result, verdict, failure } = row
  const { labels, requests, failed, timelines } = result
  const policy = policyOf(result.subject)
  const subject = labels.test === undefined && policy ? policy : result.name
  const places =
    labels.test === undefined
      ? [labels.workload, labels.engine, labels.network, labels.screen]
      : [labels.project, labels.file, labels.test]
  return {
    name: fullName(result),
    subject,
    scenario: places.filter(Boolean).join(' · '),
    status: failure === undefined ? (verdict ? OUTCOME_WORDS[verdict.outcome] : '') : 'failed',
    isRed: isRed(row),
    isWinner: result.is_winner === true,
    requests,
    failed,
    means: meansOf(result.metrics),
    load: loadOf(result, subject),
    timelines,
    before: verdict && {
      subject: verdict.before.name === result.name ? subject : verdict.before.name,
      means: meansOf(verdict.before.metrics),
      timelines: verdict.before.timelines,
    },
  }
}

function meansOf(metrics: Record<string, { mean: number } | null | undefined>): Entry['means'] {
  return Object.fromEntries(
    metricIds.flatMap((id) => (metrics[id] ? [[id, Number(metrics[id].mean.toPrecision(8))]] : [])),
  )
}

function loadOf({ labels, scenario }: Result, subject: string): Entry['load'] {
  const given = isObject(scenario?.engine) ? scenario.engine : { preset: scenario?.engine }
  const engine = { ...Object.entries(engines).find(([name]) => name === given.preset)?.[1], ...given }
  const levels: [string, unknown, string][] = [
    ['requests in flight', labels.concurrency, labels.model ?? ''],
    ['requests a second', labels.rate, labels.model ?? ''],
    ['requests a second', engine.arrivalsPerSecond, subject],
    ['other users', engine.otherUsers, subject],
  ]
  const found = levels.find(([, level]) => Number(level) > 0)
  return found && { axis: found[0], level: Number(found[1]), series: found[2] }
}
