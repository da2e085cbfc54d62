// What the stand-in model says at each step of a request, and how long after the call.
import { checkNumber } from '../common/check-number.ts'
import { badOption } from '../common/error.ts'
import { isObject } from '../common/objects.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import type { PartKind } from '../dialects/dialect.ts'
import { tryParse } from '../dialects/server-error.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { generate } from '../pipeline/engine.ts'
import { type Random, randomInteger, randomStream } from '../pipeline/random.ts'
import type { Reply } from '../pipeline/recorded.ts'
import { workloads, writeReply } from '../pipeline/workload.ts'
import { charactersOf } from '../record/token-counts.ts'
import { makeRequest } from '../simulate/request.ts'
import type { Conditions } from '../simulate/scenario.ts'
import type { CallRequest } from './call-request.ts'
import { exampleOf } from './example-of-schema.ts'

/** One reply of the stand-in model. It reasons, then writes, then calls its tool. */
export interface Step {
  /** From 0 to 100,000. Default 0. */
  reasoningTokens?: number
  /** From 0 to 100,000. Default 0 in a step with a tool, and otherwise the workload's length, about 256. */
  textTokens?: number
  /** The caller's result for it starts the next step. `input` defaults to an example of the tool's schema. */
  tool?: { name: string; input?: unknown }
}

/** One token, timed from the call. */
export interface Part {
  kind: PartKind
  text: string
  atNs: number
}

export interface PlannedReply {
  parts: readonly Part[]
  toolName?: string
}

export interface Conversation {
  /** Its place in the run. */
  index: number
  /** It replays a trace. */
  isRecorded: boolean
  /** The reply at the request's step. */
  mainReply(request: CallRequest): PlannedReply
  /** A short one for a call on the side, such as a title or a router's choice. */
  sideReply(request: CallRequest): PlannedReply
}

const MAX_STEP_TOKENS = 100_000
const SIDE_TOKENS = ['A', ' short', ' reply', ' from', ' the', ' model']
/** Keeps the reasoning apart from the answer, which starts at the request's own paragraph. */
const REASONING_PARAGRAPH_OFFSET = 5

export function checkSteps(steps: readonly Step[] | undefined, { trace }: Conditions): void {
  if (steps === undefined) return
  if (trace) throw badOption('a trace says what the model sends, so give either it or steps')
  if (!Array.isArray(steps) || steps.length === 0 || !steps.every(isObject)) {
    throw badOption('steps must be a list such as [{ tool: { name: "search" } }, { textTokens: 256 }]')
  }
  steps.forEach((step: Step, i) => {
    assertKnownKeys(
      `option of steps[${i}]`,
      step,
      keysOf<Step>({ reasoningTokens: true, textTokens: true, tool: true }),
    )
    for (const key of ['reasoningTokens', 'textTokens'] as const) {
      checkNumber(`steps[${i}].${key}`, step[key], { min: 0, max: MAX_STEP_TOKENS, isWhole: true })
    }
    if (step.tool === undefined) {
      if (i < steps.length - 1) {
        throw badOption(`steps[${i}] calls no tool, so no result would ever start the step after it`)
      }
      if (step.textTokens === 0) throw badOption(`steps[${i}] has neither text nor a tool`)
    } else if (typeof step.tool?.name !== 'string' || !step.tool.name) throw badOption(`steps[${i}].tool needs a name`)
  })
}

/**
 * Conversation `index` of a scenario. Without steps or a trace, it is the reply that request `index` of a simulation
 * has.
 */
export function planConversation(conditions: Conditions, index: number, steps?: readonly Step[]): Conversation {
  const effects = (step: string) => (effect: string) => randomStream(conditions.seed, index, `${step} ${effect}`)
  const timed = (step: string, tokens: Omit<Part, 'atNs'>[]): Part[] => {
    const { engine } = conditions
    const promptTokens = randomInteger(effects(step)('prompt'), engine.minPromptTokens, engine.maxPromptTokens)
    const atNs = generate(engine, promptTokens, tokens.length, effects(step))
    return tokens.map((token, i) => ({ ...token, atNs: atNs[i] }))
  }

  function stepReply(request: CallRequest, { reasoningTokens = 0, textTokens, tool }: Step): PlannedReply {
    const name = `step ${request.step}`
    const random: Random = effects(name)('text')
    const write = (workload: Conditions['workload'], paragraph: number, count: number | undefined): readonly string[] =>
      count === 0 ? [] : writeReply(workload, paragraph, random, effects(name), count).pieces
    const input = tool && (tool.input ?? exampleOf(request.tools.find((offered) => offered.name === tool.name)?.schema))
    const tokens = [
      ...ofKind('reasoning', write(workloads.english, index + REASONING_PARAGRAPH_OFFSET, reasoningTokens)),
      ...ofKind('text', write(conditions.workload, index + request.step, textTokens ?? (tool ? 0 : undefined))),
      ...ofKind('tool', tool ? jsonTokens(input) : []),
    ]
    return { parts: timed(name, tokens), toolName: tool?.name }
  }

  return {
    index,
    isRecorded: conditions.trace !== undefined,
    mainReply(request) {
      // A caller that goes on past the last step gets a plain answer, so that its loop ends.
      if (steps) return stepReply(request, steps.at(request.step) ?? {})
      const parts = textParts(makeRequest(conditions, index))
      const record = conditions.trace?.requests[index % conditions.trace.requests.length].record
      return record ? recordedReply(record, parts, request) : { parts }
    },
    sideReply({ forcedTool, tools, outputSchema }) {
      if (forcedTool !== undefined) {
        const input = exampleOf(tools.find(({ name }) => name === forcedTool)?.schema)
        return { parts: timed('side', ofKind('tool', jsonTokens(input))), toolName: forcedTool }
      }
      return { parts: timed('side', ofKind('text', outputSchema ? jsonTokens(exampleOf(outputSchema)) : SIDE_TOKENS)) }
    },
  }
}

export function textParts({ script, tokens }: Reply): Part[] {
  return script.pieces.map((text, i) => ({ kind: 'text', text, atNs: tokens.atNs[i] }))
}

/**
 * A recorded request with its reasoning and tool tokens. After the tool's result, it answers again without the call.
 */
export function recordedReply(
  record: TimingRecord,
  answer: readonly Part[],
  { step, tools }: CallRequest,
): PlannedReply {
  const recorded = (kind: PartKind): Part[] =>
    record.tokens
      .filter((token) => token.kind === kind)
      .map((token) => ({
        kind,
        text: token.text ?? ' hmm'.padEnd(charactersOf(token) ?? 0, 'm'),
        atNs: Number(token.elapsed_ns),
      }))
  const call = step === 0 ? withValidInput(recorded('tool'), tools.at(0)?.schema) : []
  const parts = [...recorded('reasoning'), ...answer, ...call]
    .filter(({ text }) => text)
    .toSorted((a, b) => a.atNs - b.atNs)
  // A record does not name its tool.
  return { parts, toolName: call.length > 0 ? (tools.at(0)?.name ?? 'tool') : undefined }
}

/** Arguments that are no JSON, as when the record has no text, are replaced by an example at the same times. */
function withValidInput(parts: Part[], schema: unknown): Part[] {
  if (isObject(tryParse(parts.map(({ text }) => text).join('')))) return parts
  const json = JSON.stringify(exampleOf(schema)).padEnd(parts.length)
  const offset = (i: number): number => Math.round((i * json.length) / parts.length)
  return parts.map((part, i) => ({ ...part, text: json.slice(offset(i), offset(i + 1)) }))
}

function ofKind(kind: PartKind, pieces: readonly string[]): Omit<Part, 'atNs'>[] {
  return pieces.map((text) => ({ kind, text }))
}

function jsonTokens(value: unknown): string[] {
  return JSON.stringify(value).match(/.{1,4}/gsu) ?? []
}
