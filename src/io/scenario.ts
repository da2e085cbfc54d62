import { dirname, resolve } from 'node:path'
import { EvenSample } from '../common/even-sample.ts'
import { validate } from '../generated/scenario-validator.ts'
import type { ScenarioDocument } from '../generated/scenario.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { checkSchema } from '../record/check-schema.ts'
import type { Scenario } from '../simulate/scenario.ts'
import { isReplayable } from '../simulate/trace.ts'
import { readDocument, STDIN } from './read.ts'
import { forEachRecord } from './records.ts'

/**
 * The scenario with its trace read, if that is a path. A relative one starts from `directory`.
 * With `requests`, only the records that will be replayed are kept.
 */
export async function loadScenario<T extends Scenario>(scenario: T, directory?: string): Promise<T> {
  const { trace: path, requests = Infinity } = scenario
  if (typeof path !== 'string') return scenario
  const trace: TimingRecord[] = []
  let replayable = 0
  await forEachRecord(directory && path !== STDIN ? resolve(directory, path) : path, (record) => {
    if (replayable >= requests) return
    trace.push(record)
    if (isReplayable(record)) replayable++
  })
  return { ...scenario, trace }
}

/** From `count` to twice as many records that can be replayed, spread evenly over the file. */
export async function sampleTrace(path: string, count: number): Promise<TimingRecord[]> {
  const sample = new EvenSample<TimingRecord>(2 * count)
  await forEachRecord(path, (record) => isReplayable(record) && sample.offer(() => record))
  return sample.items
}

export function checkScenario(value: unknown): ScenarioDocument {
  return checkSchema(validate, value, 'bad_option', 'scenario')
}

/** A trace that the file names is relative to the file. */
export function readScenario(path: string): ScenarioDocument {
  const scenario = readDocument(path, checkScenario)
  return scenario.trace === undefined ? scenario : { ...scenario, trace: resolve(dirname(path), scenario.trace) }
}
