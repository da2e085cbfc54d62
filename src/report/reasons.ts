import { missedThresholds, type Thresholds } from '../gate/thresholds.ts'
import type { Reason } from '../gate/verdict.ts'
import type { Result } from '../generated/results.ts'
import { catalogue } from '../metrics/catalogue.ts'
import { listSituations } from './findings.ts'
import { formatValue } from './format.ts'

/** A reason of the gate as a sentence. */
export function describeReason(reason: Reason): string {
  switch (reason.code) {
    case 'no_requests':
      return 'There were no requests.'
    case 'requests_failed': {
      const advice = reason.canBeAccepted
        ? ' If that is normal for this traffic, update the baseline to accept it.'
        : ''
      return `${reason.failed} of ${reason.requests} requests failed.${advice}`
    }
    case 'untrusted':
      return describeUntrusted(reason.why)
    case 'nothing_shown':
      return 'No reply shows text or calls a tool. If the model runs out of tokens while it reasons, raise --max-tokens (maxTokens).'
    case 'metric_null':
      return `${reason.metric} is null${reason.why ? `: ${reason.why}` : ''}.`
    case 'metric_lost':
      return `${reason.metric} is in the baseline, but is now null.`
    case 'metric_not_in_baseline':
      return `The baseline has no ${reason.metric} to compare with.`
    case 'call_hidden':
      return `The user no longer gets the text of model call ${reason.call} of ${reason.calls}. Check which call's stream is passed on.`
    case 'fault':
      return `Fault: ${reason.fault}, in ${listSituations(reason.situations)}.`
    case 'situation_lost':
      return `The baseline played ${listSituations(reason.situations)}, which cannot run now, since ${reason.why.replace(/\.$/, '')}.`
    case 'too_noisy':
      return `Even the quickest requests differ too much in ${reason.metric} to show a loss later. Take more requests, or use a quieter machine.`
    case 'nothing_gated':
      return 'No metric that the gate checks can be computed.'
    case 'profile_changed':
      return `The score profile changed from ${reason.before} to ${reason.after}, so the scores cannot be compared.`
    case 'setup_changed':
      return `The ${reason.part}'s ${reason.key} changed from ${show(reason.before)} to ${show(reason.after)}.`
    case 'replies_changed': {
      const [was, now] = [reason.before, reason.after].map((value) => formatValue(reason.metric, value))
      const change = `the mean ${catalogue[reason.metric].title} (${reason.metric}) went from ${was} to ${now}`
      return `The replies changed: ${change}. Check that none is cut short, and use the same prompts and length limit.`
    }
    case 'text_share_changed': {
      const { before, after } = reason
      return `The replies changed: ${after.hits} of ${after.count} show text, against ${before.hits} of ${before.count}.`
    }
    case 'baseline_missing':
      return 'The baseline is missing, and CI never writes one.'
    case 'too_many_failed':
      return `${reason.failed} of ${reason.requests} requests failed, and failed.max allows ${reason.allowed}.`
    case 'metric_rare':
      return `Only ${reason.count} of ${reason.requests} requests have a ${reason.metric}. The others may hold only reasoning or tool calls.`
    case 'threshold_missed': {
      const { metric, stat, value, bound, limit } = reason
      return `${metric} ${stat} is ${Number(value.toPrecision(6))}, ${bound === 'min' ? 'below' : 'above'} the ${bound} of ${limit}.`
    }
  }
}

export function describeUntrusted(why: string): string {
  return `The timings are not to be trusted: ${why}.`
}

export function describeFailure(error: string): string {
  return `Why a request failed: ${error}`
}

/**
 * The thresholds that a result misses, a sentence each. Thresholds that could never fail are an error.
 *
 * @example expect(checkThresholds(analyze(records), { spis_r: { min: 60 } })).toEqual([])
 */
export function checkThresholds(result: Result, thresholds: Thresholds): string[] {
  return [...new Set(missedThresholds(result, thresholds).map(describeReason))]
}

function show(value: unknown): string {
  return value === undefined ? 'its default' : JSON.stringify(value)
}
