import type { WorstRequest } from '../../generated/results.ts'
import { formatAmount, NO_VALUE } from '../format.ts'
import type { Entry } from '../html/data.ts'
import { element, scrolling, section, simpleTable } from './dom.ts'
import { requestName } from './track.ts'

const MAX_ROWS = 8

export function worstRequests(
  entries: readonly Entry[],
  onPick: (entry: Entry, which: 'worst') => void,
): HTMLElement | undefined {
  const waitOf = ({ first_paint_ms, stall_ms }: WorstRequest): number => first_paint_ms + stall_ms
  const worst = entries
    .flatMap((entry) => (entry.worstRequests ?? []).map((request) => ({ entry, request })))
    .toSorted((a, b) => (a.request.spis_r ?? 0) - (b.request.spis_r ?? 0) || waitOf(b.request) - waitOf(a.request))
    .slice(0, MAX_ROWS)
  if (worst.length === 0) return undefined
  const rows = worst.map(({ entry, request }) => {
    const name = requestName(request)
    const canReplay = entry.timelines?.worst?.request === request.request
    const cells = [
      request.spis_r === undefined ? NO_VALUE : formatAmount('spis_r', request.spis_r),
      formatAmount('first_paint_ms', request.first_paint_ms),
      formatAmount('stall_ms', request.stall_ms),
    ]
    const link = canReplay
      ? element('button', { className: 'link', onclick: () => onPick(entry, 'worst') }, name)
      : name
    const first = element('td', { className: 'name' }, link, entries.length > 1 && element('small', {}, entry.name))
    return element('tr', {}, first, ...cells.map((text) => element('td', {}, text)))
  })
  return section(
    'The worst requests',
    'A mean hides these. Press an underlined one to replay it.',
    scrolling('The worst requests, as a table', simpleTable(['Request', 'Score', 'First text', 'Longest pause'], rows)),
  )
}
