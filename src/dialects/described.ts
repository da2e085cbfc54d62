import { badOption } from '../common/error.ts'
import { isObject } from '../common/objects.ts'
import { assertKnown, assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import { type Dialect, type Json, promptOf } from './dialect.ts'

/**
 * Finds something in an event: a path such as `delta.content`, a path with a condition such as `content when type=token`,
 * a condition alone such as `when type=done`, or a function. `event` is the SSE event's name, and `data` is data that is
 * not a JSON object.
 */
// oxlint-disable-next-line no-explicit-any -- the event is the user's own JSON
export type EventSelector = string | ((event: any) => unknown)

const FRAMINGS = ['sse', 'ndjson'] as const

/**
 * A route's own SSE or NDJSON format.
 *
 * @example { framing: 'ndjson', text: 'content when type=token', status: 'when type=status', end: 'when type=done' }
 */
export interface StreamFormat {
  /** Default `sse`. */
  framing?: (typeof FRAMINGS)[number]
  /** The next piece of the answer. */
  text: EventSelector
  /** The next piece of reasoning. */
  reasoning?: EventSelector
  /** The next piece of a tool call. */
  tool?: EventSelector
  /** A status message, a source or a tool's result. */
  status?: EventSelector
  /** An error's message. A top-level `error` field is always one. */
  error?: EventSelector
  /** The end signal. Without this, a clean close ends the reply, so one that is cut short cannot be told. */
  end?: EventSelector
}

const KEYS = keysOf<StreamFormat>({
  framing: true,
  text: true,
  reasoning: true,
  tool: true,
  status: true,
  error: true,
  end: true,
})

/** A path, `when key=value`, or both. */
const SELECTOR = /^(?<path>[\w.$-]+)?(?:(?:^| )when (?<key>[\w.$-]+)=(?<wanted>.*))?$/

export function describedDialect(format: StreamFormat): Dialect {
  if (!isObject(format) || format.text === undefined) {
    throw badOption("a described dialect says where its text is, as in { text: 'delta.content' }")
  }
  assertKnownKeys('option of a dialect', format, KEYS)
  const { framing = 'sse' } = format
  assertKnown('framing', framing, FRAMINGS)
  const text = compile(format.text)
  const reasoning = compile(format.reasoning)
  const tool = compile(format.tool)
  const status = compile(format.status)
  const error = compile(format.error)
  const end = compile(format.end)
  return {
    name: 'described',
    framing,
    path: '/api/chat',
    body: ({ model, messages }) => ({ model, messages, prompt: promptOf(messages) }),
    isAppFormat: true,
    finishes: {},
    endsByClosing: format.end === undefined,
    reader(listener) {
      const read = (fields: Json, name?: string): void => {
        const event = name === undefined ? fields : { event: name, ...fields }
        if (error(event)) listener.fail(error(event))
        listener.token('reasoning', reasoning(event))
        listener.token('text', text(event))
        const call = tool(event)
        listener.toolInput(isObject(call) ? JSON.stringify(call) : call)
        if (status(event)) listener.status()
        if (!end(event)) return
        listener.complete()
        listener.end()
      }
      return { read, readBare: (data, name) => read({ data }, name) }
    },
  }
}

function compile(selector: EventSelector | undefined): (event: Json) => unknown {
  if (selector === undefined) return () => undefined
  if (typeof selector === 'function') return selector
  if (typeof selector !== 'string') throw badOption('each part of a described dialect must be a path or a function')
  const { path, key, wanted } = SELECTOR.exec(selector)?.groups ?? {}
  if (path === undefined && key === undefined) {
    throw badOption(`${JSON.stringify(selector)} must be a path, as in "delta.text" or "content when type=token"`)
  }
  const valueAt = (event: Json, place: string): unknown =>
    place.split('.').reduce((value, step) => value?.[step], event)
  return (event) => {
    if (key !== undefined && String(valueAt(event, key)) !== wanted) return undefined
    return path === undefined ? event : valueAt(event, path)
  }
}
