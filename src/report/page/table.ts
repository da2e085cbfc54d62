import { catalogue, type MetricId, metricIds } from '../../metrics/catalogue.ts'
import { formatChange, formatValue, metricMeaning } from '../format.ts'
import type { Entry } from '../html/data.ts'
import { element, scrolling, section } from './dom.ts'
import { metricTitle } from './metric-picker.ts'

const PAGE_ROWS = 25
const SHOWN: readonly MetricId[] = [
  'spis_r',
  'wait_ms',
  'ttft_ms',
  'ttrc_ms',
  'gap_max_ms',
  'lag_ms',
  'tpot_ms',
  'flushes',
]
/** Puts "2" before "16". */
const collator = new Intl.Collator('en', { numeric: true })

type Order = 'ascending' | 'descending'

interface Column {
  title: string
  /** The order that puts the best on top. */
  firstOrder: Order
  key(entry: Entry): number | string | undefined
  cell(entry: Entry): Node | string
}

export function table(
  entries: readonly Entry[],
  onPick: (entry: Entry) => void,
): { node: HTMLElement; show(found: readonly Entry[]): void } {
  const columns = columnsOf(entries, onPick)
  const isSweep = entries.every(({ isMeasured, levels }) => isMeasured && levels.length > 0)
  let compare = (a: Entry, b: Entry): number =>
    Number(b.isRed) - Number(a.isRed) ||
    (isSweep ? a.levels[0].value - b.levels[0].value : (b.means.spis_r ?? 0) - (a.means.spis_r ?? 0))
  let shown = entries
  let count = PAGE_ROWS
  const body = element('tbody')
  const more = element('button', { onclick: showMore })

  function showMore(): void {
    count *= 4
    show(shown)
  }

  function show(found: readonly Entry[]): void {
    shown = found
    const rowOf = (entry: Entry): HTMLElement =>
      element(
        'tr',
        { className: entry.isRed ? 'red' : '' },
        ...columns.map((column) => element('td', {}, column.cell(entry))),
      )
    body.replaceChildren(...found.toSorted(compare).slice(0, count).map(rowOf))
    more.hidden = found.length <= count
    more.textContent = `Show more (${count} of ${found.length})`
  }

  function sortBy(column: Column, head: HTMLElement): void {
    const reversed = head.ariaSort === 'ascending' ? 'descending' : 'ascending'
    const order = head.ariaSort === null ? column.firstOrder : reversed
    for (const other of heads) other.ariaSort = other === head ? order : null
    compare = (a, b) => compareKeys(column.key(a), column.key(b), order)
    show(shown)
  }

  const heads: HTMLElement[] = columns.map((column, i) =>
    element('th', { scope: 'col' }, element('button', { onclick: () => sortBy(column, heads[i]) }, column.title)),
  )
  const grid = element('table', { className: 'results' }, element('thead', {}, element('tr', {}, ...heads)), body)
  const lead = 'Means over requests. Press a heading to put its best on top, or a name to replay it.'
  return { node: section('All results', lead, scrolling('All results, as a table', grid), more), show }
}

/** A missing value goes last, whatever the order. */
function compareKeys(a: number | string | undefined, b: number | string | undefined, order: Order): number {
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined)
  const rising = typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b))
  return order === 'ascending' ? rising : -rising
}

function columnsOf(entries: readonly Entry[], onPick: (entry: Entry) => void): Column[] {
  const scores = ({ means, before }: Entry): [number, number] | undefined =>
    before?.means.spis_r === undefined || means.spis_r === undefined ? undefined : [before.means.spis_r, means.spis_r]
  // Scores that the gate would not compare, as of two profiles, have no change.
  const comparable = (entry: Entry): [number, number] | undefined =>
    entry.outcome === 'not_comparable' ? undefined : scores(entry)
  const columns: Column[] = [
    {
      title: 'Name',
      firstOrder: 'ascending',
      key: ({ name }) => name,
      cell: (entry) =>
        entry.timelines
          ? element('button', { className: 'link', onclick: () => onPick(entry) }, entry.name)
          : entry.name,
    },
    { title: 'Gate', firstOrder: 'ascending', key: ({ status }) => status || undefined, cell: ({ status }) => status },
    {
      title: 'Change of score',
      firstOrder: 'descending',
      key: (entry) => comparable(entry)?.reduce((was, now) => now / was),
      cell: (entry) => {
        const pair = comparable(entry)
        return pair ? formatChange(...pair) : ''
      },
    },
    {
      title: 'Failed',
      firstOrder: 'ascending',
      key: ({ failed, isMeasured }) => (isMeasured || failed > 0 ? failed : undefined),
      cell: ({ failed, requests }) => `${failed} of ${requests}`,
    },
    ...SHOWN.map((id): Column => ({
      title: metricTitle(id),
      firstOrder: catalogue[id].better === 'higher' ? 'descending' : 'ascending',
      key: ({ means }) => means[id],
      cell: ({ means }) => formatValue(id, means[id]),
    })),
  ]
  return columns.filter((column) => entries.some((entry) => column.key(entry) !== undefined))
}

export function glossary(entries: readonly Entry[]): HTMLElement | undefined {
  const ids = metricIds.filter((id) => SHOWN.includes(id) && entries.some(({ means }) => means[id] !== undefined))
  if (ids.length === 0) return undefined
  const terms = ids.map((id) =>
    element('div', {}, element('dt', {}, `${metricTitle(id)} (${id})`), element('dd', {}, metricMeaning(id))),
  )
  const lead =
    "A paint is one change of the text on screen. The score's constants come from no user study: use it to compare streams, not as a grade."
  return section('What the columns mean', lead, element('dl', {}, ...terms))
}
