// Which scripts a situation has for one subject, or why it cannot be played there.
import type { OfferedTool } from '../dialects/call-request.ts'
import { listOf } from '../dialects/dialect.ts'
import type { Call } from '../model/call.ts'
import { type Step, toolsOfStep } from '../model/steps.ts'
import type { Harness, Reply } from './harness.ts'
import type { SituationOptions } from './options.ts'
import type { AllowedTool, ScriptedReply, Situation } from './situation.ts'
import type { Exchange } from './transcript.ts'

/** What a plain reply showed of a subject. */
export interface Known {
  reply: Reply
  /** The call that gave its answer. */
  call: Call | undefined
  offered: readonly OfferedTool[]
  allowed: readonly AllowedTool[]
}

/** What a relay's client offers. */
export const CLIENT_TOOLS = [
  {
    name: 'lookup',
    description: 'Looks a thing up',
    parameters: { type: 'object', properties: { query: { type: 'string' }, limit: { type: 'integer' } } },
  },
  { name: 'clock', description: 'Tells the time', parameters: { type: 'object', properties: {} } },
]
export const CLIENT_CALLS: readonly AllowedTool[] = [
  { name: 'lookup', input: { query: 'Gezeiten in Köln, 潮汐 🌊', limit: 3 }, needsInput: true },
  { name: 'clock', input: {}, needsInput: false },
]

export function knownFrom(
  { reply, calls, forwarded }: Exchange,
  { role }: Harness,
  { tools = [], steps = [] }: SituationOptions & { steps?: readonly Step[] },
): Known {
  const byName = new Map(calls.flatMap(({ request }) => request.tools.map((tool) => [tool.name, tool] as const)))
  const offered = role === 'relay' ? [] : [...byName.values()]
  const inSteps = new Map(steps.flatMap(toolsOfStep).map((tool) => [tool.name, tool]))
  const allowed = offered
    .filter(({ name }) => tools === 'all' || tools.includes(name) || inSteps.has(name))
    .map(({ name, schema }) => ({ name, ...inSteps.get(name), needsInput: listOf(schema?.required).length > 0 }))
  return { reply, call: forwarded.at(-1), offered, allowed: role === 'relay' ? CLIENT_CALLS : allowed }
}

export function scriptsOf(situation: Situation, harness: Harness, known: Known): ScriptedReply[][] | { why: string } {
  const why = whyUnplayable(situation, harness, known)
  if (why) return { why }
  if (Array.isArray(situation.scripts)) return situation.scripts
  if (known.offered.length === 0 && known.allowed.length === 0) return { why: 'the model is offered no tools' }
  if (known.allowed.length === 0) return { why: 'no tool is named in tools' }
  const scripts = situation.scripts(known.allowed)
  return scripts.length > 0 ? scripts : { why: 'every tool that may be called needs input' }
}

function whyUnplayable(situation: Situation, { role, cannot }: Harness, { call, reply }: Known): string | undefined {
  const { needs = [], wire, user, earlierMessages, ask, scripts } = situation
  if (!call) return 'a plain reply did not get through'
  const isJson = call.request.outputSchema !== undefined
  const failsOnWire = Array.isArray(scripts) && scripts.flat().some(({ fail }) => fail && fail.with !== 'silence')
  if (!call.speaker && (wire || failsOnWire)) return 'the model is mocked, so it has no connection'
  if (wire && !call.request.isStream) return 'the model is not asked for a stream'
  if (needs.includes('prose') && isJson) return 'the model is asked for JSON'
  if (needs.includes('json') && !isJson && role !== 'relay') return 'the model is not asked for JSON'
  if (needs.some((need) => need !== 'prose' && need !== 'json' && !(call.speaker?.can[need] ?? need !== 'refuse'))) {
    return "the provider's format has no field for it"
  }
  const isAskable = Object.keys(ask ?? {}).every((key) => !reply.dialect?.cannotAsk?.includes(key))
  const cannotOffer = needs.includes('callTools') && !reply.dialect?.carriesTools
  if (role === 'relay' && (!isAskable || cannotOffer)) return "the client's format has no place for it"
  if (user === 'stops early' || user === 'stops midway') return cannot.stop
  if (user === 'is one of two') return cannot.haveTwoUsers
  if (situation.habit === 'types') return cannot.type
  return earlierMessages ? cannot.bringHistory : undefined
}
