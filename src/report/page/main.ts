/*! Includes Observable Plot (copyright Observable, Inc.) and D3 (copyright Mike Bostock), both under the ISC licence. */
import type { Entry } from '../html/data.ts'
import { heatMap, sweeps, tradeOff } from './comparisons.ts'
import { gaps } from './gaps.ts'
import { replay } from './replay.ts'
import { glossary, table } from './table.ts'
import { timeline } from './timeline.ts'
import { tracksOf } from './track.ts'

const bytes = Uint8Array.from(atob(document.querySelector('#data')?.textContent ?? ''), (character) =>
  character.charCodeAt(0),
)
const entries: Entry[] = await new Response(
  new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')),
).json()

const playable = entries.filter((entry) => tracksOf(entry).length > 0)
const details = playable.length > 0 ? [timeline(), gaps()] : []
const player = playable.length > 0 ? replay(playable, (reels) => details.forEach(({ show }) => show(reels))) : undefined

function pick(entry: Entry): void {
  player?.focus(entry)
  player?.node.querySelector('button')?.focus({ preventScroll: true })
  player?.node.scrollIntoView()
}

const measured = entries.filter(({ means }) => means.ttft_ms !== undefined)
const sections = [
  player?.node,
  ...details.map(({ node }) => node),
  ...sweeps(measured),
  tradeOff(measured),
  heatMap(measured, pick),
  table(entries, pick),
  glossary(entries),
]
document.querySelector('main')?.append(...sections.filter((node) => node !== undefined))
