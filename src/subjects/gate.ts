import { resolve } from 'node:path'
import { badOption } from '../common/error.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import { baselineKey, toBaseline } from '../gate/baseline.ts'
import { decide, type Mode } from '../gate/decide.ts'
import type { Tolerances } from '../gate/tolerances.ts'
import { assertValidThresholds, type Thresholds } from '../gate/thresholds.ts'
import type { Verdict } from '../gate/verdict.ts'
import type { Result } from '../generated/results.ts'
import { readBaselines, updateBaselines } from '../io/baselines.ts'
import { assertWritable } from '../io/write.ts'
import type { PolicyInput } from '../policy/presets.ts'
import { explainDecision, explainFaults, explainMisses } from '../report/explain.ts'
import { checkThresholds, describeReason } from '../report/reasons.ts'
import type { Scenario } from '../simulate/scenario.ts'
import { whileMeasuring } from '../virtual-time/world.ts'
import { toSubject } from './policy.ts'
import { measureUntilDecided, type Subject } from './subject.ts'

/** What `gate()` checks a subject against. Give `baselineFile`, `thresholds` or both. */
export interface GateOptions<Options = Scenario> {
  /** A JSON file to commit. The first local run writes it, and with `CI` set a missing baseline is red. */
  baselineFile?: string
  /** Stores this run as the baseline, as `-u` does. Default false. */
  update?: boolean
  /** Fixed limits, such as `{ ttrc_ms: { p95: { max: 600 } } }`. */
  thresholds?: Thresholds
  /** Changes to how the baseline is compared, such as `{ spis_r: { tolerancePercent: 2 } }`. */
  tolerances?: Tolerances
  /** The subject's own options for this run: what `stream()` takes as its third argument. */
  scenario?: Options
  /** Stops the measurement, and all that it started. */
  signal?: AbortSignal
}

/** What a gate found. */
export interface GateReport {
  result: Result
  /** Absent when there was no baseline to compare with. */
  verdict?: Verdict
  /** Why it is red apart from the verdict, as when a threshold is missed. */
  failure?: string
  /** This run was stored as the baseline. */
  isWritten: boolean
}

/** A red gate. Its message is the whole explanation. */
export class GateError extends Error {
  override readonly name = 'GateError'
  /** Not enumerable, so that a test runner prints the explanation and not all the figures. */
  declare readonly report: GateReport

  constructor(message: string, report: GateReport) {
    super(message)
    Object.defineProperty(this, 'report', { value: report })
  }
}

const OPTION_KEYS = keysOf<GateOptions>({
  baselineFile: true,
  update: true,
  thresholds: true,
  tolerances: true,
  scenario: true,
  signal: true,
})

/**
 * Gates any subject, under any test runner or none. It throws a `GateError` when the gate is red.
 *
 * @example await gate('chat', route(POST), { baselineFile: 'chat.baseline.json', update: process.env.UPDATE === '1' })
 */
export function gate<Options = Scenario>(
  name: string,
  subject: PolicyInput | Subject<Options>,
  options: GateOptions<NoInfer<Options>>,
): Promise<GateReport> {
  return runGate(name, subject, options, 'run it with { update: true }')
}

/** `updateCommand` is what the messages tell the user to do, to accept a change. */
export async function runGate(
  name: string,
  input: PolicyInput | Subject<unknown>,
  options: GateOptions<unknown> = {},
  updateCommand: string,
): Promise<GateReport> {
  assertKnownKeys('gate option', options, OPTION_KEYS)
  const { baselineFile, thresholds, tolerances, scenario, signal = new AbortController().signal } = options
  if (typeof name !== 'string' || !name) throw badOption('gate() takes a name first')
  if (baselineFile === undefined && thresholds === undefined) {
    throw badOption('give a baseline file or thresholds, or the gate could never fail')
  }
  if (thresholds !== undefined) assertValidThresholds(thresholds)

  const path = baselineFile === undefined ? undefined : resolve(baselineFile)
  const mode = path === undefined ? 'ci' : modeOf(options)
  const key = baselineKey({ test: '', name })
  const stored = path === undefined ? undefined : readBaselines(path).byKey.get(key)
  if (path !== undefined && (mode === 'update' || (mode === 'local' && !stored))) assertWritable(path)
  const state = { stored, mode, tolerances }
  const context = { root: process.cwd(), signal }
  const { result, replay } = await whileMeasuring(() =>
    measureUntilDecided(name, toSubject(input), scenario, context, state),
  )

  const commands = { replay, update: updateCommand }
  const misses = thresholds ? checkThresholds(result, thresholds) : []
  const decision = path === undefined ? undefined : decide(result, state)
  const report = { result, verdict: decision?.action === 'compare' ? decision.verdict : undefined, isWritten: false }
  const unaccepted = decision ? undefined : explainFaults(result, undefined, commands)
  const faults = [
    ...(unaccepted ? [unaccepted] : []),
    ...(misses.length > 0 ? [explainMisses(result, misses, commands)] : []),
    ...(decision && !decision.isGreen ? [explainDecision(result, decision, commands)] : []),
  ]
  if (faults.length > 0) {
    throw new GateError(faults.join('\n\n'), {
      ...report,
      failure:
        [...misses, ...(decision?.reasons ?? []).map(describeReason)].join('\n') || (unaccepted && 'It has faults.'),
    })
  }
  if (path === undefined || decision?.action !== 'write') return report

  updateBaselines(path, (file) => ({ ...file, byKey: new Map(file.byKey).set(key, toBaseline(result)) }))
  return { ...report, isWritten: true }
}

function modeOf({ update }: GateOptions<unknown>): Mode {
  if (update) return 'update'
  return ['', '0', 'false'].includes(process.env.CI ?? '') ? 'local' : 'ci'
}
