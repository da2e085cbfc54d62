import type { ResultsDocument, Result } from '../generated/results.ts'
import { SCORE_PROFILE } from './score.ts'

/** Wraps results in the document that `--json` prints and `compare` reads. */
export function resultsDocument(results: Result[]): ResultsDocument {
  return { version: 1, score_profile: SCORE_PROFILE, results }
}
