import { messageOf, StreamfeelError } from '../common/error.ts'
import { recordsIn } from '../import/records.ts'
import { displayName } from '../io/read.ts'
import { filesAt, forEachSlice, noRecords } from '../io/records.ts'
import { parseJson } from '../record/json.ts'
import type { JsonSlice } from '../record/split-json.ts'
import { plain } from '../report/escape.ts'
import { plural } from '../report/format.ts'
import { withProgress } from './progress.ts'

const MAX_SHOWN = 20

export async function validateCommand(paths: string[]): Promise<void> {
  for (const path of paths.flatMap(filesAt)) if (!(await isValid(path))) process.exitCode = 1
}

/** Goes on after a bad record, so that one run shows them all. */
async function isValid(path: string): Promise<boolean> {
  const name = displayName(path)
  let valid = 0
  let invalid = 0
  const report = (error: unknown, prefix = ''): void => {
    if (!(error instanceof StreamfeelError) || error.code === 'unreadable') throw error
    if (++invalid <= MAX_SHOWN) console.error(plain(prefix + messageOf(error)))
  }
  const take = ({ text, line }: JsonSlice): void => {
    try {
      for (const _ of recordsIn(parseJson(text, line), line)) valid++
    } catch (error) {
      report(error, `${name}: `)
    }
  }
  await withProgress('Validating', (update) => forEachSlice(path, take, update)).catch(report)
  if (valid + invalid === 0) report(noRecords(path))
  const cutNote = invalid > MAX_SHOWN ? ` (the first ${MAX_SHOWN} are shown)` : ''
  const faults = invalid > 0 ? `, ${plural(invalid, 'fault')}${cutNote}` : ''
  console.log(plain(`${name}: ${plural(valid, 'valid record')}${faults}`))
  return invalid === 0
}
