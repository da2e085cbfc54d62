import type { Entry } from '../html/data.ts'
import { rankSubjects } from '../html/headline.ts'
import { sweepsIn } from '../html/sweeps.ts'
import { choice, element, section } from './dom.ts'
import { type Pane, pane } from './pane.ts'
import { Player } from './player.ts'
import { COLOURS, endMsOf, lengthAt, type Playback, playbackOf, type Track, tracksOf } from './track.ts'

const MAX_PANES = 4
/** As much as a pane shows on a phone without scrolling. */
const CHARACTERS_IN_A_PANE = 150

/** Two to four requests side by side, at their true paint times. */
export class Replay {
  readonly node: HTMLElement
  private readonly byScenario: Map<string, Entry[]>
  private readonly ranking: string[]
  private readonly swept: Set<Entry>
  private readonly onPlaybacks: (playbacks: Playback[]) => void
  private readonly pickers = element('div', { className: 'controls' })
  private readonly panesNode = element('div', { className: 'panes' })
  private readonly player = new Player((ms) => this.panes.forEach((one) => one.paint(ms)))
  private panes: Pane[] = []
  private chosen: Track[] = []

  /** `onPlaybacks` hears which requests are shown. */
  constructor(entries: readonly Entry[], onPlaybacks: (playbacks: Playback[]) => void) {
    this.byScenario = Map.groupBy(entries, ({ scenario }) => scenario)
    this.ranking = rankSubjects(entries).map(({ subject }) => subject)
    this.swept = new Set(
      sweepsIn(entries.filter(({ isMeasured }) => isMeasured)).flatMap((sweep) => sweep.map(({ entry }) => entry)),
    )
    this.onPlaybacks = onPlaybacks
    const lead =
      'Single requests, shown as a reader saw them. Press Play, and watch the rhythm. Press a name to change it.'
    this.node = section('Replay', lead, this.pickers, this.player.node, this.panesNode)
    this.focus(this.openingEntry(entries))
    this.player.seek(mostTellingMs(this.chosen.map(playbackOf)))
  }

  /** Shows this result beside its baseline, or else beside its nearest rival. */
  focus(entry: Entry, which: Track['which'] = 'typical'): void {
    const tracks = this.tracksIn(entry.scenario)
    const own = tracks.filter((track) => track.entry === entry)
    const rivals = tracks.filter((track) => track.entry !== entry && track.which === 'typical')
    const wanted = own.filter((track) => track.which === which)
    // In a sweep, the most telling rival is the highest load.
    const rivalsInOrder = this.swept.has(entry) ? rivals.toReversed() : rivals
    const partners = which === 'worst' ? own : rivalsInOrder
    if (own.length > 0) {
      this.show([...new Set([...wanted, ...partners, ...tracks])].slice(0, Math.max(2, this.chosen.length)))
    }
  }

  /** The largest fall, or else the winner, in the usual scenario. */
  private openingEntry(entries: readonly Entry[]): Entry {
    const fall = ({ isRed, before, means }: Entry): number =>
      isRed ? (before?.means.spis_r ?? 0) - (means.spis_r ?? 0) : 0
    const [first] = entries.toSorted(
      (a, b) =>
        Number(b.isRed) - Number(a.isRed) ||
        fall(b) - fall(a) ||
        this.compare(a, b) ||
        Number(b.isUsual) - Number(a.isUsual),
    )
    return first
  }

  /** The levels of a sweep in their order, and anything else best first. */
  private compare(a: Entry, b: Entry): number {
    if (this.swept.has(a) && this.swept.has(b)) return a.levels[0].value - b.levels[0].value
    return Number(b.isWinner) - Number(a.isWinner) || this.ranking.indexOf(a.subject) - this.ranking.indexOf(b.subject)
  }

  private tracksIn(scenario: string): Track[] {
    return (this.byScenario.get(scenario) ?? []).toSorted((a, b) => this.compare(a, b)).flatMap(tracksOf)
  }

  /** Shows the tracks of these labels in a scenario, and others of it for any that it lacks. */
  private showLabels(scenario: string, labels: readonly string[], count: number): void {
    const tracks = this.tracksIn(scenario)
    const kept = labels.flatMap((label) => tracks.find((track) => track.label === label) ?? [])
    this.show([...kept, ...tracks.filter((track) => !kept.includes(track))].slice(0, count))
  }

  private show(chosen: Track[]): void {
    const menus = (): HTMLElement[] => [...this.node.querySelectorAll('select')]
    const focusedAt = menus().findIndex((menu) => menu === document.activeElement)
    this.chosen = chosen
    const { scenario } = chosen[0].entry
    const labels = chosen.map(({ label }) => label)
    const offered = this.tracksIn(scenario).map(({ label }) => label)
    const playbacks = chosen.map(playbackOf)
    const endMs = Math.max(1, ...playbacks.map(endMsOf))
    this.panes = playbacks.map((playback, i) => {
      const change = (at: number): void => this.showLabels(scenario, labels.with(i, offered[at]), labels.length)
      return pane(
        playback,
        COLOURS[i],
        endMs,
        choice(`Stream ${i + 1}`, offered, offered.indexOf(playback.label), change),
      )
    })
    this.panesNode.replaceChildren(...this.panes.map(({ node }) => node))

    const scenarios = [...this.byScenario.keys()]
    const counts = Array.from({ length: Math.min(MAX_PANES, offered.length) - 1 }, (_, i) => String(i + 2))
    const move = (at: number): void => this.showLabels(scenarios[at], labels, Math.max(2, labels.length))
    const resize = (at: number): void => this.showLabels(scenario, labels, at + 2)
    this.pickers.replaceChildren(
      ...(scenarios.length > 1 ? [choice('Scenario', scenarios, scenarios.indexOf(scenario), move)] : []),
      ...(counts.length > 1 ? [choice('Streams', counts, chosen.length - 2, resize)] : []),
    )
    // The menus are new, and a keyboard must not lose its place.
    menus()[focusedAt]?.focus()
    this.player.setEnd(endMs)
    this.onPlaybacks(playbacks)
  }
}

/** An early moment at which the panes differ most, so that the still picture already shows the difference. */
function mostTellingMs(playbacks: readonly Playback[]): number {
  const moments = playbacks
    .flatMap(({ paints }) => paints.filter(({ end }, i) => i === 0 || end <= CHARACTERS_IN_A_PANE))
    .map(({ atMs }) => ({ atMs, lengths: playbacks.map((playback) => lengthAt(playback, atMs)) }))
    .map(({ atMs, lengths }) => ({
      atMs,
      longest: Math.max(...lengths),
      spread: Math.max(...lengths) - Math.min(...lengths),
    }))
  const fits = ({ longest }: (typeof moments)[number]): number => Number(longest <= CHARACTERS_IN_A_PANE)
  return moments.toSorted((a, b) => fits(b) - fits(a) || b.spread - a.spread || b.atMs - a.atMs)[0]?.atMs ?? 0
}
