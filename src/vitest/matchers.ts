import { relative } from 'node:path'
import type { MatcherState } from 'vitest'
import { StreamfeelError } from '../common/error.ts'
import { objectionsTo } from '../gate/admit.ts'
import { baselineKey, toBaseline } from '../gate/baseline.ts'
import type { Tolerances } from '../gate/holds.ts'
import { judge } from '../gate/judge.ts'
import { checkThresholds, type Thresholds } from '../gate/thresholds.ts'
import { isGreen } from '../gate/verdict.ts'
import type { Result } from '../generated/results.ts'
import { readBaselines } from '../io/baselines.ts'
import { isObject } from '../record/check-schema.ts'
import { plain, plainLines } from '../report/escape.ts'
import { describeFailure, explain } from '../report/explain.ts'
import { namesakes, origins } from './fixture.ts'

interface MatcherResult {
  pass: boolean
  message: () => string
}

const PASS: MatcherResult = { pass: true, message: () => '' }

export function toMeetThresholds(this: MatcherState, received: unknown, thresholds: Thresholds): MatcherResult {
  assertUsable('toMeetThresholds', this, received)
  const origin = origins.get(received)
  const misses = checkThresholds(received, thresholds)
  if (origin && origin.run.thresholds !== 'missed') origin.run.thresholds = misses.length > 0 ? 'missed' : 'met'
  if (misses.length === 0) return PASS
  if (origin) origin.run.failure = misses.join('\n')
  return fail(
    received,
    `${plain(received.name)}: thresholds missed.\n\n${plainLines(misses.join('\n'), '  ')}`,
    origin && `Replay: ${origin.replay}`,
  )
}

export function toMatchBaseline(this: MatcherState, received: unknown, tolerances?: Tolerances): MatcherResult {
  assertUsable('toMatchBaseline', this, received)
  const origin = origins.get(received)
  if (!origin) throw misuse('toMatchBaseline', 'takes the result of stream() itself, because that ties it to a test')
  const { run, task, baselineFile, replay, rerun } = origin
  if (namesakes(task) > 1)
    throw misuse(
      'toMatchBaseline',
      `needs a unique test name, but two tests are named ${JSON.stringify(task.fullTestName)}`,
    )
  const mode = this.snapshotState.snapshotUpdateState
  const name = plain(received.name)
  run.baseline = 'refused'
  const after = toBaseline(received, task.fullTestName)
  const before = readBaselines(baselineFile).get(baselineKey(after))
  if (before) run.verdict = judge(before, after, tolerances)

  if (run.verdict && mode !== 'all') {
    run.baseline = 'compared'
    if (isGreen(run.verdict)) return PASS
    const accept = objectionsTo(received, tolerances, true).length === 0 && `Accept: ${rerun} -u`
    return fail(received, explain(run.verdict), `Replay: ${replay}`, accept)
  }
  const objections = objectionsTo(received, tolerances, mode === 'all')
  if (objections.length > 0) {
    run.failure = objections.join('\n')
    return fail(
      received,
      `${name}: cannot become a baseline.\n\n${plainLines(objections.join('\n'), '  ')}`,
      `Replay: ${replay}`,
    )
  }
  if (mode === 'none') {
    const missing = `${name}: the baseline is missing from ${plain(relative(origin.root, baselineFile))}, and CI never writes one.`
    run.failure = missing
    return fail(received, missing, `Write it on your machine, and commit it: ${rerun} -u`)
  }
  run.baseline = 'write'
  return PASS
}

function fail(
  { errors = [], notes = [], diagnosis = '' }: Result,
  explanation: string,
  ...commands: (string | false | undefined)[]
): MatcherResult {
  const details = [diagnosis, ...errors.map(describeFailure), ...notes, commands.filter(Boolean).join('\n')]
  const message = [explanation, ...details.filter(Boolean).map((text) => plainLines(text, '  '))].join('\n\n')
  return { pass: false, message: () => `${message}\n` }
}

function assertUsable(matcher: string, state: MatcherState, received: unknown): asserts received is Result {
  // Negated, a missing baseline or a null metric would count as success.
  if (state.isNot) throw misuse(matcher, 'cannot be negated')
  if (received instanceof Promise) throw misuse(matcher, 'got a promise. Await stream() first')
  if (
    !isObject(received) ||
    !isObject(received.metrics) ||
    typeof received.requests !== 'number' ||
    typeof received.failed !== 'number'
  ) {
    throw misuse(matcher, 'takes the result of stream()')
  }
}

function misuse(matcher: string, cause: string): StreamfeelError {
  return new StreamfeelError('bad_option', `${matcher}() ${cause}.`)
}
