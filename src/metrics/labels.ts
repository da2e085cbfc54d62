import type { Origin, Result, SubjectInfo } from '../generated/results.ts'

/** The typed fields of a result as flat text, for tables and exports. No logic reads these. */
export function labelsOf(
  result: Pick<Result, 'subject' | 'conditions' | 'load' | 'group' | 'origin'>,
): Record<string, string> {
  const { type: _, ...subject } = result.subject
  const { concurrency, rate } = result.load ?? {}
  const fields = { ...result.conditions, ...subject, concurrency, rate, ...result.group, ...result.origin }
  return Object.fromEntries(Object.entries(fields).flatMap(([key, value]) => (value ? [[key, String(value)]] : [])))
}

/** The result as it was measured in this Vitest test. */
export function withOrigin(result: Result, origin: Origin): Result {
  return { ...result, origin, labels: labelsOf({ ...result, origin }) }
}

/** A result's name, with the Vitest project, file and test that it came from. */
export function fullName({ name, origin }: Pick<Result, 'name' | 'origin'>): string {
  return [origin?.project, origin?.file, origin?.test, name].filter(Boolean).join(' > ')
}

/** The flush policies that were under test. Empty for measured requests. */
export function policyOf({ policy, client_policy }: SubjectInfo): string {
  return [policy, client_policy].filter(Boolean).join(' then ')
}
