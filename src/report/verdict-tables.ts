// A verdict's figures as rows. Each renderer lays them out in its own way.
import type { Check, Status, Verdict } from '../gate/verdict.ts'
import { catalogue, isMetricId, type MetricId } from '../metrics/catalogue.ts'
import { pointsByFactor } from '../metrics/score-causes.ts'
import { formatAmount, formatChange, formatValue, signed } from './format.ts'
import type { Table } from './table.ts'

const STATUS_WORDS: Record<Status, string> = { ok: 'ok', worse: 'WORSE', better: 'better', unsure: 'UNSURE' }

/** A figure on both sides, and the part of a whole change that it accounts for. */
export interface Contribution {
  metric: MetricId
  title: string
  before: number | undefined
  after: number | undefined
  change: number
}

/** The limits of a check that are above zero, such as "10%" and "50 ms". */
export function limitTexts({ metric, tolerancePercent, floor }: Check): string[] {
  const floorText = catalogue[metric].unit === 'ms' ? `${floor} ms` : String(floor)
  return [...(tolerancePercent > 0 ? [`${tolerancePercent}%`] : []), ...(floor > 0 ? [floorText] : [])]
}

export function intervalText({ metric, ci95 }: Check): string {
  return ci95?.map((bound) => signed(bound, catalogue[metric].unit === 'ms' ? 0 : 1)).join(' to ') ?? ''
}

/** A metric that is zero on both sides, such as the reasoning of a model that has none, is only clutter. */
export function shownChecks({ checks }: Verdict): Check[] {
  return checks.filter(({ before, after, status }) => before !== 0 || after !== 0 || status === 'unsure')
}

function checksTable(verdict: Verdict): Table | undefined {
  const checks = shownChecks(verdict)
  if (checks.length === 0) return undefined
  const hasIntervals = checks.some(({ ci95 }) => ci95)
  const rows = checks.map((check) => [
    check.stat === 'mean' ? check.metric : `${check.metric} (${check.stat})`,
    formatValue(check.metric, check.before),
    formatValue(check.metric, check.after),
    formatChange(check.before, check.after),
    ...(hasIntervals ? [intervalText(check)] : []),
    limitTexts(check).join(' or ') || '0%',
    STATUS_WORDS[check.status],
  ])
  const head = ['metric', 'before', 'after', 'change', ...(hasIntervals ? ['95% interval'] : []), 'allowed', '']
  return { head, rows, textColumns: [0, head.length - 1] }
}

function contributionOf({ before, after }: Verdict, metric: MetricId): Contribution {
  const [was, now] = [before, after].map(({ metrics }) => metrics[metric]?.mean)
  return { metric, title: catalogue[metric].title, before: was, after: now, change: Number(now) - Number(was) }
}

/** These factors stand for more than the metric that names them. */
const FACTOR_TITLES: Partial<Record<MetricId, string>> = {
  wait_ms: 'stalls and running dry',
  beat_ms: 'rhythm of the paints',
}

/** The change of SPIS-R in points, split among its causes, largest loss first. Empty when the score did not move. */
export function scoreCauses(verdict: Verdict): Contribution[] {
  const { before, after, checks } = verdict
  if (!before.score_factors || !after.score_factors || !checks.some(({ metric }) => metric === 'spis_r')) return []
  return pointsByFactor(before.score_factors, after.score_factors)
    .flatMap(([id, change]) => {
      if (!isMetricId(id) || !(Math.abs(change) >= 0.05)) return []
      return [{ ...contributionOf(verdict, id), change, title: FACTOR_TITLES[id] ?? catalogue[id].title }]
    })
    .toSorted((a, b) => a.change - b.change)
}

const STAGES: readonly MetricId[] = [
  'before_call_ms',
  'in_model_ms',
  'between_calls_ms',
  'added_lag_ms',
  'close_delay_ms',
]

/** Where a request's time went, in the order that it is spent. Empty unless the run was against the stand-in model. */
export function timeSpent(verdict: Verdict): Contribution[] {
  if (verdict.checks.length === 0) return []
  return STAGES.map((id) => contributionOf(verdict, id)).filter(({ change }) => !Number.isNaN(change))
}

/** Less than a frame is not worth pointing at. */
const NOTABLE_MS = 17

/** Names the stage that grew most, if one did. */
export function describeTimeSpent(verdict: Verdict): string | undefined {
  const [most] = timeSpent(verdict).toSorted((a, b) => b.change - a.change)
  if (!most || most.change < NOTABLE_MS || verdict.outcome !== 'regressed') return undefined
  return `Where the time went: the ${most.title} grew by ${formatAmount(most.metric, most.change)}.`
}

const UNCHANGED_MEANING: readonly MetricId[] = [
  'ttft_ms',
  'tti_ms',
  'ttrc_ms',
  'gap_p95_ms',
  'gap_max_ms',
  'lag_ms',
  'flushes',
]

/** For runs that are not comparable: plain figures that both sides have, with no verdict on them. */
export function plainFigures(verdict: Verdict): Contribution[] {
  if (verdict.outcome !== 'not_comparable') return []
  // Under profile v1, a transform's ttft_ms was the model's and not the code's.
  const ids = UNCHANGED_MEANING.filter((id) => id !== 'ttft_ms' || verdict.after.kind === 'measured')
  return ids.map((id) => contributionOf(verdict, id)).filter(({ change }) => !Number.isNaN(change))
}

/** `changeTitle` names the unit of the rows' `change`. */
function contributionsTable(title: string, changeTitle: string, rows: readonly Contribution[]): Table | undefined {
  if (rows.length === 0) return undefined
  return {
    head: [title, changeTitle, 'before', 'after', ''],
    rows: rows.map((row) => [
      row.title,
      signed(row.change),
      formatValue(row.metric, row.before),
      formatValue(row.metric, row.after),
      row.metric,
    ]),
    textColumns: [0, 4],
  }
}

/** Every table of a verdict, in the order to read them. */
export function tablesOf(verdict: Verdict): Table[] {
  return [
    checksTable(verdict),
    contributionsTable('where the time goes', 'ms', describeTimeSpent(verdict) ? timeSpent(verdict) : []),
    contributionsTable('what moved the score', 'points', scoreCauses(verdict)),
    contributionsTable('metrics whose meaning is unchanged', 'change', plainFigures(verdict)),
  ].filter((table) => table !== undefined)
}
