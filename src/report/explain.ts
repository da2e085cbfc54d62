import type { Decision } from '../gate/decide.ts'
import type { Verdict } from '../gate/verdict.ts'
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
export function summaryOf(verdict: Verdict): string[] {
  return [...causesOf(verdict), describeTimeSpent(verdict), certaintyOf(verdict)].filter((line) => line !== undefined)
}

/**
 * A verdict for a terminal: what moved, how sure that is, and what to do next. `result` adds its errors and diagnosis.
 */
export function explain(verdict: Verdict, result?: Result, name?: string): string {
  const explained = new Set(decidingChecks(verdict).map(({ metric }) => metric))
  return joined([
    plain(headline(verdict, name)),
    paragraph(summaryOf(verdict)),
    ...tablesOf(verdict).map((table) => textTable(table, INDENT)),
    paragraph([...explained].map((metric) => `${metric}: ${catalogue[metric].meaning}`)),
    ...(result ? remarksOf(result) : []),
    paragraph([adviceOf(verdict)]),
  ])
}

function remarksOf({ errors = [], notes = [], diagnosis }: Result): string[] {
  return [diagnosis, ...errors.map(describeFailure), ...notes].map((remark) => paragraph([remark]))
}

/** Why a result is red against its baseline, or could not become one. */
export function explainDecision(result: Result, decision: Decision, { replay, update }: Commands): string {
  const { action, verdict, reasons, updateWouldStore } = decision
  const isMissing = reasons.some(({ code }) => code === 'baseline_missing')
  const commands = paragraph([
    replay && !isMissing && `Replay: ${replay}`,
    update && updateWouldStore && `${isMissing ? 'Write it on your machine, and commit it' : 'Accept'}: ${update}`,
  ])
  if (action === 'compare' && verdict) return `${explain(verdict, result)}\n${commands}`.trimEnd()
  const title = `${plain(result.name)}: ${isMissing ? 'no baseline' : 'cannot become a baseline'}.`
  return joined([title, paragraph(reasons.map(describeReason)), ...remarksOf(result), commands])
}

export function explainMisses(result: Result, misses: readonly string[], { replay }: Commands): string {
  const title = `${plain(result.name)}: thresholds missed.`
  return joined([title, paragraph(misses), ...remarksOf(result), paragraph([replay && `Replay: ${replay}`])])
}
