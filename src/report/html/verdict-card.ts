// One result's verdict, in plain words, with each term explained where it stands.
import type { Check, Status, Verdict } from '../../gate/verdict.ts'
import { catalogue } from '../../metrics/catalogue.ts'
import { fullName } from '../../metrics/labels.ts'
import { html } from '../escape.ts'
import { summaryOf } from '../explain.ts'
import { describeFinding, findingsOf } from '../findings.ts'
import { capitalised, formatAmount, formatChange, metricMeaning, plural, signed } from '../format.ts'
import { describeFailure } from '../reasons.ts'
import {
  type Contribution,
  intervalText,
  limitTexts,
  plainFigures,
  scoreCauses,
  shownChecks,
  timeSpent,
} from '../verdict-tables.ts'
import { headline, titleOf } from '../verdict-words.ts'
import type { ReportRow } from './data.ts'

const STATUS_WORDS: Record<Status, string> = { ok: 'ok', worse: 'worse', better: 'better', unsure: 'not sure' }

interface Row {
  title: string
  explanation?: string
  before: string
  after: string
  change: string
  status?: Status
}

export function paragraphs(texts: readonly (string | false | undefined)[]): string {
  return texts.map((text) => (text ? `<p class="note">${html(text)}</p>` : '')).join('')
}

export function cardOf({ result, verdict, failure }: ReportRow, isOpen: boolean): string {
  const name = fullName(result)
  const title = verdict && failure === undefined ? headline(verdict, name) : `${name}: failed.`
  const findings = findingsOf(result, verdict?.before).map((finding) => {
    const [lead, ...lines] = describeFinding(finding)
    return `<p><b>${html(lead)}</b></p>${paragraphs(lines)}`
  })
  const sentences = [
    failure,
    ...(verdict ? summaryOf(verdict, findings.length > 0) : []),
    ...(result.errors ?? []).map(describeFailure),
  ]
  const body = findings.join('') + paragraphs(sentences) + (verdict ? tablesOf(verdict) : '')
  return `<details class="card"${isOpen ? ' open' : ''}><summary>${html(title)}</summary>${body}</details>`
}

function tablesOf(verdict: Verdict): string {
  const { moved = [], passed = [] } = Object.groupBy(shownChecks(verdict), ({ status }) =>
    status === 'ok' ? 'passed' : 'moved',
  )
  const contributions = (title: string, rows: Contribution[], changeOf: (row: Contribution) => string): string =>
    tableOf(
      title,
      rows.map((row) => ({
        title: row.title,
        before: formatAmount(row.metric, row.before),
        after: formatAmount(row.metric, row.after),
        change: changeOf(row),
      })),
    )
  const passedTable = tableOf('What passed', passed.map(checkRow))
  return [
    tableOf('What moved', moved.map(checkRow)),
    contributions('Where the time goes', timeSpent(verdict), ({ change }) => `${signed(change, 0)} ms`),
    contributions('What moved the score', scoreCauses(verdict), ({ change }) => `${signed(change)} points`),
    contributions('Figures that mean the same on both sides', plainFigures(verdict), ({ before, after }) =>
      formatChange(Number(before), Number(after)),
    ),
    passedTable && `<details><summary>${plural(passed.length, 'check')} passed</summary>${passedTable}</details>`,
  ].join('')
}

function checkRow(check: Check): Row {
  const { metric, before, after, status, ci95 } = check
  const { unit } = catalogue[metric]
  const interval = ci95 ? ` The true change is most likely ${intervalText(check)}${unit === 'ms' ? ' ms' : ''}.` : ''
  return {
    title: titleOf(check),
    explanation: `${metricMeaning(metric)} ${describeAllowance(check)}${interval}`,
    before: formatAmount(metric, before),
    after: formatAmount(metric, after),
    change: formatChange(before, after),
    status,
  }
}

function describeAllowance(check: Check): string {
  const limits = limitTexts(check)
  if (limits.length === 0) return 'It may not get worse at all.'
  return `It may get worse by ${limits.join(' or by ')}${limits.length > 1 ? ', whichever is more' : ''}.`
}

function tableOf(title: string, rows: readonly Row[]): string {
  if (rows.length === 0) return ''
  const small = (text: string | undefined): string => (text ? `<small>${html(text)}</small>` : '')
  const lines = rows.map(({ status, ...row }) => {
    const cells = [html(row.before), html(row.after), html(row.change) + small(status && STATUS_WORDS[status])]
    const heading = `<th scope="row">${html(capitalised(row.title))}</th>`
    const figures = `<tr>${heading}${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`
    const explanation = row.explanation ? `<tr class="meaning"><td colspan="4">${small(row.explanation)}</td></tr>` : ''
    return `<tbody class="${status ?? ''}">${figures}${explanation}</tbody>`
  })
  const head = [title, 'before', 'after', 'change'].map((text) => `<th scope="col">${html(text)}</th>`).join('')
  return `<table class="figures"><thead><tr>${head}</tr></thead>${lines.join('')}</table>`
}
