import { badOption, StreamfeelError } from '../common/error.ts'
import { compare } from '../gate/compare.ts'
import { assertNotAnInput, writeText } from '../io/write.ts'
import { vanishedLines } from '../report/comparison.ts'
import { plain } from '../report/escape.ts'
import { exportResults } from '../report/export/formats.ts'
import { htmlReport } from '../report/html/report.ts'
import { type CompareFlags, readBaseWith, readResultsWith } from './compare.ts'
import { jsonFlag } from './json-flag.ts'
import { formatOf, type OutputFlags } from './output.ts'

interface Flags extends CompareFlags, OutputFlags {
  html?: string
  baseline?: string
}

export async function reportCommand(path: string, flags: Flags): Promise<void> {
  const { html, baseline } = flags
  const format = formatOf(flags)
  if (html === undefined && (format === undefined || baseline !== undefined)) {
    throw badOption('name the page to write, with --html FILE')
  }
  if (html !== undefined) assertNotAnInput(html, [path, baseline])
  const document = await readResultsWith(path, flags)
  if (document.results.length === 0) throw new StreamfeelError('bad_document', `${path}: it holds no results`)
  if (format !== undefined) console.log(exportResults(document, format))
  if (html === undefined) return
  const comparison =
    baseline === undefined
      ? undefined
      : compare(await readBaseWith(baseline, flags), document, jsonFlag('--tolerances', flags.tolerances))
  const rows = comparison?.pairs ?? document.results.map((result) => ({ result }))
  const faults = comparison ? vanishedLines(comparison) : []
  writeText(html, htmlReport(rows, faults, document.capacity))
  console.error(plain(`Wrote ${html}`))
}
