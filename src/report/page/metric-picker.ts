import { catalogue, type MetricId, metricIds } from '../../metrics/catalogue.ts'
import { capitalised, metricMeaning } from '../format.ts'
import type { Entry } from '../html/data.ts'
import { choice, element } from './dom.ts'

/** Such as "Time to the first token, ms". */
export function metricTitle(id: MetricId): string {
  const { title, unit } = catalogue[id]
  return `${capitalised(title)}${unit === 'ms' ? ', ms' : ''}`
}

/**
 * Chooses among the metrics that these results have, and explains the chosen one. `onPick` hears of the first at once.
 */
export function metricPicker(entries: readonly Entry[], first: MetricId, onPick: (id: MetricId) => void): HTMLElement {
  const present = [...new Set<MetricId>(['spis_r', 'wait_ms', ...metricIds])].filter((id) =>
    entries.some(({ means }) => means[id] !== undefined),
  )
  const ids = present.length > 0 ? present : [first]
  const meaning = element('small')
  const pick = (at: number): void => {
    meaning.textContent = metricMeaning(ids[at])
    onPick(ids[at])
  }
  const firstAt = Math.max(0, ids.indexOf(first))
  pick(firstAt)
  return element('div', { className: 'controls' }, choice('Metric', ids.map(metricTitle), firstAt, pick), meaning)
}
