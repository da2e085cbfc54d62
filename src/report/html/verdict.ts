import { describeFailure, describeUntrusted } from '../reasons.ts'
import { fullName } from '../../metrics/labels.ts'
import type { Verdict } from '../../gate/verdict.ts'
import { meanOver } from '../../metrics/frontier.ts'
import { html } from '../escape.ts'
import { summaryOf as sentencesOf } from '../explain.ts'
import { tablesOf } from '../verdict-tables.ts'
import { headline } from '../verdict-words.ts'
import { formatValue, plural } from '../format.ts'
import type { Table } from '../table.ts'
import { type Entry, isRed, type ReportRow } from './data.ts'

const MAX_SHOWN = 30

/** The top of the page. It is plain HTML, so it reads where scripts do not run. `faults` are failures without a result. */
export function verdictHtml(rows: readonly ReportRow[], entries: readonly Entry[], faults: readonly string[]): string {
  const fall = ({ verdict }: ReportRow): number =>
    (verdict?.after.metrics.spis_r?.mean ?? 0) - (verdict?.before.metrics.spis_r?.mean ?? 0)
  const red = rows.filter(isRed).toSorted((a, b) => fall(a) - fall(b))
  const compared = rows.filter(({ verdict }) => verdict)
  const improved = compared.filter(({ verdict }) => verdict?.outcome === 'improved')
  const shown = red.length > 0 ? red : rows.length === 1 ? compared : improved
  const remarks = new Set(
    rows.flatMap(({ result }) => [
      result.diagnosis,
      result.untrusted && describeUntrusted(result.untrusted),
      ...(result.notes ?? []),
      ...(result.errors ?? []).map(describeFailure),
    ]),
  )
  const [tone, title, lead] =
    red.length + faults.length > 0
      ? [
          'bad',
          red.some(({ verdict }) => verdict?.outcome === 'regressed') ? 'Streaming regressed' : 'The gate failed',
          red.length > 0 ? `${red.length} of ${plural(rows.length, 'result')} failed.` : '',
        ]
      : compared.length > 0
        ? [
            'good',
            'No regression',
            `${plural(compared.length, 'result')} passed against the baseline, and ${improved.length} improved.`,
          ]
        : ['plain', ...summaryOf(rows, entries)]
  return `<header class="${tone}"><p class="brand">streamfeel report</p><h1>${html(title)}</h1><p>${html(lead)}</p>
${paragraphs(faults.slice(0, MAX_SHOWN))}
${cardsOf(shown)}
${paragraphs([...remarks].filter(Boolean).slice(0, MAX_SHOWN))}</header>`
}

/** The first is open, and the others are folded away. */
function cardsOf(rows: readonly ReportRow[]): string {
  const [first = '', ...others] = rows.slice(0, MAX_SHOWN).map((row, i) => detailsOf(row, i === 0))
  const rest = rows.length > MAX_SHOWN ? '<p>The table below has the rest.</p>' : ''
  const more = `<details><summary>${rows.length - 1} more</summary>${others.join('')}${rest}</details>`
  return `${first}\n${others.length > 0 ? more : ''}`
}

function summaryOf(rows: readonly ReportRow[], entries: readonly Entry[]): [string, string] {
  const winner = entries.find(({ isWinner }) => isWinner)
  if (winner)
    return [
      `${winner.subject} is the best within the limits`,
      `It scores ${formatValue('spis_r', winner.means.spis_r)} of 100 on SPIS-R. The others show the trade-off, whatever the limits.`,
    ]
  const ranked = [...Map.groupBy(rows, (_, i) => entries[i].subject)]
    .map(([subject, own]) => ({
      subject,
      score: meanOver(
        own.map(({ result }) => result),
        'spis_r',
      ),
    }))
    .filter(({ score }) => score >= 0)
    .toSorted((a, b) => b.score - a.score)
  const tail = 'There is no baseline to compare with.'
  if (ranked.length === 0)
    return [plural(rows.length, 'result'), `No result has text, so there are timings but no score. ${tail}`]
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]].map(
    ({ subject, score }) => `${subject} scores ${formatValue('spis_r', score)}`,
  )
  return [
    `${best} of 100`,
    `That is SPIS-R: a quick start, an even flow and whole words. ${ranked.length > 1 ? `It is the best of ${ranked.length}; ${worst}. ` : ''}${tail}`,
  ]
}

function detailsOf({ result, verdict, failure }: ReportRow, isOpen: boolean): string {
  const name = fullName(result)
  const title = verdict && failure === undefined ? headline(verdict, name) : `${name}: failed.`
  return `<details class="card"${isOpen ? ' open' : ''}><summary>${html(title)}</summary>${paragraphs([failure])}${verdict ? explanationOf(verdict) : ''}</details>`
}

function explanationOf(verdict: Verdict): string {
  return paragraphs(sentencesOf(verdict)) + tablesOf(verdict).map(tableHtml).join('')
}

function tableHtml({ head, rows }: Table): string {
  const cells = (tag: string, row: string[]): string => row.map((cell) => `<${tag}>${html(cell)}</${tag}>`).join('')
  const body = rows.map((row) => `<tr${row.at(-1) === 'WORSE' ? ' class="red"' : ''}>${cells('td', row)}</tr>`)
  return `<div class="scroll" tabindex="0"><table><tr>${cells('th', head)}</tr>${body.join('')}</table></div>`
}

function paragraphs(texts: readonly (string | undefined)[]): string {
  return texts.map((text) => (text ? `<p class="note">${html(text)}</p>` : '')).join('')
}
