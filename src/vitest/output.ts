import { relative } from 'node:path'
import { isGreen, type Verdict } from '../gate/verdict.ts'
import { markdown, plain, plainLines } from '../report/escape.ts'
import { situationsOf } from '../gate/faults.ts'
import { describeFinding, findingsOf, summaryOfChecks } from '../report/findings.ts'
import { isRed } from '../report/html/data.ts'
import { summaryOf } from '../report/explain.ts'
import { tablesOf } from '../report/verdict-tables.ts'
import { changesOfModelCalls, headline, OUTCOME_WORDS } from '../report/verdict-words.ts'
import { mergeRemarks, plural } from '../report/format.ts'
import { resultsTable, type Row } from '../report/results-table.ts'
import { markdownTable, type Table, textTable } from '../report/table.ts'
import type { StreamRun } from './protocol.ts'
import type { BaselineUpkeep } from './upkeep.ts'

/** The runs as the terminal shows them: a table for each file. */
export function terminalOutput(runs: readonly StreamRun[], upkeep: BaselineUpkeep, root: string): string {
  const tables = byFile(runs).map(([file, table]) => ` streamfeel  ${plain(file)}\n${textTable(table, ' ')}\n`)
  const lines = remarks(runs, upkeep, root).map((line) => plainLines(line, ' '))
  const legend = runs.length > 0 ? [' Means; times in ms; scores from 0 to 100.'] : []
  return ['', ...tables, ...legend, ...lines, ''].join('\n')
}

/** The same for GitHub's step summary, with what failed first. */
export function markdownOutput(runs: readonly StreamRun[], upkeep: BaselineUpkeep, root: string): string {
  const failures = runs.flatMap((run) => {
    const { action, verdict, result, failure } = run
    const findings = findingsOf(result, verdict?.before).flatMap((finding) => describeFinding(finding).map(markdown))
    if (failure !== undefined && findings.length > 0) return [`**${markdown(titleOf(run))}: faults**`, ...findings]
    if (action !== 'compare' || !verdict || isGreen(verdict)) return []
    const title = `**${markdown(headline(verdict, titleOf(run)))}**`
    return [title, ...findings, ...summaryOf(verdict, true).map(markdown), ...tablesOf(verdict).map(markdownTable)]
  })
  const tables = byFile(runs).flatMap(([file, table]) => [`### ${markdown(file)}`, markdownTable(table)])
  const lines = remarks(runs, upkeep, root).flatMap((remark) => remark.split('\n'))
  const blocks = ['## streamfeel', ...failures, ...tables, ...lines.map(markdown)]
  return `\n${blocks.join('\n\n')}\n`
}

function byFile(runs: readonly StreamRun[]): [string, Table][] {
  const fileOf = ({ result: { origin } }: StreamRun): string =>
    origin?.project ? `[${origin.project}] ${origin.file}` : `${origin?.file}`
  return Array.from(Map.groupBy(runs, fileOf), ([file, own]) => [file, resultsTable(own.map(rowOf))])
}

function rowOf(run: StreamRun): Row {
  return { title: titleOf(run), result: run.result, before: run.verdict?.before, status: statusOf(run) }
}

function titleOf({ result }: StreamRun): string {
  return `${result.origin?.test} > ${result.name}`
}

function statusOf({ action, verdict, failure, hasThresholds, hasTestPassed }: StreamRun): string {
  if (action === 'compare' && verdict && !isGreen(verdict)) return OUTCOME_WORDS[verdict.outcome].toUpperCase()
  if (failure !== undefined) return 'FAILED'
  if (action === 'write' && !hasTestPassed) return 'not stored'
  if (action === 'write') return verdict ? 'updated' : 'new'
  return verdict?.outcome ?? (hasThresholds ? 'pass' : 'not gated')
}

function remarks(runs: readonly StreamRun[], upkeep: BaselineUpkeep, root: string): string[] {
  const lines = mergeRemarks(runs.flatMap((run) => notesOn(run).map((text) => ({ text, name: titleOf(run) }))))
  const improved = runs.filter(({ action, verdict }) => action === 'compare' && verdict?.outcome === 'improved').length
  if (improved > 0) lines.push(`${plural(improved, 'result')} improved. Run with -u to keep the gain in the baseline.`)

  const changes = (['written', 'updated', 'removed'] as const).filter((what) => upkeep[what] > 0)
  if (changes.length > 0) {
    lines.push(`Baselines: ${changes.map((what) => `${upkeep[what]} ${what}`).join(', ')}. Commit them.`)
  }
  for (const { path, title } of upkeep.obsolete) {
    const place = title ? `${title} in ${relative(root, path)}` : relative(root, path)
    lines.push(
      `Baseline obsolete: ${place}. Nothing is gated on it now, so CI fails. Bring its test back, or run with -u to remove it.`,
    )
  }
  return lines
}

function notesOn(run: StreamRun): string[] {
  const { result, action, verdict } = run
  const { diagnosis, notes = [], checks = [] } = result
  const isPass = action === 'compare' && verdict !== undefined && isGreen(verdict)
  const stored = action === 'write' ? situationsOf(checks) : verdict?.before
  // A red test's failure has told of its situations.
  const summary = isRed({ ...run, verdict: action === 'compare' ? verdict : undefined })
    ? undefined
    : summaryOfChecks(result, stored)
  return [diagnosis, ...notes, summary, ...(isPass ? passNotesOn(verdict) : [])].filter((note) => note !== undefined)
}

/** A red verdict is explained by its test's failure. A pass has only this place to say what changed, and how sure it is. */
function passNotesOn(verdict: Verdict): string[] {
  const { before, after } = verdict
  return after.kind === 'measured' ? summaryOf(verdict) : changesOfModelCalls(before.model_calls, after.model_calls)
}
