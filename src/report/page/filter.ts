import { plural } from '../format.ts'
import type { Entry } from '../html/data.ts'
import { headlineOf } from '../html/headline.ts'
import { element, section } from './dom.ts'

function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\s·/>]+/)
    .filter(Boolean)
}

/** A word that is some result's whole word must match whole, so that token_1 does not find token_16. */
function matching(entries: readonly Entry[], query: string): Entry[] {
  const vocabularies = entries.map(({ name, subject, scenario, status }) =>
    wordsOf(`${name} ${subject} ${scenario} ${status}`),
  )
  const wholeWords = new Set(vocabularies.flat())
  const wanted = wordsOf(query)
  return entries.filter((_, i) =>
    wanted.every((word) => vocabularies[i].some((own) => (wholeWords.has(word) ? own === word : own.includes(word)))),
  )
}

/** One filter for the headline and for every comparison below it. */
export function filter(entries: readonly Entry[], onFound: (found: readonly Entry[]) => void): HTMLElement {
  const [title, lead] = ['h1', '#lead'].map((selector) => document.querySelector(selector) ?? element('p'))
  const whole = { title: title.textContent, lead: lead.textContent }
  const isBad = document.querySelector('header')?.classList.contains('bad')
  const status = element('p', { role: 'status' })
  const scenarios = [...new Set(entries.map(({ scenario }) => scenario))].filter(Boolean)
  const input = element('input', { type: 'search', oninput: () => update() })
  input.setAttribute('list', 'scenarios')

  function update(): void {
    const found = matching(entries, input.value)
    onFound(found)
    // The headline of the whole page stands unless the filter has picked some of it.
    title.textContent = whole.title
    lead.textContent = whole.lead
    status.textContent = found.length === 0 ? `Nothing matches “${input.value}”.` : ''
    if (found.length === 0 || found.length === entries.length) return

    const narrowed = headlineOf(found)
    const count = `${found.length} of ${plural(entries.length, 'result')} match “${input.value}”`
    const summary = `${count}. ${narrowed.title}. ${narrowed.lead}`
    status.textContent = summary
    // A filter must never turn a red page green.
    if (!isBad) title.textContent = narrowed.title
    lead.textContent = isBad ? summary : `${count}. ${narrowed.lead}`
  }

  return section(
    'Compare',
    'Type a policy, a scenario or a verdict. The headline and all that follows are narrowed to it.',
    element('label', { className: 'filter' }, element('span', {}, 'Filter'), input),
    element('datalist', { id: 'scenarios' }, ...scenarios.map((scenario) => new Option(scenario))),
    status,
  )
}
