import { type Demands, DONE } from '../dialect.ts'

/** The fields of each type of part that must be strings. */
const FIELDS: Partial<Record<string, string[]>> = {
  ...fieldsOf('text-start text-end reasoning-start reasoning-end', 'id'),
  ...fieldsOf('text-delta reasoning-delta', 'id', 'delta'),
  ...fieldsOf('tool-input-start tool-input-available tool-input-error', 'toolCallId', 'toolName'),
  ...fieldsOf('tool-input-delta', 'toolCallId', 'inputTextDelta'),
  ...fieldsOf('tool-output-available tool-output-error tool-output-denied tool-approval-request', 'toolCallId'),
  ...fieldsOf('error', 'errorText'),
  ...fieldsOf('start finish abort start-step finish-step reset-step message-metadata steering-message'),
  ...fieldsOf('custom file reasoning-file source-url source-document tool-approval-response'),
}

function fieldsOf(types: string, ...fields: string[]): Record<string, string[]> {
  return Object.fromEntries(types.split(' ').map((type) => [type, fields]))
}

export const aiSdkDemands: Demands = (events) => {
  const open = { text: new Set<string>(), reasoning: new Set<string>() }
  const tools = new Map<string, string>()
  let lastClosed: string | undefined
  for (const { data, json: part } of events.filter((event) => event.data !== DONE)) {
    const type = String(part?.type)
    const fields = type.startsWith('data-') ? [] : FIELDS[type]
    if (!Array.isArray(fields)) return `the AI SDK's client knows no part like ${data.slice(0, 60)}`
    const missing = fields.find((field) => typeof part[field] !== 'string')
    if (missing) return `a ${type} has no ${missing}`

    const [, kind, phase] = /^(text|reasoning)-(\w+)$/.exec(type) ?? []
    if ((kind === 'text' || kind === 'reasoning') && phase !== 'file') {
      if (phase === 'start') open[kind].add(part.id)
      if (!open[kind].has(part.id)) return `a ${type} has an id that no ${kind}-start opened`
      if (type === 'reasoning-start' && lastClosed === kind) {
        return 'one run of reasoning comes in several parts, which are shown apart'
      }
      if (type === 'text-delta' && open.reasoning.size > 0) {
        return 'the answer begins while the reasoning is still open, so it seems to go on'
      }
      if (phase === 'end') open[kind].delete(part.id)
      if (phase !== 'start') lastClosed = phase === 'end' ? kind : undefined
    } else if (type === 'tool-input-delta' && tools.get(part.toolCallId) !== 'tool-input-start') {
      return 'a tool-input-delta comes for a call that no tool-input-start opened'
    } else if (fields.includes('toolName')) tools.set(part.toolCallId, type)
    else if (fields.includes('toolCallId') && !tools.has(part.toolCallId)) return `a ${type} comes for an unknown call`
    if (type.startsWith('tool-') || type === 'start-step') lastClosed = undefined
  }
  const unclosed = (['text', 'reasoning'] as const).find((kind) => open[kind].size > 0)
  return unclosed && `a ${unclosed} part is never closed, so it seems to go on`
}
