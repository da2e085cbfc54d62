// The script of the stand-in model, as users write it.
import { checkNumber } from '../common/check-number.ts'
import { badOption } from '../common/error.ts'
import { isObject } from '../common/objects.ts'
import { assertKnown, assertKnownKeys, keysOf } from '../common/unknown-name.ts'

/** A call of one of the caller's tools. `input` defaults to an example of the tool's schema. */
export interface ToolStep {
  name: string
  input?: unknown
}

const MIDWAY_FAILURES = ['error', 'cut', 'reset', 'silence'] as const

/** How a call of the model fails. */
export interface ModelFailure {
  /**
   * An HTTP status in place of the reply. Or, in its course: the provider's `error` event, a clean `cut` with no ending, a
   * `reset` of the connection, or a `silence` after which the reply goes on.
   */
  with: number | (typeof MIDWAY_FAILURES)[number]
  /** For a status: its `Retry-After` header. */
  retryAfterSeconds?: number
  /** For the others: how many tokens come first. Default half of them. */
  afterTokens?: number
  /** For a silence. Default 90. */
  seconds?: number
  /** How many attempts fail. Default all. */
  times?: number
}

/** One reply of the stand-in model. It reasons, then writes, then calls its tools. */
export interface Step {
  /** From 0 to 100,000. Default 0. */
  reasoningTokens?: number
  /** From 0 to 100,000. Default 0 in a step with a tool, and otherwise the workload's length, about 256. */
  textTokens?: number
  /** The caller's result for it starts the next step. */
  tool?: ToolStep
  /** Several that are called in parallel. */
  tools?: readonly ToolStep[]
  /** Such as `{ with: 429, retryAfterSeconds: 1, times: 1 }` or `{ with: 'cut', afterTokens: 20 }`. */
  fail?: ModelFailure
}

const STEP_KEYS = keysOf<Step>({ reasoningTokens: true, textTokens: true, tool: true, tools: true, fail: true })
const FAILURE_KEYS = keysOf<ModelFailure>({
  with: true,
  retryAfterSeconds: true,
  afterTokens: true,
  seconds: true,
  times: true,
})
const TOKENS = { min: 0, max: 100_000, isWhole: true }
const SECONDS = { min: 0, max: 3000 }

export function toolsOfStep({ tool, tools = [] }: Step): readonly ToolStep[] {
  return tool === undefined ? tools : [tool]
}

export function checkSteps(steps: readonly Step[] | undefined, { trace }: { trace?: unknown }): void {
  if (steps === undefined) return
  if (trace) throw badOption('a trace says what the model sends, so give either it or steps')
  if (!Array.isArray(steps) || steps.length === 0 || !steps.every(isObject)) {
    throw badOption('steps must be a list such as [{ tool: { name: "search" } }, { textTokens: 256 }]')
  }
  steps.forEach((step: Step, i) => checkStep(step, `steps[${i}]`, i === steps.length - 1))
}

function checkStep(step: Step, place: string, isLast: boolean): void {
  assertKnownKeys(`option of ${place}`, step, STEP_KEYS)
  checkNumber(`${place}.reasoningTokens`, step.reasoningTokens, TOKENS)
  checkNumber(`${place}.textTokens`, step.textTokens, TOKENS)
  if (step.tools !== undefined && (step.tool !== undefined || !Array.isArray(step.tools))) {
    throw badOption(`${place} takes either a tool or a list of tools`)
  }
  const tools = toolsOfStep(step)
  if (tools.some((tool) => typeof tool?.name !== 'string' || !tool.name)) {
    throw badOption(`a tool of ${place} needs a name`)
  }
  if (tools.length === 0 && !isLast) {
    throw badOption(`${place} calls no tool, so no result would ever start the step after it`)
  }
  if (tools.length === 0 && step.textTokens === 0) throw badOption(`${place} has neither text nor a tool`)
  if (step.fail !== undefined) checkFailure(step.fail, `${place}.fail`)
}

function checkFailure(fail: ModelFailure, place: string): void {
  if (!isObject(fail)) throw badOption(`${place} must be an object, such as { with: 429 } or { with: 'cut' }`)
  assertKnownKeys(`option of ${place}`, fail, FAILURE_KEYS)
  if (typeof fail.with === 'number') checkNumber(`${place}.with`, fail.with, { min: 400, max: 599, isWhole: true })
  else assertKnown(`${place}.with`, fail.with, MIDWAY_FAILURES)
  checkNumber(`${place}.retryAfterSeconds`, fail.retryAfterSeconds, { ...SECONDS, isWhole: true })
  checkNumber(`${place}.seconds`, fail.seconds, SECONDS)
  checkNumber(`${place}.afterTokens`, fail.afterTokens, TOKENS)
  checkNumber(`${place}.times`, fail.times, { min: 1, max: 1000, isWhole: true })
}
