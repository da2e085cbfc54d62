import * as Plot from '@observablehq/plot'
import { element, figure, section } from './dom.ts'
import { COLOURS, type Playback } from './track.ts'

/** The first edges fall between 60 Hz frames. */
const EDGES_MS = [25, 42, 58, 75, 125, 200, 500, Infinity]
const BINS = EDGES_MS.map((edge, i) => (edge < Infinity ? `<${edge}` : `${EDGES_MS[i - 1]}+`))

export function gaps(): { node: HTMLElement; show(this: void, playbacks: Playback[]): void } {
  const panes = element('div', { className: 'panes' })
  const show = (playbacks: Playback[]): void =>
    panes.replaceChildren(
      ...playbacks.map((playback, i) =>
        element(
          'div',
          {},
          element('b', {}, playback.label),
          figure(`Pauses of ${playback.label}`, (width) => draw(playback, COLOURS[i], width)).node,
        ),
      ),
    )
  return {
    node: section(
      'Pauses between paints',
      'The requests in the replay. One tall bar on the left is a quick, even flow.',
      panes,
    ),
    show,
  }
}

function draw({ paints }: Playback, fill: string, width: number): Node {
  const bins = paints.slice(1).map(({ atMs }, i) => BINS[EDGES_MS.findIndex((edge) => atMs - paints[i].atMs < edge)])
  return Plot.plot({
    width,
    height: 170,
    marginBottom: 36,
    marginLeft: 32,
    marginRight: 0,

    style: { fontSize: '10px' },
    x: { domain: BINS, label: 'ms', tickSize: 0 },
    y: { domain: [0, 100], percent: true, label: '% of pauses', grid: true, ticks: 4 },
    marks: [Plot.barY(bins, Plot.groupX({ y: 'proportion' }, { x: (bin: string) => bin, fill })), Plot.ruleY([0])],
  })
}
