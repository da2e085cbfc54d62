// The first thing that the page says. The script calls this again for the results that match the filter.
import { meanOf, sumOf } from '../../common/averages.ts'
import type { MetricId } from '../../metrics/catalogue.ts'
import { formatAmount, plural } from '../format.ts'
import type { Entry } from './data.ts'
import { levelPhrase, type Sweep, type SweepPoint, sweepsIn } from './sweeps.ts'

export interface Headline {
  tone: 'good' | 'bad' | 'plain'
  title: string
  lead: string
}

export const SCORE_MEANING =
  'The reading score (SPIS-R) runs from 0 to 100, and higher is better: a quick start, an even flow and whole words.'

export function meanOverEntries(entries: readonly Entry[], id: MetricId): number {
  return meanOf(entries, ({ means }) => means[id] ?? Number.NaN)
}

/** By mean score over their scenarios, best first. */
export function rankSubjects(entries: readonly Entry[]): { subject: string; own: Entry[]; score: number }[] {
  const scored = entries.filter(({ means }) => means.spis_r !== undefined)
  return [...Map.groupBy(scored, ({ subject }) => subject)]
    .map(([subject, own]) => ({ subject, own, score: meanOverEntries(own, 'spis_r') }))
    .toSorted((a, b) => b.score - a.score)
}

/** `hasFaults`: something failed that has no result, such as a test that broke. */
export function headlineOf(entries: readonly Entry[], hasFaults = false): Headline {
  const red = entries.filter(({ isRed }) => isRed)
  const compared = entries.filter(({ outcome }) => outcome)
  if (red.length > 0 || hasFaults) {
    const title = red.some(({ outcome }) => outcome === 'regressed') ? 'Streaming got worse' : 'The gate failed'
    const lead =
      red.length > 0 && entries.length > 1 ? `${red.length} of ${plural(entries.length, 'result')} failed.` : ''
    return { tone: 'bad', title, lead }
  }
  if (compared.length > 0) {
    const improved = compared.filter(({ outcome }) => outcome === 'improved').length
    const lead = `${plural(compared.length, 'result')} passed against the baseline, and ${improved} improved.`
    return { tone: 'good', title: 'No regression', lead }
  }
  if (entries.length > 0 && entries.every(({ failed, requests }) => failed === requests && failed > 0)) {
    return {
      tone: 'bad',
      title: 'Every request failed',
      lead: 'No reply came through whole, so there is nothing to time.',
    }
  }
  const sweeps = sweepsIn(entries.filter(({ isMeasured }) => isMeasured))
  return sweeps.length > 0 ? sweepHeadline(sweeps.find(firstFailing) ?? sweeps[0]) : rankingHeadline(entries)
}

function firstFailing(sweep: Sweep): SweepPoint | undefined {
  return sweep.find(({ entry }) => entry.failed > 0)
}

function sweepHeadline(sweep: Sweep): Headline {
  const isOverTime = sweep[0].axis === 'time'
  const id = sweep.some(({ entry }) => entry.means.spis_r !== undefined) ? 'spis_r' : 'wait_ms'
  const badness = ({ entry }: SweepPoint): number => (id === 'spis_r' ? -1 : 1) * Number(entry.means[id])
  const known = sweep.filter(({ entry }) => entry.means[id] !== undefined)
  const ordered = isOverTime ? known.toSorted((a, b) => badness(a) - badness(b)) : known
  const ends = [...new Set([ordered.at(0), ordered.at(-1)])].filter((point) => point !== undefined)
  const figures = ends.map((point) => {
    const where = [levelPhrase(point), point.series && `(${point.series})`].filter(Boolean).join(' ')
    return `${formatAmount(id, point.entry.means[id])} at ${where}`
  })
  const what = id === 'spis_r' ? 'score' : 'wait'
  const trend = ends.length > 0 ? `Of the replies that came through, the ${what} is ${figures.join(', and ')}.` : ''
  const failing = firstFailing(sweep)
  if (failing) {
    const { failed, requests } = failing.entry
    const title = `Requests ${isOverTime ? 'first' : 'start to'} fail at ${levelPhrase(failing)}`
    return { tone: 'bad', title, lead: `There, ${failed} of ${requests} failed. ${trend}` }
  }
  const title = isOverTime ? 'Streaming over time' : `No request failed, up to ${levelPhrase(sweep[sweep.length - 1])}`
  return { tone: 'plain', title, lead: trend }
}

function rankingHeadline(entries: readonly Entry[]): Headline {
  const winner = entries.find(({ isWinner }) => isWinner)
  if (winner) {
    const lead = `It scores ${formatAmount('spis_r', winner.means.spis_r)}. The others show the trade-off, whatever the limits.`
    return { tone: 'plain', title: `${winner.subject} is the best within the limits`, lead }
  }
  const failed = sumOf(entries, (entry) => entry.failed)
  const requests = sumOf(entries, (entry) => entry.requests)
  const failures = failed > 0 && `${failed} of ${plural(requests, 'request')} failed, and the figures leave them out.`
  const say = (title: string, lead: string | false): Headline => ({
    tone: failures ? 'bad' : 'plain',
    title,
    lead: [failures, lead, 'There is no baseline to compare with.'].filter(Boolean).join(' '),
  })
  const ranked = rankSubjects(entries).map(({ subject, score }) => `${subject} scores ${formatAmount('spis_r', score)}`)
  if (ranked.length > 0) {
    return say(`${ranked[0]} of 100`, ranked.length > 1 && `It is the best of ${ranked.length}; ${ranked.at(-1)}.`)
  }
  const waitMs = entries.length === 1 ? entries[0].means.wait_ms : undefined
  const title =
    waitMs === undefined ? plural(entries.length, 'result') : `A reader waits ${formatAmount('wait_ms', waitMs)} in all`
  return say(title, 'The records have no words, so there are timings but no score.')
}
