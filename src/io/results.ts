import { type GroupOptions, Groups } from '../analyze/groups.ts'
import { located, StreamfeelError } from '../common/error.ts'
import { checkBaselines } from '../gate/baseline.ts'
import type { BaselineDocument } from '../generated/baseline.ts'
import { validate } from '../generated/results-validator.ts'
import type { ResultsDocument } from '../generated/results.ts'
import { recordsIn } from '../import/records.ts'
import { resultsDocument } from '../metrics/document.ts'
import type { Result } from '../metrics/tally.ts'
import { checkSchema, isObject } from '../record/check-schema.ts'
import { parseJson } from '../record/json.ts'
import type { JsonSlice } from '../record/split-json.ts'
import { displayName } from './read.ts'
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
  options?: GroupOptions,
  onProgress?: OnProgress,
): Promise<ResultsDocument> {
  const document = await readBase(path, options, onProgress)
  if ('results' in document) return document
  throw new StreamfeelError(
    'bad_document',
    `${displayName(path)}: it holds baselines, which can only be compared against`,
  )
}

/** Like `readResults`, but takes a baseline file too. */
export async function readBase(
  path: string,
  options: GroupOptions = {},
  onProgress?: OnProgress,
): Promise<ResultsDocument | BaselineDocument> {
  const groups = new Groups(options)
  let document: ResultsDocument | BaselineDocument | undefined
  let count = 0
  const take = ({ text, line }: JsonSlice): void => {
    const value = parseJson(text, line)
    if (document) throw new StreamfeelError('bad_document', `line ${line}: there is more after the results document`)
    if (count === 0 && isObject(value) && 'results' in value)
      document = checkSchema(validate, value, 'bad_document', 'document')
    else if (count === 0 && isObject(value) && 'baselines' in value)
      document = { version: 1, baselines: [...checkBaselines(value).values()] }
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
