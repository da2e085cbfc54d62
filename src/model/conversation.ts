// What the stand-in model says at each step of a request, and how long after the call.
import { isObject } from '../common/objects.ts'
import type { CallRequest } from '../dialects/call-request.ts'
import type { PartKind } from '../dialects/dialect.ts'
import { tryParse } from '../dialects/server-error.ts'
import type { Token } from '../dialects/speaker.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { generate } from '../pipeline/engine.ts'
import { type Random, randomInteger, randomStream } from '../pipeline/random.ts'
import type { Reply } from '../pipeline/recorded.ts'
import { workloads, writeReply } from '../pipeline/workload.ts'
import { charactersOf } from '../record/token-counts.ts'
import { makeRequest } from '../simulate/request.ts'
import type { Conditions } from '../simulate/scenario.ts'
import { exampleOf } from './example-of-schema.ts'
import { type ModelFailure, type Step, toolsOfStep, type ToolStep } from './steps.ts'

/** One token, timed from the call. */
export interface Part extends Token {
  atNs: number
}

export interface PlannedReply {
  parts: readonly Part[]
  /** In the order of their calls. */
  toolNames?: readonly string[]
  fail?: ModelFailure
  /** How it ends, where that is not naturally. */
  ending?: 'length' | 'refusal'
}

export interface Conversation {
  /** Its place in the run. */
  index: number
  /** It replays a trace. */
  isRecorded: boolean
  /** The reply at the request's step. */
  mainReply(request: CallRequest): PlannedReply
  /** A short one for a call on the side, such as a title or a router's choice. `place` counts the calls, from 0. */
  sideReply(request: CallRequest, place: number): PlannedReply
  /** Tokens that no step has, for a further call such as a sub-agent's. */
  otherText(count: number, place: number): readonly string[]
}

const CHARACTERS_PER_JSON_TOKEN = 4
/** An example of a tool's input always takes this long, so that a change of its schema moves no time. */
const EXAMPLE_TOKENS = 5
/** Keep the reasoning and other calls' text apart from the answer, which starts at the request's own paragraph. */
const PARAGRAPH_OFFSETS = { reasoning: 5, other: 7 }

/**
 * Conversation `index` of a scenario. Without steps or a trace, it is the reply that request `index` of a simulation
 * has.
 */
export function planConversation(conditions: Conditions, index: number, steps?: readonly Step[]): Conversation {
  const effects = (step: string) => (effect: string) => randomStream(conditions.seed, index, `${step} ${effect}`)
  const timed = (step: string, tokens: Token[]): Part[] => {
    const { engine } = conditions
    const promptTokens = randomInteger(effects(step)('prompt'), engine.minPromptTokens, engine.maxPromptTokens)
    const atNs = generate(engine, promptTokens, tokens.length, effects(step))
    return tokens.map((token, i) => ({ ...token, atNs: atNs[i] }))
  }

  function stepReply(request: CallRequest, step: Step): PlannedReply {
    const { reasoningTokens = 0, textTokens, fail } = step
    const tools = toolsOfStep(step)
    const name = `step ${request.step}`
    const random: Random = effects(name)('text')
    const write = (workload: Conditions['workload'], paragraph: number, count: number | undefined): readonly string[] =>
      count === 0 ? [] : writeReply(workload, paragraph, random, effects(name), count).pieces
    const reasoning = write(workloads.english, index + PARAGRAPH_OFFSETS.reasoning, reasoningTokens)
    const prose = write(conditions.workload, index + request.step, textTokens ?? (tools.length > 0 ? 0 : undefined))
    const isJson = request.outputSchema !== undefined && tools.length === 0
    const text = isJson ? jsonReply(request.outputSchema, textTokens === undefined ? [] : prose) : prose
    const tokens = [...ofKind('reasoning', reasoning), ...ofKind('text', text), ...toolTokens(tools, request)]
    return { parts: timed(name, tokens), toolNames: tools.map((tool) => tool.name), fail }
  }

  return {
    index,
    isRecorded: conditions.trace !== undefined,
    mainReply(request) {
      // A caller that goes on past the last step gets a plain answer, so that its loop ends.
      if (steps || request.outputSchema) return stepReply(request, steps?.at(request.step) ?? {})
      const parts = textParts(makeRequest(conditions, index))
      const record = conditions.trace?.requests[index % conditions.trace.requests.length].record
      return record ? recordedReply(record, parts, request) : { parts }
    },
    sideReply(request, place) {
      const [{ name } = { name: '' }] = request.tools
      if (request.mustCallTool) return { parts: timed('side', toolTokens([{ name }], request)), toolNames: [name] }
      const words = ['A', ' short', ' reply', ' to', ' call', ` ${place + 1}`]
      return {
        parts: timed('side', ofKind('text', request.outputSchema ? jsonReply(request.outputSchema, []) : words)),
      }
    },
    otherText(count, place) {
      const own = effects(`call ${place}`)
      const paragraph = index + PARAGRAPH_OFFSETS.other + place
      const { pieces } = writeReply(conditions.workload, paragraph, own('text'), own, count)
      // A workload may have only one paragraph.
      return pieces.with(0, `Call ${place + 1}: ${pieces[0]}`)
    },
  }
}

export function toolTokens(tools: readonly ToolStep[], request: CallRequest): Token[] {
  return tools.flatMap(({ name, input }, tool) => {
    const schema = request.tools.find((offered) => offered.name === name)?.schema
    const pieces =
      input === undefined ? evenPieces(JSON.stringify(exampleOf(schema)), EXAMPLE_TOKENS) : jsonTokens(input)
    return pieces.map((text) => ({ kind: 'tool', text, tool }) as const)
  })
}

/** An example of the schema, with about as many tokens as the prose, which fills its first free string. */
export function jsonReply(schema: unknown, prose: readonly string[]): string[] {
  const room = prose.length * CHARACTERS_PER_JSON_TOKEN - JSON.stringify(exampleOf(schema)).length
  const filling = prose.join('').repeat(CHARACTERS_PER_JSON_TOKEN).slice(0, Math.max(0, room)).toWellFormed()
  return jsonTokens(exampleOf(schema, filling))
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
  return { parts, toolNames: call.length > 0 ? [tools.at(0)?.name ?? 'tool'] : [] }
}

/** Arguments that are no JSON, as when the record has no text, are replaced by an example at the same times. */
function withValidInput(parts: Part[], schema: unknown): Part[] {
  if (isObject(tryParse(parts.map(({ text }) => text).join('')))) return parts
  const pieces = evenPieces(JSON.stringify(exampleOf(schema)).padEnd(parts.length), parts.length)
  return parts.map((part, i) => ({ ...part, text: pieces[i] }))
}

/** Of a text that is too short, some are empty, but never the last. */
function evenPieces(text: string, count: number): string[] {
  const characters = Array.from(text)
  const offset = (i: number): number => Math.floor((i * characters.length) / count)
  return Array.from({ length: count }, (_, i) => characters.slice(offset(i), offset(i + 1)).join(''))
}

export function ofKind(kind: PartKind, pieces: readonly string[]): Token[] {
  return pieces.map((text) => ({ kind, text }))
}

function jsonTokens(value: unknown): string[] {
  return JSON.stringify(value).match(/.{1,4}/gsu) ?? []
}
