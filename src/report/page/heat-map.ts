import { catalogue, type MetricId } from '../../metrics/catalogue.ts'
import { formatValue } from '../format.ts'
import type { Entry } from '../html/data.ts'
import { element, scrolling, section } from './dom.ts'
import { metricPicker } from './metric-picker.ts'

const MAX_CELLS = 20_000

/** Outlives a change of the filter. */
let chosenMetric: MetricId = 'spis_r'

export function heatMap(entries: readonly Entry[], onPick: (entry: Entry) => void): HTMLElement | undefined {
  const subjects = [...new Set(entries.map(({ subject }) => subject))]
  const rows = [...Map.groupBy(entries, ({ scenario }) => scenario)]
  if (subjects.length < 2 || rows.every(([scenario]) => !scenario) || subjects.length * rows.length > MAX_CELLS) {
    return undefined
  }
  const head = element(
    'tr',
    {},
    element('td'),
    ...subjects.map((name) => element('th', { scope: 'col' }, element('span', {}, name))),
  )
  const body = element('tbody')
  const grid = element('table', { className: 'heat' }, element('thead', {}, head), body)
  grid.style.setProperty('--columns', String(subjects.length))

  function fill(id: MetricId): void {
    chosenMetric = id
    const meritOf = ({ means }: Entry): number => (catalogue[id].better === 'higher' ? 1 : -1) * Number(means[id])
    const merits = entries.map(meritOf).filter(Number.isFinite)
    const least = Math.min(...merits)
    const most = Math.max(...merits)
    const cellOf = (entry: Entry | undefined, row: readonly Entry[]): HTMLElement => {
      if (entry?.means[id] === undefined) return element('td')
      const isBest = !row.some((other) => meritOf(other) > meritOf(entry))
      const text = formatValue(id, entry.means[id])
      const ariaLabel = `${text}, ${entry.subject}${isBest ? ', the best in this scenario' : ''}`
      const button = element(
        'button',
        { className: isBest ? 'best' : '', ariaLabel, onclick: () => onPick(entry) },
        text,
      )
      button.style.setProperty('--merit', String((meritOf(entry) - least) / (most - least || 1)))
      return element('td', {}, button)
    }
    body.replaceChildren(
      ...rows.map(([scenario, row]) => {
        const cells = subjects.map((name) =>
          cellOf(
            row.find(({ subject }) => subject === name),
            row,
          ),
        )
        return element('tr', {}, element('th', { scope: 'row' }, scenario), ...cells)
      }),
    )
  }
  return section(
    'Policy by scenario',
    "A stronger blue is better, and each row's best is outlined. Press a cell to replay it.",
    metricPicker(entries, chosenMetric, fill),
    scrolling('Policy by scenario, as a table', grid),
  )
}
