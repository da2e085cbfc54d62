import type { Capacity } from '../../generated/results.ts'
import { fullName } from '../../metrics/labels.ts'
import { html } from '../escape.ts'
import { summaryOfChecks } from '../findings.ts'
import { mergeRemarks } from '../format.ts'
import { describeCapacity } from '../load.ts'
import { describeFailure, describeUntrusted } from '../reasons.ts'
import { type Entry, isRed, type ReportRow } from './data.ts'
import { headlineOf, SCORE_MEANING } from './headline.ts'
import { cardOf, paragraphs } from './verdict-card.ts'

const MAX_SHOWN = 30

/**
 * The top of the page. It is plain HTML, so it reads where scripts do not run. `faults` are failures without a result.
 */
export function verdictHtml(
  rows: readonly ReportRow[],
  entries: readonly Entry[],
  faults: readonly string[],
  capacity: Capacity | undefined,
): string {
  const fall = ({ verdict }: ReportRow): number =>
    (verdict?.after.metrics.spis_r?.mean ?? 0) - (verdict?.before.metrics.spis_r?.mean ?? 0)
  const red = rows.filter(isRed).toSorted((a, b) => fall(a) - fall(b))
  const notable = rows.filter(({ verdict }) => verdict && (rows.length === 1 || verdict.outcome === 'improved'))
  const carded = red.length > 0 ? red : notable
  const { tone, title, lead } = headlineOf(entries, faults.length > 0)
  const hasScore = entries.some(({ means }) => means.spis_r !== undefined)
  return `<header class="${tone}"><p class="brand">streamfeel report</p><h1>${html(title)}</h1><p id="lead">${html(lead)}</p>
${capacity ? `<p><b>${html(describeCapacity(capacity))}</b></p>` : ''}
${hasScore ? `<p class="lead">${SCORE_MEANING}</p>` : ''}
${paragraphs(faults.slice(0, MAX_SHOWN))}
${cardsOf(carded)}
${paragraphs(remarksOf(rows, new Set(carded)).slice(0, MAX_SHOWN))}</header>`
}

/** Each remark once, with the result that it is about. A card has told of its own failed requests. */
function remarksOf(rows: readonly ReportRow[], carded: ReadonlySet<ReportRow>): string[] {
  const remarks = rows.flatMap((row) => {
    const { diagnosis, untrusted, notes = [], errors = [] } = row.result
    const texts = [
      diagnosis,
      untrusted && describeUntrusted(untrusted),
      ...(carded.has(row) ? [] : errors.map(describeFailure)),
      ...notes,
      summaryOfChecks(row.result, row.verdict?.before),
    ]
    return texts.flatMap((text) => (text ? [{ text, name: fullName(row.result) }] : []))
  })
  return mergeRemarks(remarks, rows.length)
}

/** The first is open, and the others are folded away. */
function cardsOf(rows: readonly ReportRow[]): string {
  const [first = '', ...others] = rows.slice(0, MAX_SHOWN).map((row, i) => cardOf(row, i === 0))
  const rest = rows.length > MAX_SHOWN ? '<p>The table below has the rest.</p>' : ''
  const more = `<details><summary>${rows.length - 1} more</summary>${others.join('')}${rest}</details>`
  return `${first}\n${others.length > 0 ? more : ''}`
}
