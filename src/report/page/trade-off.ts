import * as Plot from '@observablehq/plot'
import type { MetricId } from '../../metrics/catalogue.ts'
import { frontierOf } from '../../metrics/frontier.ts'
import { plural } from '../format.ts'
import type { Entry } from '../html/data.ts'
import { meanOverEntries, rankSubjects } from '../html/headline.ts'
import { element, figure, section } from './dom.ts'

const MAX_LABELS = 24

export function tradeOff(entries: readonly Entry[]): HTMLElement | undefined {
  const points = rankSubjects(entries).map((ranked) => ({
    ...ranked,
    startMs: meanOverEntries(ranked.own, 'tti_ms'),
    flushes: meanOverEntries(ranked.own, 'flushes'),
  }))
  if (points.length < 2) return undefined
  const valueOf = ({ own }: (typeof points)[number], id: MetricId): number => meanOverEntries(own, id)
  const frontier = new Set(frontierOf(points, ['tti_ms', 'spis_r', 'flushes'], valueOf))
  const edge = frontierOf(points, ['tti_ms', 'spis_r'], valueOf).toSorted((a, b) => a.startMs - b.startMs)
  const labelled = points.slice(0, MAX_LABELS)
  const place = { x: 'startMs', y: 'score' }
  const { node } = figure('The reading score against the time to the first few tokens', (width) =>
    Plot.plot({
      width,
      height: 380,
      inset: 24,
      marginBottom: 40,
      grid: true,
      x: { label: 'time to the first few tokens, ms (lower is better)', ticks: width / 90 },
      y: { label: 'reading score (higher is better)' },
      r: { range: [5, 18] },
      marks: [
        Plot.line(edge, { ...place, stroke: 'var(--a)', strokeDasharray: '4 4' }),
        Plot.dot(points, {
          ...place,
          r: 'flushes',
          stroke: 'var(--a)',
          fill: 'var(--a)',
          fillOpacity: (point) => (frontier.has(point) ? 0.35 : 0),
        }),
        Plot.text(labelled, { ...place, text: (_, i) => i + 1, fontWeight: 600 }),
      ],
    }),
  )
  const legend = labelled.map((point) => {
    const figures = `score ${point.score.toFixed(1)} · starts in ${point.startMs.toFixed(0)} ms · ${point.flushes.toFixed(0)} flushes`
    const className = frontier.has(point) ? '' : 'beaten'
    return element('li', { className }, element('b', {}, point.subject), element('small', {}, figures))
  })
  const scenarios = new Set(entries.map(({ scenario }) => scenario)).size
  const basis = scenarios > 1 ? `Means over ${plural(scenarios, 'scenario')}. ` : ''
  const lead = `${basis}The best place is the top left. A larger dot makes more flushes, which are writes to the network. Nothing beats a filled dot on all three.`
  return section('The trade-off', lead, element('div', { className: 'beside' }, node, element('ol', {}, ...legend)))
}
