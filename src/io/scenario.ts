import { dirname, resolve } from 'node:path'
import { validate } from '../generated/scenario-validator.ts'
import type { ScenarioDocument } from '../generated/scenario.ts'
import { checkSchema } from '../record/check-schema.ts'
import type { Scenario } from '../simulate/scenario.ts'
import { readDocument, STDIN } from './read.ts'
import { readRecords } from './records.ts'

/** The scenario with its trace read, if that is a path. A relative one starts from `directory`. */
export async function loadScenario<T extends Scenario>(scenario: T, directory?: string): Promise<T> {
  const path = scenario.trace
  if (typeof path !== 'string') return scenario
  return { ...scenario, trace: await readRecords(directory && path !== STDIN ? resolve(directory, path) : path) }
}

export function checkScenario(value: unknown): ScenarioDocument {
  return checkSchema(validate, value, 'bad_option', 'scenario')
}

/** A trace that the file names is relative to the file. */
export function readScenario(path: string): ScenarioDocument {
  const scenario = readDocument(path, checkScenario)
  return scenario.trace === undefined ? scenario : { ...scenario, trace: resolve(dirname(path), scenario.trace) }
}
