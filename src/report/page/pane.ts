import * as Plot from '@observablehq/plot'
import { capitalised, formatAmount, plural } from '../format.ts'
import { element, figure } from './dom.ts'
import { lengthAt, type Playback, requestName } from './track.ts'

export interface Pane {
  node: HTMLElement
  paint(ms: number): void
}

/** One request's text as its reader saw it, with that request's own figures. */
export function pane(playback: Playback, colour: string, endMs: number, picker: HTMLElement): Pane {
  const { paints, stalls, text } = playback
  const screen = element('div', { className: 'screen', tabIndex: 0, role: 'group', ariaLabel: playback.label })
  const playhead = element('div', { className: 'playhead' })
  const strip = figure('When each paint came', (width) =>
    Plot.plot({
      width,
      height: 22,
      margin: 0,
      x: { domain: [0, endMs], axis: null },
      marks: [
        Plot.rectX(stalls, { x1: 'fromMs', x2: 'toMs', fill: 'var(--stall)' }),
        Plot.ruleX(paints, { x: 'atMs', stroke: colour, strokeWidth: 0.7 }),
      ],
    }),
  )
  const node = element(
    'div',
    { className: 'pane' },
    // A menu would cut a long name short, so the name is text that wraps, with the menu unseen over it.
    element('div', { className: 'chooser' }, element('b', { ariaHidden: 'true' }, playback.label), picker),
    scoreOf(playback),
    screen,
    element('div', { className: 'strip' }, strip.node, playhead),
    element('small', {}, factsOf(playback)),
  )
  node.style.setProperty('--own', colour)
  return {
    node,
    paint(ms) {
      const shown = text.slice(0, lengthAt(playback, ms))
      playhead.style.left = `${Math.min(100, (100 * ms) / endMs)}%`
      if (shown === screen.textContent) return
      screen.textContent = shown
      screen.scrollTop = screen.scrollHeight
    },
  }
}

/** Results from release 0.1.0 have only the run's mean. */
function scoreOf({ timeline, side: { means }, hasWords }: Playback): HTMLElement {
  const mean = `the run's mean is ${formatAmount('spis_r', means.spis_r)}`
  if (!hasWords) return element('p', { className: 'score' }, 'No words were recorded, so there is no score')
  if (timeline.spis_r === undefined) return element('p', { className: 'score' }, `No score of its own; ${mean}`)
  return element(
    'p',
    { className: 'score' },
    element('b', {}, formatAmount('spis_r', timeline.spis_r)),
    ' score of this request',
    element('small', {}, capitalised(mean)),
  )
}

function factsOf({ timeline, paints, isStandIn, entry }: Playback): string {
  const facts = [
    isStandIn && 'Stand-in text, not the real reply',
    entry.isMeasured ? requestName(timeline) : !isStandIn && 'A simulated reply',
    `first text at ${paints[0]?.atMs ?? 0} ms`,
    plural(paints.length, 'paint'),
    timeline.lag_ms !== undefined && `lag ${formatAmount('lag_ms', timeline.lag_ms)}`,
  ]
  return facts.filter(Boolean).join(' · ')
}
