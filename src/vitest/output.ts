import { relative } from 'node:path'
import { isGreen } from '../gate/verdict.ts'
import { markdown, plain, plainLines } from '../report/escape.ts'
import { summaryOf } from '../report/explain.ts'
import { tablesOf } from '../report/verdict-tables.ts'
import { headline, OUTCOME_WORDS } from '../report/verdict-words.ts'
import { plural } from '../report/format.ts'
import { resultsTable } from '../report/results-table.ts'
import { markdownTable, type Table, textTable } from '../report/table.ts'
import type { StreamRun } from './protocol.ts'
import type { BaselineUpkeep } from './upkeep.ts'

/** The runs as the terminal shows them: a table for each file. */
export function terminalOutput(runs: readonly StreamRun[], upkeep: BaselineUpkeep, root: string): string {
  const tables = byFile(runs).map(([file, table]) => ` streamfeel  ${plain(file)}\n${textTable(table, ' ')}\n`)
  const lines = remarks(runs, upkeep, root).map((line) => plainLines(line, ' '))
  return ['', ...tables, ...(runs.length > 0 ? [' Means; times in ms; scores from 0 to 100.'] : []), ...lines, ''].join(
    '\n',
  )
}

/** The same for GitHub's step summary, with what failed first. */
export function markdownOutput(runs: readonly StreamRun[], upkeep: BaselineUpkeep, root: string): string {
  const failures = runs.flatMap((run) => {
    const { action, verdict } = run
    if (action !== 'compare' || !verdict || isGreen(verdict)) return []
    const title = `**${markdown(headline(verdict, titleOf(run)))}**`
    return [title, ...summaryOf(verdict).map(markdown), ...tablesOf(verdict).map(markdownTable)]
  })
  const tables = byFile(runs).flatMap(([file, table]) => [`### ${markdown(file)}`, markdownTable(table)])
  return `\n${['## streamfeel', ...failures, ...tables, ...remarks(runs, upkeep, root).flatMap((remark) => remark.split('\n').map(markdown))].join('\n\n')}\n`
}

function byFile(runs: readonly StreamRun[]): [string, Table][] {
  const groups = Map.groupBy(
    runs,
    ({ result: { origin } }) => (origin?.project ? `[${origin.project}] ` : '') + origin?.file,
  )
  return [...groups].map(([file, own]) => [
    file,
    resultsTable(
      own.map((run) => ({
        title: titleOf(run),
        result: run.result,
        before: run.verdict?.before,
        status: statusOf(run),
      })),
    ),
  ])
}

function titleOf({ result }: StreamRun): string {
  return `${result.origin?.test} > ${result.name}`
}

function statusOf({ action, verdict, failure, hasThresholds, hasTestPassed }: StreamRun): string {
  if (action === 'compare' && verdict && !isGreen(verdict)) return OUTCOME_WORDS[verdict.outcome].toUpperCase()
  if (failure !== undefined) return 'FAILED'
  if (action === 'write') return !hasTestPassed ? 'not stored' : verdict ? 'updated' : 'new'
  return verdict?.outcome ?? (hasThresholds ? 'pass' : 'not gated')
}

function remarks(runs: readonly StreamRun[], upkeep: BaselineUpkeep, root: string): string[] {
  const green = runs.filter(({ action, verdict }) => action === 'compare' && verdict && isGreen(verdict))
  const improved = green.filter(({ verdict }) => verdict?.outcome === 'improved').length
  const counts = (['written', 'updated', 'removed'] as const).filter((what) => upkeep[what] > 0)
  const noted = runs.flatMap((run) =>
    [
      ...(run.result.diagnosis ? [run.result.diagnosis] : []),
      ...(run.result.notes ?? []),
      ...(run.verdict?.after.kind === 'measured' && run.action === 'compare' && isGreen(run.verdict)
        ? summaryOf(run.verdict)
        : []),
    ].map((note) => ({
      note,
      run,
    })),
  )
  return [
    ...[...Map.groupBy(noted, ({ note }) => note)].map(
      ([note, [{ run }, ...others]]) =>
        `${titleOf(run)}${others.length > 0 ? ` and ${others.length} more` : ''}: ${note}`,
    ),
    ...(improved > 0 ? [`${plural(improved, 'result')} improved. Run with -u to keep the gain in the baseline.`] : []),
    ...(counts.length > 0
      ? [`Baselines: ${counts.map((what) => `${upkeep[what]} ${what}`).join(', ')}. Commit them.`]
      : []),
    ...upkeep.obsolete.map(
      ({ path, title }) =>
        `Baseline obsolete: ${title ? `${title} in ` : ''}${relative(root, path)}. Nothing is gated on it now, so CI fails. Bring its test back, or run with -u to remove it.`,
    ),
  ]
}
