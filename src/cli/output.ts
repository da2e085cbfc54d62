import { resultsDocument } from '../metrics/document.ts'
import type { Result } from '../generated/results.ts'
import { exportFormats, exportResults } from '../report/export/formats.ts'
import { assertKnown } from '../common/unknown-name.ts'

export interface OutputFlags {
  json?: boolean
  format?: string
}

export function formatOf({ json, format }: OutputFlags): string | undefined {
  if (format !== undefined) assertKnown('format', format, exportFormats)
  return json ? 'json' : format
}

export function printResults(results: Result[], flags: OutputFlags, asText: (results: Result[]) => string): void {
  const format = formatOf(flags)
  console.log(format === undefined ? asText(results) : exportResults(resultsDocument(results), format))
}
