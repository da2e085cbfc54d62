import * as Plot from '@observablehq/plot'
import type { MetricId } from '../../metrics/catalogue.ts'
import { capitalised, formatValue, NO_VALUE } from '../format.ts'
import { AXIS_TITLES, levelText, type Sweep, type SweepPoint } from '../html/sweeps.ts'
import { percent } from '../load.ts'
import { choice, element, figure, scrolling, section, simpleTable } from './dom.ts'
import { metricPicker, metricTitle } from './metric-picker.ts'

/** One section for each axis. */
export function sweepSections(sweeps: readonly Sweep[]): HTMLElement[] {
  return [...Map.groupBy(sweeps, ([{ axis }]) => axis).values()].map(sectionOf)
}

function sectionOf(sweeps: readonly Sweep[]): HTMLElement {
  let [sweep] = sweeps
  let id: MetricId = 'spis_r'
  const { axis } = sweep[0]
  const title = axis === 'time' ? 'Over time' : 'Under load'
  const values = scrolling(`${title}: figures by ${AXIS_TITLES[axis]}`)
  const plot = figure(`A plot against ${AXIS_TITLES[axis]}. The table below has its values`, (width) =>
    draw(sweep, id, width),
  )
  const update = (): void => {
    plot.redraw()
    values.replaceChildren(tableOf(sweep, id))
  }
  const entries = sweeps.flat().map(({ entry }) => entry)
  const controls = metricPicker(entries, id, (picked) => {
    id = picked
    update()
  })
  const titles = sweeps.map(([{ conditions }]) => conditions.title)
  if (sweeps.length > 1) {
    controls.prepend(
      choice('Conditions', titles, 0, (at) => {
        sweep = sweeps[at]
        update()
      }),
    )
  }
  const hasFailures = entries.some(({ failed }) => failed > 0)
  const lead = `Means of the requests that succeeded.${hasFailures ? ' Red marks where some failed, which can make the rest look better.' : ''}`
  return section(title, lead, controls, plot.node, values)
}

function draw(sweep: Sweep, id: MetricId, width: number): Node {
  const { axis } = sweep[0]
  const levels = [...new Set(sweep.map(({ value }) => value))]
  const failing = sweep.filter(({ entry }) => entry.failed > 0)
  const hasSeries = new Set(sweep.map(({ series }) => series)).size > 1
  const colour = hasSeries ? 'series' : 'var(--a)'
  const place = { x: 'value', y: ({ entry }: SweepPoint) => entry.means[id] }
  const hasRoomForText = width / levels.length > 60
  return Plot.plot({
    width,
    height: 280,
    insetTop: 34,
    marginBottom: 44,
    marginLeft: 50,
    x:
      axis === 'time'
        ? { type: 'utc', label: AXIS_TITLES.time, ticks: width / 110, inset: 30 }
        : { type: 'point', domain: levels, label: `${AXIS_TITLES[axis]} →`, tickFormat: String },
    y: { label: metricTitle(id), zero: true, grid: true },
    color: { legend: hasSeries },
    marks: [
      Plot.ruleX(failing, { x: 'value', stroke: 'var(--stall)', strokeWidth: hasRoomForText ? 56 : 8 }),
      Plot.text(hasRoomForText ? failing : [], {
        x: 'value',
        frameAnchor: 'top',
        dy: 2,
        fill: 'var(--bad)',
        text: ({ entry }: SweepPoint) => `${entry.failed} of ${entry.requests}\nfailed`,
      }),
      Plot.line(sweep, { ...place, z: 'series', stroke: colour }),
      Plot.dot(sweep, { ...place, fill: colour, r: 4 }),
    ],
  })
}

function tableOf(sweep: Sweep, id: MetricId): HTMLElement {
  const hasSeries = sweep.some(({ series }) => series !== sweep[0].series)
  const columns: [string, (point: SweepPoint) => string | undefined][] = [
    [capitalised(AXIS_TITLES[sweep[0].axis]), levelText],
    ['Stream', ({ series }) => (hasSeries ? series : undefined)],
    ['Failed', ({ entry }) => (entry.isMeasured ? `${entry.failed} of ${entry.requests}` : undefined)],
    [metricTitle(id), ({ entry }) => formatValue(id, entry.means[id])],
    [
      'Met the goal (SLO)',
      ({ entry: { means } }) => (means.slo_attainment === undefined ? undefined : percent(means.slo_attainment)),
    ],
    ['Replies a second', ({ entry }) => entry.throughput?.requests_per_second.toFixed(2)],
  ]
  const shown = columns.filter(([, cellOf]) => sweep.some((point) => cellOf(point) !== undefined))
  const rows = sweep.map((point) => {
    const cells = shown.map(([, cellOf]) => element('td', {}, cellOf(point) ?? NO_VALUE))
    return element('tr', { className: point.entry.failed > 0 ? 'red' : '' }, ...cells)
  })
  return simpleTable(
    shown.map(([title]) => title),
    rows,
  )
}
