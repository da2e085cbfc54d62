// A verdict in sentences: what moved, how sure that is, and what to do next. Every renderer takes them from here.
import { LARGE_FAILURE_RISE, LARGE_LOSS } from '../gate/rule.ts'
import { canFailByChance } from '../gate/tolerances.ts'
import type { Check, Outcome, Status, Verdict } from '../gate/verdict.ts'
import type { ModelCalls } from '../generated/baseline.ts'
import { catalogue } from '../metrics/catalogue.ts'
import { formatAmount, formatChange, plural } from './format.ts'
import { describeReason } from './reasons.ts'

export const OUTCOME_WORDS: Record<Outcome, string> = {
  pass: 'pass',
  improved: 'improved',
  regressed: 'regressed',
  not_comparable: 'not comparable',
  inconclusive: 'inconclusive',
}

const DECIDING_STATUS: Partial<Record<Outcome, Status>> = {
  regressed: 'worse',
  improved: 'better',
  inconclusive: 'unsure',
}

/** The checks that gave the verdict its outcome. */
export function decidingChecks({ outcome, checks }: Verdict): Check[] {
  return checks.filter(({ status }) => status === DECIDING_STATUS[outcome])
}

/** A check's metric in plain words, with the statistic unless that is the mean. */
export function titleOf({ metric, stat }: Pick<Check, 'metric' | 'stat'>): string {
  const { title } = catalogue[metric]
  if (stat === 'mean') return title
  return stat === 'worst' || stat === 'best' ? `${title} in the ${stat} request` : `${title} at ${stat}`
}

/** Such as "chat: regressed. The reading score fell from 68.3 to 60.6 (-11.3%)." */
export function headline(verdict: Verdict, name = verdict.after.name): string {
  const lead = `${name}: ${OUTCOME_WORDS[verdict.outcome]}.`
  const [first, ...others] = decidingChecks(verdict)
  const faults = verdict.reasons.filter(({ code }) => code === 'fault').length
  if (!first && faults > 0) return `${lead} It has ${plural(faults, 'new fault')}.`
  if (!first || verdict.outcome === 'inconclusive') return lead
  const { metric, before, after, status } = first
  const move = `${after < before ? 'fell' : 'rose'} from ${formatAmount(metric, before)} to ${formatAmount(metric, after)}`
  const more = others.length > 0 ? `, and ${others.length} more got ${status}` : ''
  const change = before === 0 ? '' : ` (${formatChange(before, after)})`
  return `${lead} The ${titleOf(first)} ${move}${change}${more}.`
}

/** What changed, and why it is red, beyond the checks. */
export function causesOf({ before, after, reasons, isTradeOff }: Verdict): string[] {
  const causes = [...reasons.map(describeReason), ...changesOfModelCalls(before.model_calls, after.model_calls)]
  if (before.policy && after.policy && before.policy !== after.policy) {
    causes.unshift(`The policy changed from ${before.policy} to ${after.policy}.`)
  }
  // Failures come first, since they often explain the rest, such as a metric that has gone.
  if (after.failed > 0 && after.failed < after.requests) {
    causes.unshift(
      `${after.failed} of ${after.requests} requests failed, against ${before.failed} of ${before.requests} in the baseline.`,
    )
  }
  if (before.machine !== after.machine && before.machine && after.machine) {
    causes.push(`CPU figures are not compared: the baseline is from ${before.machine}, and this is ${after.machine}.`)
  }
  if (isTradeOff) causes.push('This is a trade-off: the score and the lag behind the model moved opposite ways.')
  return causes
}

/** These change a real model's times, and not the stand-in's. */
export function changesOfModelCalls(before: ModelCalls | undefined, after: ModelCalls | undefined): string[] {
  if (!before || !after) return []
  const titles = { models: 'model', reasoning_efforts: 'reasoning effort', count: 'number of model calls' } as const
  return (['models', 'reasoning_efforts', 'count'] as const).flatMap((key) => {
    const [was, now] = [before, after].map((side) => [side[key]].flat().join(' and ') || 'none')
    return was === now ? [] : [`The ${titles[key]} changed from ${was} to ${now}.`]
  })
}

/** How sure the verdict is. Undefined where nothing was compared. */
export function certaintyOf(verdict: Verdict): string | undefined {
  const { outcome, before, after, checks, failures, isIdentical } = verdict
  const isForFaultsAlone =
    outcome === 'regressed' && decidingChecks(verdict).length === 0 && failures?.status !== 'worse'
  if (checks.length === 0 || isForFaultsAlone) return undefined
  if (isIdentical) return 'The data is identical.'
  if (after.kind === 'exact') {
    return outcome === 'pass' ? undefined : 'This run repeats to the digit, so the change is not noise.'
  }

  const pairing = checks.some(({ isPaired }) => isPaired) ? ', compared request with request' : ''
  const basis = `${plural(after.requests, 'request')} against ${before.requests}${pairing}`
  const deciding = decidingChecks(verdict)
  if (outcome === 'regressed') {
    const p = Math.min(...deciding.map((check) => check.p ?? Infinity))
    if (p === Infinity && deciding.some(({ stat }) => stat === 'best')) {
      return `Even the quickest request is slower, so a busy machine is not the cause (${basis}).`
    }
    if (p === Infinity) {
      return canFailByChance(after)
        ? `That is more than chance (${basis}).`
        : `The stand-in model never fails or loses text, so even one such case counts (${basis}).`
    }
    const runs = Math.min(1e6, 10 ** Math.floor(-Math.log10(p)))
    return `Chance alone would do that less than once in ${plural(runs, 'run')} (${basis}).`
  }
  if (outcome === 'inconclusive') {
    const doubts = deciding.map((check) => `a ${100 * LARGE_LOSS}% loss in the ${titleOf(check)}`)
    if (failures?.status === 'unsure') {
      doubts.unshift(`a rise of ${100 * LARGE_FAILURE_RISE} points in the share that fails`)
    }
    return `${basis} neither show nor rule out ${doubts.join(', or ')}.`
  }
  // The rule of three: n clean requests rule out a rate of 3 in n.
  const rarestPercent = Math.min(100, Math.ceil(300 / after.requests))
  return `A large loss is ruled out (${basis}). A fault that hits under ${rarestPercent}% of requests could still be missed.`
}

/** What to do about a red verdict. */
export function adviceOf({ outcome, checks, reasons, after }: Verdict): string | undefined {
  if (outcome === 'regressed') {
    return 'Next: find the cause in your change. If you want it so, make this run the baseline.'
  }
  if (outcome === 'not_comparable') {
    const isUpgrade = reasons.some(({ code }) => code === 'profile_changed')
    return isUpgrade
      ? 'Next: check the figures, and make this run the baseline.'
      : 'Next: measure as the baseline did. If the change is meant, make this run the baseline.'
  }
  if (outcome !== 'inconclusive') return undefined
  if (checks.length === 0) return 'Next: measure again on a quieter machine, or with less load.'
  const needed = Math.max(0, ...checks.map(({ requestsNeeded = 0 }) => requestsNeeded)) || 4 * after.requests
  return `Next: look at the worst requests, or take about ${plural(needed, 'request')} on each side (the option "requests").`
}
