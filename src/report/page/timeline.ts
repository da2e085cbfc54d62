import * as Plot from '@observablehq/plot'
import { readEvents, type StoredEvent } from '../../metrics/stored-timeline.ts'
import { choice, element, figure, section } from './dom.ts'
import { endMsOf, type Reel, STALL_MS } from './track.ts'

const STAGES = ['generated', 'flushed', 'arrived', 'painted'] as const
const WINDOWS = ['the start', 'the longest pause', 'the whole reply']
const WINDOW_MS = 1200

/** One request from generation to paint. */
export function timeline(): { node: HTMLElement; show(this: void, reels: Reel[]): void } {
  let reel: Reel
  let windowAt = 0
  const controls = element('div', { className: 'controls' })
  const { node, redraw } = figure((width) => draw(reel, spanOf(reel, windowAt), width))
  const key = element(
    'p',
    { className: 'key' },
    element('span', { className: 'whole' }, 'paint that ends on a word'),
    element('span', { className: 'midword' }, 'paint that ends inside a word'),
    element('span', { className: 'stall' }, `stall of ${STALL_MS} ms or more`),
  )
  const show = (reels: Reel[]): void => {
    // A baseline keeps only its paints.
    reel = reels.find(({ timeline: own }) => own.arrived) ?? reels[0]
    controls.replaceChildren(
      choice(
        'Stream',
        reels.map(({ label }) => label),
        reels.indexOf(reel),
        (at) => ((reel = reels[at]), redraw()),
      ),
      choice('Show', WINDOWS, windowAt, (at) => ((windowAt = at), redraw())),
    )
    redraw()
  }
  return {
    node: section(
      'From model to screen',
      'Each line follows a piece of text down through the stages. The more it slants, the longer it waited.',
      controls,
      node,
      key,
    ),
    show,
  }
}

function spanOf(reel: Reel, windowAt: number): [number, number] {
  const { paints } = reel
  const endMs = endMsOf(reel) * 1.01 + 1
  if (windowAt === 2 || paints.length < 2) return [0, endMs]
  if (windowAt === 0) return [0, Math.min(endMs, paints[0].atMs + WINDOW_MS)]
  const gapAt = (i: number): number => paints[i].atMs - paints[i - 1].atMs
  const longest = paints.reduce((best, _, i) => (i > 0 && gapAt(i) > gapAt(best) ? i : best), 1)
  return [Math.max(0, paints[longest - 1].atMs - WINDOW_MS / 2), Math.min(endMs, paints[longest].atMs + WINDOW_MS / 2)]
}

function draw(reel: Reel, domain: [number, number], width: number): Node {
  const stages = STAGES.filter((stage) => reel.timeline[stage])
  const lanes = stages.map((stage) => readEvents(reel.timeline[stage] ?? '').map((event) => ({ ...event, stage })))
  const links = lanes.slice(1).flatMap((next, i) => {
    let at = 0
    return lanes[i].map((from) => {
      while (at < next.length - 1 && next[at].end < from.end) at++
      return { x1: from.atMs, y1: from.stage, x2: next[at]?.atMs, y2: stages[i + 1] }
    })
  })
  const paints = lanes.at(-1) ?? []
  return Plot.plot({
    width,
    height: 60 + 50 * stages.length,
    marginLeft: 76,
    marginBottom: 40,
    clip: true,
    ariaLabel: `Timeline of ${reel.label}`,
    x: { domain, label: 'ms since the request →', ticks: width / 90 },
    y: { domain: stages, label: null, tickSize: 0 },
    marks: [
      Plot.rectX(reel.stalls, { x1: 'fromMs', x2: 'toMs', fill: 'var(--stall)' }),
      Plot.link(links, { x1: 'x1', y1: 'y1', x2: 'x2', y2: 'y2', strokeOpacity: 0.25 }),
      Plot.dot(lanes.slice(0, -1).flat(), { x: 'atMs', y: 'stage', r: 2, fill: 'currentColor' }),
      Plot.dot(paints, {
        x: 'atMs',
        y: 'stage',
        r: 4,
        symbol: ({ isMidword }: StoredEvent) => (isMidword ? 'triangle' : 'circle'),
        fill: ({ isMidword }) => (isMidword ? 'var(--b)' : 'var(--a)'),
        title: ({ atMs, end }, i) => `${atMs} ms: ${reel.text.slice(paints[i - 1]?.end ?? 0, end)}`,
      }),
    ],
  })
}
