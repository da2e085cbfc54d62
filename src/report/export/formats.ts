import { fullName } from '../../metrics/labels.ts'
import type { ResultsDocument } from '../../generated/results.ts'
import { assertKnown } from '../../common/unknown-name.ts'
import { resultsTable } from '../results-table.ts'
import { markdownTable } from '../table.ts'
import { csv } from './csv.ts'
import { bencher, githubAction } from './trackers.ts'

const exporters: Record<string, (document: ResultsDocument) => string> = {
  json: (document) => JSON.stringify(document, null, 2),
  csv,
  markdown: ({ results }) =>
    markdownTable(resultsTable(results.map((result) => ({ title: fullName(result), result })))),
  bencher,
  'github-bigger': (document) => githubAction(document, 'higher'),
  'github-smaller': (document) => githubAction(document, 'lower'),
}

/** The formats that `exportResults` and `--format` take. */
export const exportFormats: readonly string[] = Object.keys(exporters)

/** The document in one of `exportFormats`. */
export function exportResults(document: ResultsDocument, format: string): string {
  assertKnown('format', format, exportFormats)
  return exporters[format](document)
}
