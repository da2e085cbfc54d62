import { type GroupOptions, Groups } from '../analyze/groups.ts'
import { located, StreamfeelError } from '../common/error.ts'
import { isObject } from '../common/objects.ts'
import type { BaselineDocument } from '../generated/baseline.ts'
import type { ResultsDocument } from '../generated/results.ts'
import { resultsDocument } from '../metrics/document.ts'
import type { Result } from '../generated/results.ts'
import { checkBaselineDocument, checkResultsDocument } from './documents.ts'
import { displayName } from './read.ts'
import { forEachRecord, type OnProgress, readTrace } from './records.ts'

/** Scores a file of records without holding it in memory: one result, or one for each group. */
export async function analyzeFile(
  path: string,
  options: GroupOptions = {},
  onProgress?: OnProgress,
): Promise<Result[]> {
  const groups = new Groups(options)
  const notes = await forEachRecord(path, (record) => groups.add(record), onProgress)
  return resultsOf(groups, path, notes)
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
  let hasRecords = false
  const notes = await readTrace(path, {
    claims(value, line) {
      if (document) throw new StreamfeelError('bad_document', `line ${line}: there is more after the results document`)
      if (hasRecords || !isObject(value)) return false
      if ('results' in value) document = checkResultsDocument(value)
      else if ('baselines' in value) document = checkBaselineDocument(value)
      return document !== undefined
    },
    onRecord(record) {
      hasRecords = true
      groups.add(record)
    },
    onProgress,
  })
  return document ?? resultsDocument(resultsOf(groups, path, notes))
}

function resultsOf(groups: Groups, path: string, notes: string[]): Result[] {
  try {
    return groups.results(displayName(path), notes)
  } catch (error) {
    throw located(error, displayName(path))
  }
}
