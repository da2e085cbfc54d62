import * as Plot from '@observablehq/plot'
import { formatValue } from '../format.ts'
import type { Entry } from '../html/data.ts'
import { choice, element, figure, section } from './dom.ts'
import { Player } from './player.ts'
import { COLOURS, endMsOf, type Reel, reelOf, type Track, tracksOf } from './track.ts'

const MAX_PANES = 4

export interface Replay {
  node: HTMLElement
  /** Puts this result first, beside its baseline or its rivals. */
  focus(this: void, entry: Entry): void
}

/** Two to four requests side by side, at their true paint times. `onReels` hears which they are. */
export function replay(entries: readonly Entry[], onReels: (reels: Reel[]) => void): Replay {
  const scenarios = Map.groupBy(entries, ({ scenario }) => scenario)
  const names = [...scenarios.keys()]
  const [pickers, panes] = [element('div', { className: 'controls' }), element('div', { className: 'panes' })]
  let painters: ((ms: number) => void)[] = []
  const player = new Player((ms) => painters.forEach((paint) => paint(ms)))

  function show(tracks: Track[], chosen: Track[], focusAt?: number): void {
    const reels = chosen.map(reelOf)
    const endMs = Math.max(1, ...reels.map(endMsOf))
    const built = reels.map((reel, i) =>
      pane(
        reel,
        COLOURS[i],
        endMs,
        choice(
          `Stream ${i + 1}`,
          tracks.map(({ label }) => label),
          tracks.indexOf(chosen[i]),
          (at) => show(tracks, chosen.with(i, tracks[at]), i),
        ),
      ),
    )
    painters = built.map(({ paint }) => paint)
    panes.replaceChildren(...built.map(({ node }) => node))
    if (focusAt !== undefined) built[focusAt].node.querySelector('select')?.focus()
    const counts = Array.from({ length: Math.min(MAX_PANES, tracks.length) - 1 }, (_, i) => String(i + 2))
    const resize = (at: number): void => {
      show(tracks, [...new Set([...chosen, ...tracks])].slice(0, at + 2))
      pickers.querySelector<HTMLElement>('label:last-child select')?.focus()
    }
    const move = (at: number): void => {
      focus(firstOf(scenarios.get(names[at]) ?? []))
      pickers.querySelector('select')?.focus()
    }
    pickers.replaceChildren(
      ...(names.length > 1 ? [choice('Scenario', names, names.indexOf(chosen[0].entry.scenario), move)] : []),
      ...(counts.length > 1 ? [choice('Streams', counts, chosen.length - 2, resize)] : []),
    )
    player.load(endMs)
    onReels(reels)
  }

  function focus(entry: Entry): void {
    const rivals = (scenarios.get(entry.scenario) ?? []).toSorted(
      (a, b) => (b.means.spis_r ?? 0) - (a.means.spis_r ?? 0),
    )
    const tracks = rivals.flatMap(tracksOf)
    const own = tracks.filter((track) => track.entry === entry)
    const typical = tracks.filter((track) => track.timeline === track.entry.timelines?.typical)
    const spread = [own[0], typical[0], typical[typical.length >> 1], typical[typical.length - 1]].filter(Boolean)
    if (own.length > 0) show(tracks, entry.before || rivals.length === 1 ? own.slice(0, 2) : [...new Set(spread)])
  }

  const lead = 'A typical request, painted when a reader would have seen it. Press Play, and watch the rhythm.'
  focus(firstOf(entries))
  return { node: section('Replay', lead, pickers, panes, player.node), focus }
}

/** The largest fall, or else the best score in the usual scenario. */
function firstOf(entries: readonly Entry[]): Entry {
  const weight = ({ isRed, isWinner, means, before, scenario }: Entry): number =>
    isRed || isWinner
      ? 1000 + (before?.means.spis_r ?? 0) - (means.spis_r ?? 0)
      : (means.spis_r ?? 0) + (scenario.endsWith('batch_1 · broadband') ? 100 : 0)
  return entries.reduce((best, entry) => (weight(entry) > weight(best) ? entry : best))
}

function pane(
  reel: Reel,
  colour: string,
  endMs: number,
  picker: HTMLElement,
): { node: HTMLElement; paint(this: void, ms: number): void } {
  const { means, paints, stalls, text, timeline } = reel
  const screen = element('div', { className: 'screen', tabIndex: 0, role: 'region', ariaLabel: reel.label })
  const playhead = element('div', { className: 'playhead' })
  const strip = figure((width) =>
    Plot.plot({
      width,
      height: 22,
      margin: 0,
      ariaLabel: 'When each paint came',
      x: { domain: [0, endMs], axis: null },
      marks: [
        Plot.rectX(stalls, { x1: 'fromMs', x2: 'toMs', fill: 'var(--stall)' }),
        Plot.ruleX(paints, { x: 'atMs', stroke: colour, strokeWidth: 0.7 }),
      ],
    }),
  )
  const score = means.spis_r === undefined ? 'no text, so no score' : ' SPIS-R'
  const facts = `${timeline.stand_in ? 'Stand-in text. ' : ''}First paint ${paints[0]?.atMs ?? 0} ms · ${paints.length} paints · lag ${formatValue('lag_ms', means.lag_ms)} ms`
  const node = element(
    'div',
    { className: 'pane' },
    picker,
    element(
      'p',
      { className: 'score' },
      means.spis_r !== undefined && element('b', {}, formatValue('spis_r', means.spis_r)),
      score,
    ),
    screen,
    element('div', { className: 'strip' }, strip.node, playhead),
    element('small', {}, facts),
  )
  node.style.setProperty('--own', colour)
  const paint = (ms: number): void => {
    // Stored times are rounded, and half a millisecond must not move a paint into the next frame.
    const shown = text.slice(0, paints.findLast(({ atMs }) => atMs <= ms + 0.5)?.end ?? 0)
    playhead.style.left = `${(100 * ms) / endMs}%`
    if (shown === screen.textContent) return
    screen.textContent = shown
    screen.scrollTop = screen.scrollHeight
  }
  return { node, paint }
}
