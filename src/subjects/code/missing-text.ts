// Why text of the script did not come out, in words.
import { tryParse } from '../../dialects/server-error.ts'
import type { Call } from '../../model/call.ts'
import { plannedText } from '../../model/forwarded.ts'
import type { StandIn } from '../../model/stand-in.ts'

const DATA_PART = /^data: ?(.*"type":"data-.*)/gm
const OPENING_CHARACTERS = 24

export function whyNoModelText(calls: readonly Call[]): string {
  if (calls.length === 0) return 'no call of the model. Is the reply cached, or is the model mocked by something else?'
  const tool = calls.flatMap(({ completion }) => completion.tools).at(-1)
  if (!tool) return 'no text from the model: the code left before there was any'
  return `no text from the model: it called the tool ${JSON.stringify(tool.name)}, and the code never sent back a result`
}

/** A step's tools go only to a call that offers them, so a renamed tool would drop out of the gate without a sign. */
export function whyToolIsUncalled({ calls, conversation }: StandIn): string | undefined {
  const isPlayed = (step: number): boolean =>
    calls.some(({ role, request }) => role === 'scripted' && request.step === step)
  const { request } = calls.find((call) => call.isMain && !isPlayed(call.request.step)) ?? {}
  const names = request && conversation.mainReply(request).toolNames
  if (!names?.length) return undefined
  const offered = new Set(calls.flatMap((call) => call.request.tools.map(({ name }) => name)))
  return `steps[${request?.step}] calls ${names.join(' and ')}, but the code offers ${[...offered].join(', ') || 'no tools'}`
}

/** Text of the model's that goes out in the AI SDK's data parts is not checked until they are named. */
export function noteOnDataParts(body: string, calls: readonly Call[], forwarded: readonly Call[]): string | undefined {
  const unseen = calls.filter((call) => call.isMain && !forwarded.includes(call))
  const openings = unseen.map((call) => plannedText([call]).slice(0, OPENING_CHARACTERS)).filter(Boolean)
  if (openings.length === 0) return undefined
  const parts = Array.from(body.matchAll(DATA_PART), ([, json]) => tryParse(json) ?? {})
  for (const [type, own] of Map.groupBy(parts, (part) => part.type)) {
    const text = own.map(({ data }) => (typeof data === 'string' ? data : '')).join('')
    if (openings.some((opening) => text.includes(opening))) {
      return `The model's text also goes out in ${type} parts, where it is not checked. Add dataParts: ['${type}'].`
    }
  }
  return undefined
}
