import * as Plot from '@observablehq/plot'
import { readEvents, type StoredEvent } from '../../metrics/stored-timeline.ts'
import { choice, element, figure, section } from './dom.ts'
import { endMsOf, NOTICED_PAUSE_MS, type Playback } from './track.ts'

const STAGES = ['generated', 'flushed', 'arrived', 'painted'] as const
const CALLS = 'model calls'
const WINDOWS = ['the start', 'the longest pause', 'the whole reply'] as const
const WINDOW_MS = 1200

type TimeWindow = (typeof WINDOWS)[number]

/** One request from generation to paint. */
export function timeline(): { node: HTMLElement; show(this: void, playbacks: Playback[]): void } {
  let playback: Playback
  /** What the reader chose, which outlives a change of the replay. */
  const chosen: { paneAt?: number; window?: TimeWindow } = {}
  const windowNow = (): TimeWindow => chosen.window ?? mostTellingWindow(playback)
  const controls = element('div', { className: 'controls' })
  const key = element('div')
  const plot = figure('A timeline of the chosen request', (width) =>
    draw(playback, spanOf(playback, windowNow()), width),
  )

  function show(playbacks: Playback[]): void {
    const update = (change: typeof chosen): void => {
      Object.assign(chosen, change)
      // A baseline keeps only its paints.
      playback = playbacks[chosen.paneAt ?? -1] ?? playbacks.find(({ timeline: own }) => own.arrived) ?? playbacks[0]
      key.replaceChildren(keyOf(playback), callsOf(playback))
      plot.redraw()
    }
    update({})
    const labels = playbacks.map(({ label }) => label)
    controls.replaceChildren(
      choice('Stream', labels, playbacks.indexOf(playback), (paneAt) => update({ paneAt })),
      choice('Show', WINDOWS, WINDOWS.indexOf(windowNow()), (at) => update({ window: WINDOWS[at] })),
    )
  }
  const lead = 'Each line follows a piece of text down through the stages. The more it slants, the longer it waited.'
  return { node: section('From model to screen', lead, controls, plot.node, key), show }
}

function mostTellingWindow({ timeline: own, which }: Playback): TimeWindow {
  if (own.calls) return 'the whole reply'
  return which === 'worst' ? 'the longest pause' : 'the start'
}

function keyOf({ hasWords }: Playback): HTMLElement {
  return element(
    'p',
    { className: 'key' },
    element('span', { className: 'whole' }, hasWords ? 'paint that ends on a word' : 'paint'),
    hasWords && element('span', { className: 'midword' }, 'paint that ends inside a word'),
    element('span', { className: 'stall' }, `pause of ${NOTICED_PAUSE_MS} ms or more`),
  )
}

function callsOf({ timeline: { calls = [] } }: Playback): HTMLElement {
  const items = calls.map(({ title, start_ms, end_ms }) =>
    element('li', {}, `Model call from ${Math.round(start_ms)} to ${Math.round(end_ms)} ms: ${title}`),
  )
  return element('ol', { className: 'calls', hidden: items.length === 0 }, ...items)
}

function spanOf(playback: Playback, window: TimeWindow): [number, number] {
  const { paints, timeline: own } = playback
  const endMs = Math.max(endMsOf(playback), ...(own.calls ?? []).map(({ end_ms }) => end_ms)) * 1.01 + 1
  if (window === 'the whole reply' || paints.length < 2) return [0, endMs]
  if (window === 'the start') return [0, Math.min(endMs, paints[0].atMs + WINDOW_MS)]
  const gapAt = (i: number): number => paints[i].atMs - paints[i - 1].atMs
  const longest = paints.reduce((best, _, i) => (i > 0 && gapAt(i) > gapAt(best) ? i : best), 1)
  return [Math.max(0, paints[longest - 1].atMs - WINDOW_MS / 2), Math.min(endMs, paints[longest].atMs + WINDOW_MS / 2)]
}

function draw(playback: Playback, domain: [number, number], width: number): Node {
  const { calls = [] } = playback.timeline
  const stages = STAGES.filter((stage) => playback.timeline[stage])
  const lanes = stages.map((stage) => readEvents(playback.timeline[stage] ?? '').map((event) => ({ ...event, stage })))
  const links = lanes.slice(1).flatMap((next, i) => {
    let at = 0
    return lanes[i].map((from) => {
      while (at < next.length - 1 && next[at].end < from.end) at++
      return { x1: from.atMs, y1: from.stage, x2: next[at]?.atMs, y2: stages[i + 1] }
    })
  })
  const rows = calls.length > 0 ? [CALLS, ...stages] : stages
  const onCallsRow = (): string => CALLS
  return Plot.plot({
    width,
    height: 60 + 50 * rows.length,
    marginLeft: 80,
    marginBottom: 40,
    clip: true,
    x: { domain, label: 'ms since the request →', ticks: width / 90 },
    y: { domain: rows, label: null, tickSize: 0 },
    marks: [
      Plot.rectX(playback.stalls, { x1: 'fromMs', x2: 'toMs', fill: 'var(--stall)' }),
      Plot.ruleY(calls, {
        y: onCallsRow,
        x1: 'start_ms',
        x2: 'end_ms',
        stroke: 'var(--c)',
        strokeOpacity: 0.35,
        strokeWidth: 18,
      }),
      Plot.text(calls, { y: onCallsRow, x: 'start_ms', text: (_, i) => i + 1, textAnchor: 'start', dx: 3 }),
      Plot.link(links, { x1: 'x1', y1: 'y1', x2: 'x2', y2: 'y2', strokeOpacity: 0.25 }),
      Plot.dot(lanes.slice(0, -1).flat(), { x: 'atMs', y: 'stage', r: 2, fill: 'currentColor' }),
      Plot.dot(lanes.at(-1), {
        x: 'atMs',
        y: 'stage',
        r: 4,
        symbol: ({ isMidword }: StoredEvent) => (isMidword ? 'triangle' : 'circle'),
        fill: ({ isMidword }) => (isMidword ? 'var(--b)' : 'var(--a)'),
      }),
    ],
  })
}
