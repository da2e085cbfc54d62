// Checks stored results and baselines, and fills in the fields that earlier releases did not write.
import { StreamfeelError } from '../common/error.ts'
import { baselineKey } from '../gate/baseline.ts'
import { validate as validateBaselines } from '../generated/baseline-validator.ts'
import type { Baseline, BaselineDocument } from '../generated/baseline.ts'
import { validate as validateResults } from '../generated/results-validator.ts'
import type { Result, ResultsDocument, SubjectInfo } from '../generated/results.ts'
import { loadFromLabels } from '../import/records.ts'
import { byMetric } from '../metrics/catalogue.ts'
import { checkSchema } from '../record/check-schema.ts'

export function checkResultsDocument(value: unknown): ResultsDocument {
  const document = checkSchema(validateResults, value, 'bad_document', 'document')
  return { ...document, results: document.results.map(upgradeResult) }
}

export function checkBaselineDocument(value: unknown): BaselineDocument {
  const document = checkSchema(validateBaselines, value, 'bad_document', 'file')
  const keys = new Set<string>()
  for (const key of document.baselines.map(baselineKey)) {
    if (keys.has(key)) throw new StreamfeelError('bad_document', `two baselines have the test and name ${key}`)
    keys.add(key)
  }
  return { ...document, baselines: document.baselines.map(upgradeBaseline) }
}

/** Release 0.1.0 kept these facts only as labels. */
function upgradeResult(stored: Result): Result {
  const result = { ...stored, metrics: { ...byMetric(() => null), ...stored.metrics } }
  if (stored.subject !== undefined) return result
  const { policy, client_policy, dialect, model, workload, engine, network, screen, project, file, test } =
    stored.labels
  const type = subjectTypeOf(stored.kind, [policy, client_policy], dialect)
  const { concurrency: _concurrency, rate: _rate, arrivals: _arrivals, ...scenario } = stored.scenario ?? {}
  return {
    ...result,
    subject: { type, policy, client_policy, dialect, model },
    scenario,
    conditions: stored.kind === 'exact' ? { workload, engine, network, screen } : undefined,
    origin: test === undefined ? undefined : { project, file, test },
    load: loadFromLabels(stored.labels),
    is_winner: stored.labels.tune === 'winner' || undefined,
  }
}

function upgradeBaseline(stored: Baseline): Baseline {
  return { ...stored, subject: stored.subject ?? subjectTypeOf(stored.kind, stored.policy?.split(' then ') ?? []) }
}

function subjectTypeOf(kind: Result['kind'], policies: readonly string[], dialect?: string): SubjectInfo['type'] {
  if (kind === 'exact') return policies.includes('transform') ? 'transform' : 'policy'
  return dialect === undefined ? 'recording' : 'endpoint'
}
