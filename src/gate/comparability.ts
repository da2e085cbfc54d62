// Whether two runs measured the same thing.
import { sortedJson } from '../common/objects.ts'
import type { Baseline } from '../generated/baseline.ts'
import { catalogue, type MetricId, metricIds, repliesWithText } from '../metrics/catalogue.ts'
import { fisher, type Share } from '../metrics/statistics.ts'
import { chanceOfMoving, changeOf, farOutliersOf } from './change.ts'
import { canFailByChance, groupOf, gatedValue } from './tolerances.ts'
import type { Reason, SetupPart } from './verdict.ts'

/** Replies count as different when a size changes by this share, and significantly. */
const LARGE_SIZE_CHANGE = 0.25
const LARGE_TEXT_SHARE_CHANGE = 0.1

/** Differences in what was set up: the score profile, the kind of subject, the scenario and the load. */
export function setupChanges(before: Baseline, after: Baseline): Reason[] {
  if (before.score_profile !== after.score_profile) {
    return [{ code: 'profile_changed', before: before.score_profile, after: after.score_profile }]
  }
  // Code may take a policy's place, since both repeat to the digit.
  const [oldKind, newKind] = [before, after].map((side) => ({ kind: side.kind === 'exact' ? 'exact' : groupOf(side) }))
  return [
    ...differences('subject', oldKind, newKind),
    // Its client would read another format wrongly. Real traffic may come from a file that does not name one.
    ...(before.dialect && after.dialect && !canFailByChance(after)
      ? differences('subject', { dialect: before.dialect }, { dialect: after.dialect })
      : []),
    ...differences('scenario', before.scenario, after.scenario),
    // Records from elsewhere need not state their load.
    ...(before.load && after.load ? differences('load', before.load, after.load) : []),
  ]
}

function differences(part: SetupPart, before: object, after: object): Reason[] {
  return Object.keys({ ...before, ...after })
    .map((key) => ({ key, before: Reflect.get(before, key), after: Reflect.get(after, key) }))
    // A tool may have rewritten the file, so the order of keys is no change.
    .filter((change) => sortedJson(change.before) !== sortedJson(change.after))
    .map((change) => ({ code: 'setup_changed', part, ...change }))
}

/** The metrics by which the replies of real traffic are compared. */
export function sizeMetricsOf(before: Baseline, after: Baseline): MetricId[] {
  if (groupOf(after) !== 'traffic') return []
  const shared = metricIds.filter((id) => catalogue[id].isReplySize && before.metrics[id] && after.metrics[id])
  // Without usage, a count of tokens depends on how the text was flushed.
  return shared.includes('reply_characters') ? shared.filter((id) => id !== 'reply_tokens') : shared
}

/** Large and significant changes in the replies' length or mix. Each test may raise a false alarm with this chance. */
export function replyChanges(before: Baseline, after: Baseline, falseAlarm: number): Reason[] {
  const eachWay = falseAlarm / 2
  const reasons = sizeMetricsOf(before, after).flatMap((metric): Reason[] => {
    const figure = { metric, stat: 'mean' } as const
    const change = changeOf(before, after, figure)
    const was = gatedValue(before, figure)
    const now = gatedValue(after, figure)
    if (!change || Math.abs(change.value) <= LARGE_SIZE_CHANGE * was) return []
    const chanceOfMean = chanceOfMoving(Math.abs(change.value), change)
    const chanceOfCutReplies = fisher(...farOutliersOf(before, after, { metric, floor: 0 }))
    const isSignificant = Math.min(chanceOfMean, chanceOfCutReplies) < eachWay
    return isSignificant ? [{ code: 'replies_changed', metric, before: was, after: now }] : []
  })

  // Replies without text have no score, so more of them would hide from it.
  const [was, now] = [before, after].map(shareWithText)
  const isLarge = Math.abs(now.hits / now.count - was.hits / was.count) > LARGE_TEXT_SHARE_CHANGE
  if (isLarge && Math.min(fisher(was, now), fisher(now, was)) < eachWay) {
    reasons.push({ code: 'text_share_changed', before: was, after: now })
  }
  return reasons
}

function shareWithText({ metrics, requests, failed }: Baseline): Share {
  return { hits: repliesWithText(metrics), count: requests - failed }
}
