import * as Plot from '@observablehq/plot'
import { catalogue, type MetricId, metricIds } from '../../metrics/catalogue.ts'
import { frontierOf } from '../../metrics/frontier.ts'
import { formatValue } from '../format.ts'
import type { Entry } from '../html/data.ts'
import { choice, element, figure, section, shorten } from './dom.ts'

const MAX_LABELS = 24
const MAX_HEAT_CELLS = 20_000

function meanOf(entries: readonly Entry[], id: MetricId): number {
  return entries.reduce((sum, { means }) => sum + (means[id] ?? Number.NaN), 0) / entries.length
}

/** A plot of one metric, with a picker and the line that explains it. */
function byMetric(entries: readonly Entry[], draw: (id: MetricId, width: number) => Node): HTMLElement[] {
  const ids = [...new Set<MetricId>(['spis_r', 'reader_wait_ms', ...metricIds])].filter((id) =>
    entries.some(({ means }) => means[id] !== undefined),
  )
  let [id] = ids
  const meaning = element('small', {}, catalogue[id].meaning)
  const { node, redraw } = figure((width) => draw(id, width))
  const picker = choice('Metric', ids, 0, (at) => {
    meaning.textContent = catalogue[(id = ids[at])].meaning
    redraw()
  })
  return [element('div', { className: 'controls' }, picker, meaning), Object.assign(node, { tabIndex: 0 })]
}

export function tradeOff(entries: readonly Entry[]): HTMLElement | undefined {
  const scored = entries.filter(({ means }) => means.spis_r !== undefined)
  const points = [...Map.groupBy(scored, ({ subject }) => subject)].map(([subject, own]) => ({
    subject,
    own,
    tti: meanOf(own, 'tti_ms'),
    score: meanOf(own, 'spis_r'),
    flushes: meanOf(own, 'flushes'),
  }))
  if (points.length < 2) return undefined
  const valueOf = ({ own }: (typeof points)[number], id: MetricId): number => meanOf(own, id)
  const frontier = new Set(frontierOf(points, ['tti_ms', 'spis_r', 'flushes'], valueOf))
  const edge = frontierOf(points, ['tti_ms', 'spis_r'], valueOf).toSorted((a, b) => a.tti - b.tti)
  const ranked = points.toSorted((a, b) => b.score - a.score).slice(0, MAX_LABELS)
  const place = { x: 'tti', y: 'score' }
  const { node } = figure((width) =>
    Plot.plot({
      width,
      height: 380,
      inset: 24,
      marginBottom: 40,
      grid: true,
      ariaLabel: 'SPIS-R against time to interactive',
      x: { label: 'time to interactive, ms (less is better)', ticks: width / 90 },
      y: { label: 'SPIS-R (more is better)' },
      r: { range: [5, 18] },
      marks: [
        Plot.line(edge, { ...place, stroke: 'var(--a)', strokeDasharray: '4 4' }),
        Plot.dot(points, {
          ...place,
          r: 'flushes',
          stroke: 'var(--a)',
          fill: 'var(--a)',
          fillOpacity: (point) => (frontier.has(point) ? 0.35 : 0),
          title: 'subject',
        }),
        Plot.text(ranked, { ...place, text: (_, i) => i + 1, fontWeight: 600 }),
      ],
    }),
  )
  const legend = ranked.map((point) =>
    element(
      'li',
      { className: frontier.has(point) ? '' : 'beaten' },
      element('b', {}, point.subject),
      element(
        'small',
        {},
        `SPIS-R ${point.score.toFixed(1)} · TTI ${point.tti.toFixed(0)} ms · ${point.flushes.toFixed(0)} flushes`,
      ),
    ),
  )
  const lead =
    'Means over all scenarios. The best place is the top left, and a larger dot costs more flushes. Filled dots are the frontier: nothing beats them on all three.'
  return section('The trade-off', lead, element('div', { className: 'beside' }, node, element('ol', {}, ...legend)))
}

export function heatMap(entries: readonly Entry[], onPick: (entry: Entry) => void): HTMLElement | undefined {
  const [subjects, scenarios] = (['subject', 'scenario'] as const).map((key) => [
    ...new Set(entries.map((entry) => entry[key])),
  ])
  if (subjects.length < 2 || scenarios.length < 2 || subjects.length * scenarios.length > MAX_HEAT_CELLS)
    return undefined
  const room = (names: string[]): number => 6.3 * Math.min(44, Math.max(...names.map(({ length }) => length))) + 12
  const draw = (id: MetricId, width: number): Node => {
    const cells = entries.filter(({ means }) => means[id] !== undefined)
    const valueOf = ({ means }: Entry): number => means[id] ?? 0
    const [min, max] = [Math.min, Math.max].map((pick) => cells.map(valueOf).reduce((a, b) => pick(a, b)))
    const merit = (entry: Entry): number =>
      (catalogue[id].better === 'higher' ? valueOf(entry) - min : max - valueOf(entry)) / (max - min || 1)
    const [marginLeft, marginTop, marginRight] = [room(scenarios), 0.55 * room(subjects) + 12, 90]
    const place = { x: 'subject', y: 'scenario' }
    const tickFormat = (name: string): string => shorten(name, 44)
    const plot = Plot.plot({
      width: Math.max(
        Math.min(width, marginLeft + marginRight + 90 * subjects.length),
        marginLeft + marginRight + 44 * subjects.length,
      ),
      height: marginTop + 22 * scenarios.length,
      marginLeft,
      marginTop,
      marginRight,
      marginBottom: 0,
      padding: 0.06,
      ariaLabel: `${id} by policy and scenario`,
      style: { maxWidth: 'none' },
      x: { domain: subjects, axis: 'top', label: null, tickRotate: -30, tickSize: 0, tickFormat },
      y: { domain: scenarios, label: null, tickSize: 0, tickFormat },
      color: { scheme: 'blues', domain: [0, 1], range: [0.05, 0.95] },
      marks: [
        Plot.cell(cells, { ...place, fill: merit, rx: 3, className: 'cells' }),
        Plot.text(cells, {
          ...place,
          text: (entry) => formatValue(id, valueOf(entry)),
          fill: (entry) => (merit(entry) > 0.6 ? 'white' : 'black'),
          pointerEvents: 'none',
        }),
      ],
    })
    plot.querySelectorAll('.cells rect').forEach((rect, i) => rect.addEventListener('click', () => onPick(cells[i])))
    return plot
  }
  return section(
    'Policy by scenario',
    'Darker is better. Click a cell, or a name in the table below, to replay it.',
    ...byMetric(entries, draw),
  )
}

export function sweeps(entries: readonly Entry[]): HTMLElement[] {
  const loaded = entries.filter(({ load, means }) => load && means.ttft_ms !== undefined)
  return [...Map.groupBy(loaded, ({ load }) => load?.axis)].flatMap(([axis, own]) => {
    const groups = [...Map.groupBy(own, ({ load }) => `${load?.level} ${load?.series}`).values()]
    const levels = [...new Set(own.map(({ load }) => load?.level ?? 1))]
    if (levels.length < 2) return []
    const draw = (id: MetricId, width: number): Node => {
      const points = groups
        .map((group) => ({ ...group[0].load, value: meanOf(group, id) }))
        .toSorted((a, b) => Number(a.level) - Number(b.level))
      const place = { x: 'level', y: 'value' }
      return Plot.plot({
        width,
        height: 300,
        inset: 10,
        marginBottom: 40,
        marginLeft: 50,
        ariaLabel: `${id} against load`,
        x: { type: 'log', label: `${axis} →`, ticks: levels, tickFormat: String },
        y: { label: id, zero: true, grid: true },
        color: { legend: new Set(points.map(({ series }) => series)).size > 1 },
        marks: [
          Plot.line(points, { ...place, stroke: 'series' }),
          Plot.dot(points, { ...place, fill: 'series', r: 4, title: ({ value }) => formatValue(id, value) }),
        ],
      })
    }
    return [section('Under load', 'How the stream holds up as the load grows.', ...byMetric(own, draw))]
  })
}
