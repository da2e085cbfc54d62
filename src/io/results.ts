import { type GroupOptions, Groups } from '../analyze/groups.ts'
import { located, StreamfeelError } from '../error.ts'
import { validate } from '../generated/results-validator.ts'
import type { ResultsDocument } from '../generated/results.ts'
import { recordsIn } from '../import/records.ts'
import { resultsDocument } from '../metrics/document.ts'
import type { Result } from '../metrics/tally.ts'
import { checkSchema, isObject } from '../record/check-schema.ts'
import { parseJson } from '../record/json.ts'
import type { JsonSlice } from '../record/split-json.ts'
import { displayName } from './files.ts'
import { forEachRecord, forEachSlice, noRecords, type OnProgress } from './records.ts'

/** Scores a file of records without holding it in memory: one result, or one for each group. */
export async function analyzeFile(
  path: string,
  options: GroupOptions = {},
  onProgress?: OnProgress,
): Promise<Result[]> {
  const groups = new Groups(options)
  await forEachRecord(path, (record) => groups.add(record), onProgress)
  return resultsOf(groups, path)
}

/** Reads a results document. A file of records is scored first. */
export async function readResults(
  path: string,
  options: GroupOptions = {},
  onProgress?: OnProgress,
): Promise<ResultsDocument> {
  const groups = new Groups(options)
  let document: ResultsDocument | undefined
  let count = 0
  const take = ({ text, line }: JsonSlice): void => {
    const value = parseJson(text, line)
    if (document) throw new StreamfeelError('bad_document', `line ${line}: there is more after the results document`)
    if (count === 0 && isObject(value) && 'results' in value)
      document = checkSchema(validate, value, 'bad_document', 'document')
    else {
      for (const record of recordsIn(value, line)) {
        count++
        groups.add(record)
      }
    }
  }
  await forEachSlice(path, take, onProgress)
  if (!document && count === 0) throw noRecords(path)
  return document ?? resultsDocument(resultsOf(groups, path))
}

function resultsOf(groups: Groups, path: string): Result[] {
  try {
    return groups.results(displayName(path))
  } catch (error) {
    throw located(error, displayName(path))
  }
}
