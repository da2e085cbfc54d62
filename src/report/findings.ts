// The faults that situations found, in words.
import { faultKey, isAccepted } from '../gate/faults.ts'
import type { Baseline } from '../generated/baseline.ts'
import type { FoundFault, Result } from '../generated/results.ts'
import { capitalised, plural } from './format.ts'

const MAX_NAMED_SITUATIONS = 4

/** One fault, with every situation that shows it. */
export interface Finding extends FoundFault {
  situations: string[]
}

/** The faults that the baseline has not accepted, the most harmful first. */
export function findingsOf({ checks = [] }: Result, stored?: Baseline): Finding[] {
  const found = checks.flatMap(({ situation, faults = [] }) =>
    faults.filter((fault) => !isAccepted(situation, faultKey(fault), stored)).map((fault) => ({ situation, fault })),
  )
  const byFault = Map.groupBy(found, ({ fault }) => faultKey(fault))
  return Array.from(byFault.values(), (own) => ({
    ...own[0].fault,
    situations: own.map(({ situation }) => situation),
  })).toSorted((a, b) => a.rank - b.rank)
}

export function listSituations(names: readonly string[]): string {
  const more = names.length > MAX_NAMED_SITUATIONS ? ` and ${names.length - MAX_NAMED_SITUATIONS} more` : ''
  return names.slice(0, MAX_NAMED_SITUATIONS).join(', ') + more
}

/** A title, and then lines. `replay` is the command that ran the gate. */
export function describeFinding(finding: Finding, replay?: string): string[] {
  const { harm, evidence, cure, situations } = finding
  const variable = `STREAMFEEL_SITUATIONS=${situations[0]}`
  return [
    `${capitalised(faultKey(finding))} (${listSituations(situations)}). ${harm}`,
    `Evidence: ${evidence.replace(/(?<![."])$/, '.')}`,
    ...(finding.screenshot ? [`Screenshot: ${finding.screenshot}`] : []),
    `Cure: ${cure}.`,
    `Replay: ${replay ? `${variable} ${replay}` : `run it with ${variable}`}`,
  ]
}

/** How many situations passed, had accepted faults or could not run. Undefined for a subject that plays none. */
export function summaryOfChecks(result: Result, stored?: Pick<Baseline, 'situations'>): string | undefined {
  const { checks = [] } = result
  if (checks.length === 0) return undefined
  const { passed = [], not_run: notRun = [] } = Object.groupBy(checks, ({ status }) => status)
  const accepted = checks.flatMap(({ situation, faults = [] }) =>
    faults.map(faultKey).filter((fault) => isAccepted(situation, fault, stored)),
  )
  const kinds = [...new Set(accepted)]
  const reasons = Array.from(
    Map.groupBy(notRun, ({ why }) => why),
    ([why, own]) => `${listSituations(own.map(({ situation }) => situation))} (${why?.replace(/\.$/, '')})`,
  )
  const acceptedPart = kinds.length > 0 ? ` ${plural(kinds.length, 'accepted fault')}: ${kinds.join('; ')}.` : ''
  const notRunPart = reasons.length > 0 ? ` Not run: ${reasons.join('; ')}.` : ''
  return `${passed.length} of ${plural(checks.length, 'situation')} passed.${acceptedPart}${notRunPart}`
}
