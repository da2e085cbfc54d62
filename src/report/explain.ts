import type { Decision } from '../gate/decide.ts'
import type { Verdict } from '../gate/verdict.ts'
import type { Baseline } from '../generated/baseline.ts'
import { describeFinding, findingsOf, summaryOfChecks } from './findings.ts'
import { plural } from './format.ts'
import type { Result } from '../generated/results.ts'
import { catalogue } from '../metrics/catalogue.ts'
import { plain, plainLines } from './escape.ts'
import { describeFailure, describeReason } from './reasons.ts'
import { textTable } from './table.ts'
import { describeTimeSpent, tablesOf } from './verdict-tables.ts'
import { adviceOf, causesOf, certaintyOf, decidingChecks, headline } from './verdict-words.ts'

const INDENT = '  '

/** How the interface that ran the gate can repeat the run, and store it as the baseline. */
export interface Commands {
  replay?: string
  update?: string
}

function paragraph(lines: readonly (string | false | undefined)[]): string {
  return lines.flatMap((line) => (line ? [plainLines(line, INDENT)] : [])).join('\n')
}

function joined(blocks: readonly string[]): string {
  return blocks.filter(Boolean).join('\n\n')
}

/** The sentences that follow a verdict's headline. */
export function summaryOf(verdict: Verdict, hasFindings = false): string[] {
  // Findings tell of the faults in full.
  const reasons = verdict.reasons.filter(({ code }) => !hasFindings || code !== 'fault')
  return [...causesOf({ ...verdict, reasons }), describeTimeSpent(verdict), certaintyOf(verdict)].filter(
    (line) => line !== undefined,
  )
}

/**
 * A verdict for a terminal: what moved, how sure that is, and what to do next. `result` adds its errors and diagnosis.
 */
export function explain(verdict: Verdict, result?: Result, name?: string, replay?: string): string {
  const findings = result ? findingsText(result, verdict.before, replay) : []
  const isForFaultsAlone = findings.length > 0 && decidingChecks(verdict).length === 0
  const explained = new Set(decidingChecks(verdict).map(({ metric }) => metric))
  return joined([
    plain(headline(verdict, name)),
    ...findings,
    paragraph(summaryOf(verdict, findings.length > 0)),
    ...(isForFaultsAlone ? [] : tablesOf(verdict)).map((table) => textTable(table, INDENT)),
    paragraph([...explained].map((metric) => `${metric}: ${catalogue[metric].meaning}`)),
    ...(result ? remarksOf(result, verdict.before) : []),
    paragraph([adviceOf(verdict)]),
  ])
}

function findingsText(result: Result, stored: Baseline | undefined, replay: string | undefined): string[] {
  return findingsOf(result, stored).map((finding) => paragraph(describeFinding(finding, replay)))
}

function remarksOf(result: Result, stored?: Baseline): string[] {
  const { errors = [], notes = [], diagnosis } = result
  return [diagnosis, ...errors.map(describeFailure), ...notes, summaryOfChecks(result, stored)].map((remark) =>
    paragraph([remark]),
  )
}

/** Why a result is red against its baseline, or could not become one. */
export function explainDecision(result: Result, decision: Decision, { replay, update }: Commands): string {
  const { action, verdict, reasons, updateWouldStore } = decision
  const isMissing = reasons.some(({ code }) => code === 'baseline_missing')
  const findings = findingsText(result, verdict?.before, replay)
  const commands = paragraph([
    replay && !isMissing && findings.length === 0 && `Replay: ${replay}`,
    update && updateWouldStore && `${isMissing ? 'Write it on your machine, and commit it' : 'Accept'}: ${update}`,
  ])
  if (action === 'compare' && verdict) return `${explain(verdict, result, undefined, replay)}\n${commands}`.trimEnd()
  const others = reasons.filter(({ code }) => code !== 'fault')
  const state = isMissing ? 'no baseline' : 'cannot become a baseline'
  const title = `${plain(result.name)}: ${others.length > 0 ? state : plural(findings.length, 'fault')}.`
  return joined([title, ...findings, paragraph(others.map(describeReason)), ...remarksOf(result), commands])
}

export function explainMisses(result: Result, misses: readonly string[], { replay }: Commands): string {
  const title = `${plain(result.name)}: thresholds missed.`
  return joined([title, paragraph(misses), ...remarksOf(result), paragraph([replay && `Replay: ${replay}`])])
}

/** For a gate that has only thresholds. Undefined when there is no fault beside those that `stored` has accepted. */
export function explainFaults(result: Result, stored: Baseline | undefined, { replay }: Commands): string | undefined {
  const findings = findingsText(result, stored, replay)
  if (findings.length === 0) return undefined
  const advice =
    'To accept a fault, gate against a baseline and update it, or leave its situations out of the option situations.'
  return joined([`${plain(result.name)}: ${plural(findings.length, 'fault')}.`, ...findings, paragraph([advice])])
}
