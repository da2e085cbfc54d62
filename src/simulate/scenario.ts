import { badOption } from '../common/error.ts'
import { isObject, withoutUndefined } from '../common/objects.ts'
import { validate } from '../generated/scenario-validator.ts'
import type { ScenarioDocument } from '../generated/scenario.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import type { Result } from '../generated/results.ts'
import { defaultMetricOptions } from '../metrics/definition.ts'
import type { Engine } from '../pipeline/engine-settings.ts'
import { engines } from '../pipeline/engine.ts'
import { ENVELOPE_BYTES, type Link, networks } from '../pipeline/network.ts'
import { type Screen, screens } from '../pipeline/render.ts'
import { type Workload, workloads } from '../pipeline/workload.ts'
import type { Policy } from '../policy/policy.ts'
import { type PolicyInput, resolvePolicy } from '../policy/presets.ts'
import { checkSchema } from '../record/check-schema.ts'
import { type Axis, resolveAxis } from './axis.ts'
import { fingerprint } from '../text/fingerprint.ts'
import { prepareTrace, type Trace } from './trace.ts'

/** The scenario schema, widened to what JSON cannot hold. */
export interface Scenario extends Omit<ScenarioDocument, 'trace' | 'clientPolicy'> {
  /** Recorded requests whose token times replace the engine. A path needs an entry point that reads files. */
  trace?: string | readonly TimingRecord[]
  /** A second policy, which runs after the network. */
  clientPolicy?: PolicyInput
}

const defaults = {
  requests: 200,
  seed: 1,
  envelopeBytes: ENVELOPE_BYTES,
  writeMs: 0.05,
  ...defaultMetricOptions,
  stuckRequests: 32,
  stuckAfterMs: 1000,
}

type Numbers = typeof defaults

/** A scenario, checked and with every number filled in. */
export interface Conditions extends Link, Numbers {
  workload: Workload
  engine: Engine
  screen: Screen
  trace: Trace | undefined
  clientPolicy: Policy | undefined
  /** Whether stored timelines may hold the real text. */
  showsText: boolean
  /** The presets as the command line names them. A trace with text has no workload. */
  names: NonNullable<Result['conditions']>
  /** Leaves out every default, so that new options keep old baselines valid, and the policies, which are compared. */
  identity: Record<string, unknown>
}

const tracesByRecords = new WeakMap<object, { trace: Trace; maxRequests: number | undefined }>()

export function resolveScenario(scenario: Scenario, defaultRequests = defaults.requests): Conditions {
  if (!isObject(scenario)) throw badOption('scenario must be an object')
  const { trace: records, clientPolicy: clientInput, ...rest } = scenario
  const {
    $schema: _,
    includeText = false,
    workload,
    engine,
    network,
    screen,
    ...given
  } = checkSchema(validate, rest, 'bad_option', 'scenario')
  const axes = {
    workload: resolveWorkload(workload),
    engine: resolveAxis(engines, 'batch_1', engine),
    network: resolveAxis(networks, 'broadband', network),
    screen: resolveAxis(screens, 'hz_60', screen),
  }
  if (axes.engine.values.minPromptTokens > axes.engine.values.maxPromptTokens) {
    throw badOption('scenario.engine: minPromptTokens is above maxPromptTokens')
  }
  if (axes.engine.values.arrivalsPerSecond > 0 && axes.engine.values.otherUsers > 0) {
    throw badOption('scenario.engine: give arrivalsPerSecond or otherUsers, not both')
  }
  if (records !== undefined && engine !== undefined) {
    throw badOption('scenario: a trace replaces the engine, so give only one of them')
  }
  const trace = records === undefined ? undefined : traceOf(records, given.requests)
  const clientPolicy = clientInput === undefined ? undefined : resolvePolicy(clientInput)
  // Whole passes over a trace, so that each of its requests weighs the same.
  const pass = trace?.requests.length ?? 1
  const numbers = { ...defaults, requests: Math.ceil(defaultRequests / pass) * pass, ...withoutUndefined(given) }
  const changed = Object.entries(numbers).filter(([key, value]) => value !== Reflect.get(defaults, key))
  return {
    ...numbers,
    workload: axes.workload.values,
    engine: axes.engine.values,
    network: axes.network.values,
    screen: axes.screen.values,
    trace,
    clientPolicy,
    showsText: includeText || !trace?.hasText,
    names: {
      ...(!trace?.hasWords && { workload: axes.workload.label }),
      engine: trace ? 'trace' : axes.engine.label,
      network: axes.network.label,
      ...(axes.screen.identity && { screen: axes.screen.label }),
    },
    identity: withoutUndefined({
      ...Object.fromEntries(Object.entries(axes).map(([key, axis]) => [key, axis.identity])),
      ...(trace?.hasWords && { workload: undefined }),
      trace: trace?.fingerprint,
      ...Object.fromEntries(changed),
    }),
  }
}

function resolveWorkload(input: ScenarioDocument['workload']): Axis<Workload> {
  if (typeof input !== 'object' || !input.replies) return resolveAxis(workloads, 'natural_text', input)
  const { replies, ...others } = input
  if (Object.keys(others).length > 0) throw badOption('scenario.workload: replies takes no other option')
  return { values: { replies }, label: 'replies', identity: { replies: fingerprint(JSON.stringify(replies)) } }
}

function traceOf(records: string | readonly TimingRecord[], maxRequests?: number): Trace {
  if (typeof records !== 'object' || !Array.isArray(records)) {
    const hint = typeof records === 'string' ? ". To read a path, call loadScenario() from 'streamfeel/node' first" : ''
    throw badOption(`scenario.trace must be a list of records${hint}`)
  }
  // A matrix resolves the same records once for each cell. Only a frozen list cannot have changed in between.
  const known = tracesByRecords.get(records)
  const trace = (known?.maxRequests === maxRequests ? known?.trace : undefined) ?? prepareTrace(records, maxRequests)
  if (Object.isFrozen(records)) tracesByRecords.set(records, { trace, maxRequests })
  return trace
}
