import { catalogue, type MetricId, metricIds } from '../../metrics/catalogue.ts'
import { formatChange, formatValue } from '../format.ts'
import type { Entry } from '../html/data.ts'
import { element, section } from './dom.ts'

const PAGE_ROWS = 25
const SHOWN: readonly MetricId[] = [
  'spis_r',
  'spis',
  'ttft_ms',
  'tti_ms',
  'ttrc_ms',
  'gap_p95_ms',
  'gap_max_ms',
  'lag_ms',
  'tpot_ms',
  'flushes',
]

interface Column {
  title: string
  meaning?: string
  key(entry: Entry): number | string | undefined
  cell(entry: Entry): Node | string
}

export function table(entries: readonly Entry[], onPick: (entry: Entry) => void): HTMLElement {
  const columns = columnsOf(entries, onPick)
  let sorted = entries.toSorted(
    (a, b) => Number(b.isRed) - Number(a.isRed) || (b.means.spis_r ?? 0) - (a.means.spis_r ?? 0),
  )
  let count = PAGE_ROWS
  const body = element('tbody')
  const filter = element('input', { type: 'search', oninput: () => fill() })
  const more = element('button', { onclick: () => ((count *= 4), fill()) })
  const fill = (): void => {
    const words = filter.value.toLowerCase().split(' ')
    const found = sorted.filter(({ name, status }) =>
      words.every((word) => `${name} ${status}`.toLowerCase().includes(word)),
    )
    body.replaceChildren(
      ...found
        .slice(0, count)
        .map((entry) =>
          element(
            'tr',
            { className: entry.isRed ? 'red' : '' },
            ...columns.map((column) => element('td', {}, column.cell(entry))),
          ),
        ),
    )
    more.hidden = found.length <= count
    more.textContent = `Show more (${count} of ${found.length})`
  }
  const heads = columns.map((column, i) => {
    const sort = (): void => {
      const order = heads[i].ariaSort === 'ascending' ? 'descending' : 'ascending'
      for (const head of heads) head.ariaSort = head === heads[i] ? order : null
      sorted = sorted.toSorted((a, b) => {
        const [x, y] = [column.key(a), column.key(b)]
        if (x === undefined || y === undefined) return Number(x === undefined) - Number(y === undefined)
        return (order === 'ascending' ? 1 : -1) * (Number(x > y) - Number(x < y))
      })
      fill()
    }
    return element(
      'th',
      { scope: 'col' },
      element('button', { title: column.meaning ?? '', onclick: sort }, column.title),
    )
  }) satisfies HTMLElement[]
  fill()
  return section(
    'All results',
    'Means over requests. Press a heading to sort by it.',
    element('div', { className: 'controls' }, element('label', {}, element('span', {}, 'Filter'), filter)),
    element(
      'div',
      { className: 'scroll', tabIndex: 0 },
      element('table', { className: 'results' }, element('thead', {}, element('tr', {}, ...heads)), body),
    ),
    more,
  )
}

function columnsOf(entries: readonly Entry[], onPick: (entry: Entry) => void): Column[] {
  const change = ({ means, before }: Entry): [number, number] | undefined =>
    before?.means.spis_r === undefined || means.spis_r === undefined ? undefined : [before.means.spis_r, means.spis_r]
  const columns: Column[] = [
    {
      title: 'name',
      key: ({ name }) => name,
      cell: (entry) => (entry.timelines ? element('button', { onclick: () => onPick(entry) }, entry.name) : entry.name),
    },
    { title: 'gate', key: ({ status }) => status || undefined, cell: ({ status }) => status },
    {
      title: 'change',
      meaning: 'Of SPIS-R, from the baseline.',
      key: (entry) => change(entry)?.reduce((was, now) => now / was),
      cell: (entry) => {
        const pair = change(entry)
        return pair ? formatChange(...pair) : ''
      },
    },
    ...SHOWN.map((id): Column => ({
      title: id,
      meaning: catalogue[id].meaning,
      key: ({ means }) => means[id],
      cell: ({ means }) => formatValue(id, means[id]),
    })),
    { title: 'failed', key: ({ failed }) => failed, cell: ({ failed, requests }) => `${failed} of ${requests}` },
  ]
  return columns.filter((column) => entries.some((entry) => column.key(entry) !== undefined))
}

export function glossary(entries: readonly Entry[]): HTMLElement {
  const ids = metricIds.filter((id) => entries.some(({ means }) => means[id] !== undefined))
  const terms = [...new Set([...SHOWN.filter((id) => ids.includes(id)), ...ids])].map((id) =>
    element('div', {}, element('dt', {}, id), element('dd', {}, catalogue[id].meaning)),
  )
  return section(
    'What the metrics mean',
    "The scores' constants come from no user study: use them to compare streams, not as grades.",
    element('dl', {}, ...terms),
  )
}
