import type { Check, Outcome, Verdict } from '../gate/verdict.ts'
import { catalogue, isMetricId, type MetricId } from '../metrics/catalogue.ts'
import { pointsByFactor } from '../metrics/score.ts'
import { plain } from './escape.ts'
import { formatChange, formatValue, signed } from './format.ts'
import { type Table, textTable } from './table.ts'

export const OUTCOME_WORDS: Record<Outcome, string> = {
  pass: 'pass',
  improved: 'improved',
  regressed: 'regressed',
  not_comparable: 'not comparable',
  inconclusive: 'inconclusive',
}

const STATUS_WORDS: Record<Check['status'], string> = {
  same: 'ok',
  worse: 'WORSE',
  better: 'better',
  noise: 'unsure',
  waived: 'waived',
}

/** What a factor's loss looks like to the reader. */
const SYMPTOMS: Partial<Record<MetricId, string>> = {
  ttrc_ms: 'wait for the first whole word',
  midword_fraction: 'paints that end inside a word',
  gap_p95_ms: 'pauses between paints',
  chunk_tokens: 'size of each paint',
  gap_cv: 'unevenness of the pauses',
  boundary_fraction: 'flushes that end on a word',
}

export function headline({ outcome, after, checks }: Verdict): string {
  const status = outcome === 'improved' ? 'better' : 'worse'
  const [first, ...others] = checks.filter((check) => check.status === status)
  const lead = `${plain(after.name)}: ${OUTCOME_WORDS[outcome]}`
  if (!first) return `${lead}.`
  const [was, now] = [first.before, first.after].map((value) => formatValue(first.metric, value))
  const more = others.length > 0 ? `, and ${others.length} more got ${status}` : ''
  return `${lead}. ${first.metric} went from ${was} to ${now} (${formatChange(first.before, first.after)})${more}.`
}

export function checksTable(checks: readonly Check[]): Table {
  const hasIntervals = checks.some(({ ci95 }) => ci95)
  const rows = checks.map(({ metric, stat, before, after, tolerancePercent, floor, status, ci95 }) => [
    stat === 'mean' ? metric : `${metric} (${stat})`,
    formatValue(metric, before),
    formatValue(metric, after),
    formatChange(before, after),
    ...(ci95 ? [ci95.map((bound) => formatChange(before, before + bound)).join(' to ')] : hasIntervals ? [''] : []),
    `${tolerancePercent}%${floor > 0 ? ` or ${floor}${catalogue[metric].unit === 'ms' ? ' ms' : ''}` : ''}`,
    STATUS_WORDS[status],
  ])
  const head = ['metric', 'before', 'after', 'change', ...(hasIntervals ? ['95% interval'] : []), 'allowed', '']
  return { head, rows, textColumns: [0, head.length - 1] }
}

/** The change of SPIS-R, split among its factors, largest loss first. Undefined when the score did not move. */
export function factorsTable({ before, after, checks }: Verdict): Table | undefined {
  if (!before.score_factors || !after.score_factors || checks.length === 0) return undefined
  const points = pointsByFactor(before.score_factors, after.score_factors).toSorted(([, a], [, b]) => a - b)
  if (!points.some(([, change]) => Math.abs(change) >= 0.05)) return undefined
  const rows = points.flatMap(([id, change]) => {
    if (!isMetricId(id)) return []
    const [was, now] = [before, after].map((side) => formatValue(id, side.metrics[id]?.mean))
    return [[id, signed(change), was, now, SYMPTOMS[id] ?? '']]
  })
  return { head: ['factor of SPIS-R', 'points', 'before', 'after', ''], rows, textColumns: [0, 4] }
}

/** What changed and why it is red, beyond the checks. */
export function causesOf({ before, after, reasons }: Verdict): string[] {
  const changed = before.policy !== after.policy && before.policy && after.policy
  return [...(changed ? [`The policy changed from ${before.policy} to ${after.policy}.`] : []), ...reasons]
}

export function describeFailure(error: string): string {
  return `A request failed with ${error}`
}

/** A verdict for a terminal: what moved, by how much, and where the points went. */
export function explain(verdict: Verdict): string {
  const { checks, notes } = verdict
  const factors = factorsTable(verdict)
  const worse = checks.filter((check) => check.status === 'worse' && check.metric !== 'spis_r')
  const paragraph = (lines: string[]): string => lines.map((line) => `  ${plain(line)}`).join('\n')
  return [
    headline(verdict),
    paragraph(causesOf(verdict)),
    checks.length > 0 && textTable(checksTable(checks), '  '),
    paragraph(worse.map(({ metric }) => `${metric}: ${catalogue[metric].meaning}`)),
    factors && textTable(factors, '  '),
    paragraph(notes),
  ]
    .filter(Boolean)
    .join('\n\n')
}
