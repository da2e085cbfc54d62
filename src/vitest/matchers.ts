import type { MatcherState, RunnerTask, RunnerTestCase } from 'vitest'
import { badOption, StreamfeelError } from '../common/error.ts'
import { isObject } from '../common/objects.ts'
import { decide } from '../gate/decide.ts'
import type { Tolerances } from '../gate/tolerances.ts'
import type { Thresholds } from '../gate/thresholds.ts'
import type { Result } from '../generated/results.ts'
import { explainDecision, explainFaults, explainMisses } from '../report/explain.ts'
import { checkThresholds, describeReason } from '../report/reasons.ts'
import { streamCalls } from './fixture.ts'

interface MatcherResult {
  pass: boolean
  message: () => string
}

export function toMeetThresholds(this: MatcherState, received: unknown, thresholds: Thresholds): MatcherResult {
  assertUsable('toMeetThresholds', this, received)
  const call = streamCalls.get(received)
  const misses = checkThresholds(received, thresholds)
  if (call) call.run.hasThresholds = true
  const commands = call?.commands ?? {}
  // An update accepts the faults, if the test has a baseline too.
  const faults = call?.state.mode === 'update' ? undefined : explainFaults(received, call?.state.stored, commands)
  const texts = [...(misses.length > 0 ? [explainMisses(received, misses, commands)] : []), ...(faults ? [faults] : [])]
  if (call && texts.length > 0) call.run.failure = misses.join('\n') || 'It has faults.'
  return { pass: texts.length === 0, message: () => `${texts.join('\n\n')}\n` }
}

export function toMatchBaseline(this: MatcherState, received: unknown, given?: Tolerances): MatcherResult {
  assertUsable('toMatchBaseline', this, received)
  const call = streamCalls.get(received)
  if (!call) throw misuse('toMatchBaseline', 'takes the result of stream() itself, because that ties it to a test')
  const { run, task, state, commands } = call
  if (hasNamesake(task)) {
    throw misuse(
      'toMatchBaseline',
      `needs a unique test name, but two tests are named ${JSON.stringify(task.fullTestName)}`,
    )
  }
  const tolerances = given ?? state.tolerances
  const decision = decide(received, { ...state, tolerances })
  Object.assign(run, { action: decision.action, verdict: decision.verdict, tolerances })
  if (decision.action === 'refuse') run.failure = decision.reasons.map(describeReason).join('\n')
  return { pass: decision.isGreen, message: () => `${explainDecision(received, decision, commands)}\n` }
}

const testsByFile = new WeakMap<RunnerTask, Map<string, RunnerTestCase[]>>()

/** Two tests of one name would share a baseline. */
function hasNamesake({ file, fullTestName }: Readonly<RunnerTestCase>): boolean {
  const testsIn = (task: RunnerTask): RunnerTestCase[] => (task.type === 'test' ? [task] : task.tasks.flatMap(testsIn))
  const byName = testsByFile.getOrInsertComputed(file, () => Map.groupBy(testsIn(file), (test) => test.fullTestName))
  return Number(byName.get(fullTestName)?.length) > 1
}

function assertUsable(matcher: string, state: MatcherState, received: unknown): asserts received is Result {
  // Negated, a missing baseline or a null metric would count as success.
  if (state.isNot) throw misuse(matcher, 'cannot be negated')
  if (received instanceof Promise) throw misuse(matcher, 'got a promise. Await stream() first')
  const isResult =
    isObject(received) &&
    isObject(received.metrics) &&
    typeof received.requests === 'number' &&
    typeof received.failed === 'number'
  if (!isResult) throw misuse(matcher, 'takes the result of stream()')
}

function misuse(matcher: string, cause: string): StreamfeelError {
  return badOption(`${matcher}() ${cause}.`)
}
