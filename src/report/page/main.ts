/*! Includes Observable Plot (copyright Observable, Inc.) and D3 (copyright Mike Bostock), both under the ISC licence. */
import type { Entry } from '../html/data.ts'
import { sweepsIn } from '../html/sweeps.ts'
import { element } from './dom.ts'
import { filter } from './filter.ts'
import { gaps } from './gaps.ts'
import { heatMap } from './heat-map.ts'
import { Replay } from './replay.ts'
import { sweepSections } from './sweep.ts'
import { glossary, table } from './table.ts'
import { timeline } from './timeline.ts'
import { tracksOf } from './track.ts'
import { tradeOff } from './trade-off.ts'
import { worstRequests } from './worst.ts'

const bytes = Uint8Array.from(atob(document.querySelector('#data')?.textContent ?? ''), (character) =>
  character.charCodeAt(0),
)
const entries: Entry[] = await new Response(
  new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')),
).json()

const playable = entries.filter((entry) => tracksOf(entry).length > 0)
const details = playable.length > 0 ? [timeline(), gaps()] : []
const replay =
  playable.length > 0 ? new Replay(playable, (playbacks) => details.forEach(({ show }) => show(playbacks))) : undefined

function pick(entry: Entry, which?: 'worst'): void {
  replay?.focus(entry, which)
  replay?.node.querySelector('button')?.focus({ preventScroll: true })
  replay?.node.scrollIntoView()
}

const sweeps = sweepsIn(entries)
// A load is not a choice between rivals, so measured levels are never ranked.
const swept = new Set(sweeps.flat().flatMap(({ entry }) => (entry.isMeasured ? [entry] : [])))
const comparisons = element('div')
const results = table(entries, pick)

function narrowTo(found: readonly Entry[]): void {
  const rivals = found.filter((entry) => !swept.has(entry) && entry.failed < entry.requests)
  comparisons.replaceChildren(...[tradeOff(rivals), heatMap(rivals, pick)].filter((node) => node !== undefined))
  results.show(found)
}
narrowTo(entries)

const sections = [
  ...sweepSections(sweeps),
  replay?.node,
  worstRequests(entries, pick),
  ...details.map(({ node }) => node),
  entries.length > 1 ? filter(entries, narrowTo) : undefined,
  comparisons,
  results.node,
  glossary(entries),
]
document.querySelector('main')?.append(...sections.filter((node) => node !== undefined))
