// The body of a route's request, for another user or with earlier messages. Its shape is the user's own.
import { isObject } from '../../common/objects.ts'
import type { Json, Message } from '../../dialects/dialect.ts'

const PROMPT = 'How do tides work?'
const CHAT_ID = /(?:chat|conversation|session|thread)_?id$/i
const UUID = /^[\da-f]{8}(?=(?:-[\da-f]{4}){3}-[\da-f]{12}$)/i

export const DEFAULT_BODY = {
  messages: [{ id: 'm0', role: 'user', content: PROMPT, parts: [{ type: 'text', text: PROMPT }] }],
}

export function canBringHistory(body: Json): boolean {
  return Array.isArray(body?.messages) && body.messages.at(-1)?.role === 'user'
}

/** The user's words in a body: the longest text of its last message, or of all of it. */
export function questionIn(body: Json): string | undefined {
  return stringsIn(canBringHistory(body) ? body.messages.at(-1) : body)
    .filter((text) => text.includes(' '))
    .toSorted((a, b) => b.length - a.length)
    .at(0)
}

/** Each message has a question and ids of its own, so that no cache or lock takes two for one. */
export function bodyOf(body: Json, user: number, history: readonly Message[]): unknown {
  const variant = user + history.length
  if (variant === 0) return body
  const question = questionIn(body)
  const worded = (value: Json, content: string, number: number): Json =>
    mapStrings(value, (text, key) => {
      if (key === 'id' || (user > 0 && CHAT_ID.test(key))) return otherId(text, number)
      return text === question ? content : text
    })
  const asked = worded(body, `${question} (${variant})`, variant)
  if (!canBringHistory(body)) return asked
  const earlier = history.map(({ role, content }, i) => ({
    ...worded(body.messages.at(-1), content, variant + 1 + i),
    role,
  }))
  return { ...asked, messages: asked.messages.toSpliced(-1, 0, ...earlier) }
}

function otherId(id: string, number: number): string {
  return UUID.test(id) ? id.replace(UUID, String(number).padStart(8, '0')) : `${id}-${number}`
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : []
}

function mapStrings(value: unknown, change: (text: string, key: string) => string, key = ''): unknown {
  if (typeof value === 'string') return change(value, key)
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change))
  if (!isObject(value)) return value
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, mapStrings(part, change, name)]))
}
