import { validateHeaderName, validateHeaderValue } from 'node:http'
import { unescape } from 'node:querystring'
import { StreamfeelError } from '../common/error.ts'
import { isObject } from '../record/check-schema.ts'
import type { Dialect } from '../dialects/dialect.ts'
import { type DialectName, resolveDialect } from '../dialects/index.ts'
import { ACCEPT_ENCODING } from './inflate.ts'
import { checkNumber } from '../common/check-number.ts'

export interface TargetOptions {
  /** The whole endpoint, path included. */
  url: string | URL
  dialect: DialectName | (string & {})
  model?: string
  /** One prompt, or several that take turns. */
  prompt?: string | readonly string[]
  /** The name of the environment variable that holds the key. */
  keyEnv?: string
  /** The header that carries the key, where it is not the dialect's usual one. */
  keyHeader?: string
  headers?: Record<string, string>
  /** Merged into the request's JSON. `null` removes a field. */
  body?: Record<string, unknown>
  /** The reply length to ask for. Default 128. */
  maxTokens?: number
  /** A request times out when no token comes for this long. Default 60,000. */
  stallMs?: number
  /** A request times out when it takes this long in all. Default 300,000. */
  timeoutMs?: number
}

export const TARGET_KEYS = [
  'url',
  'dialect',
  'model',
  'prompt',
  'keyEnv',
  'keyHeader',
  'headers',
  'body',
  'maxTokens',
  'stallMs',
  'timeoutMs',
]

/** Where requests go and what they say, checked. */
export interface Target {
  url: URL
  dialect: Dialect
  headers: Record<string, string>
  payloads: Buffer[]
  /** What must reach no record, even if the server sends it back. */
  secrets: string[]
  stallMs: number
  timeoutMs: number
}

const SECRET_NAME = /auth|key|token|secret|cookie|password|signature|^sig$|^code$/i
/** Placeholders such as "none" are no secret, and hiding them would spoil the text. */
const MIN_SECRET_CHARACTERS = 6
const DAY_MS = 86_400_000

export function resolveTarget(options: TargetOptions): Target {
  const { model, prompt, body = {}, maxTokens = 128, stallMs = 60_000, timeoutMs = 300_000 } = options
  const dialect = resolveDialect(options.dialect)
  const url = URL.parse(String(options.url))
  // The URL is not echoed, because it may hold a key.
  if (!url || !/^https?:$/.test(url.protocol))
    throw refuse('the URL must start with http:// or https://. There is no default host')
  if (url.pathname.endsWith(':streamGenerateContent')) url.searchParams.set('alt', 'sse')
  const prompts = [prompt].flat()
  if (prompts.length === 0 || !prompts.every((text) => typeof text === 'string' && text !== ''))
    throw refuse('a prompt is needed')
  if (!isObject(body)) throw refuse('body must be a JSON object')
  checkNumber('maxTokens', maxTokens, { min: 1, max: 1e6, isWhole: true })
  checkNumber('stallMs', stallMs, { min: 1, max: DAY_MS })
  checkNumber('timeoutMs', timeoutMs, { min: 1, max: DAY_MS })

  const key = keyOf(options.keyEnv)
  const headers = headersOf(options, dialect, key)
  return {
    url,
    dialect,
    headers,
    payloads: prompts.map((text = '') =>
      Buffer.from(JSON.stringify(merge(dialect.body({ model, prompt: text, maxTokens }), body))),
    ),
    secrets: secretsIn(url, key, [...Object.entries(headers), ...Object.entries(body)]),
    stallMs,
    timeoutMs,
  }
}

/** Each secret in every form that it travels in, longest first. */
function secretsIn(url: URL, key: string, fields: [string, unknown][]): string[] {
  const rawQuery = url.search
    .slice(1)
    .split('&')
    .map((pair) => pair.split(/=(.*)/))
  const values = [...fields, ...url.searchParams, ...rawQuery].flatMap(([name, value]) =>
    // A header may put a scheme in front, and a cookie holds several values.
    SECRET_NAME.test(name) && typeof value === 'string'
      ? [value.replace(/^[\w-]+ /, ''), ...value.split(';').map((part) => part.split(/=(.+)/)[1] ?? '')]
      : [],
  )
  const [user, password] = [url.username, url.password].map((part) => unescape(part))
  const basic =
    user || password ? [url.password, password || user, Buffer.from(`${user}:${password}`).toString('base64')] : []
  return [key, ...values, ...basic]
    .filter((secret) => secret.length >= MIN_SECRET_CHARACTERS)
    .toSorted((a, b) => b.length - a.length)
}

function keyOf(name: string | undefined): string {
  if (name === undefined) return ''
  const key = process.env[name]?.trim()
  if (key) return key
  // Anything else may be the key itself, given by mistake.
  const shown = /^[A-Z][A-Z_]*\d{0,2}[A-Z_]*$/.test(name) ? name : 'named for the key'
  throw refuse(`the environment variable ${shown} is not set. Give the name of a variable, not the key`)
}

function headersOf({ headers = {}, keyHeader }: TargetOptions, dialect: Dialect, key: string): Record<string, string> {
  const keyName = (keyHeader ?? dialect.keyHeader ?? 'authorization').toLowerCase()
  const all = {
    'content-type': 'application/json',
    accept: dialect.framing === 'sse' ? 'text/event-stream' : '*/*',
    'accept-encoding': ACCEPT_ENCODING,
    // As a browser does. It also makes a server mark the end of the body, so that a cut-off shows.
    connection: 'keep-alive',
    'user-agent': 'streamfeel',
    ...dialect.headers,
    ...(key && { [keyName]: keyName === 'authorization' ? `Bearer ${key}` : key }),
    ...Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value])),
  }
  try {
    for (const [name, value] of Object.entries(all)) {
      validateHeaderName(name)
      validateHeaderValue(name, value)
    }
  } catch {
    throw refuse('a header or the key is undefined, or holds a character that HTTP does not allow')
  }
  return all
}

function merge(base: object, extra: object): object {
  const merged = Object.entries(extra).map(([key, value]): [string, unknown] => {
    const old: unknown = Reflect.get(base, key)
    return [key, isObject(old) && isObject(value) ? merge(old, value) : (value ?? undefined)]
  })
  return { ...base, ...Object.fromEntries(merged) }
}

function refuse(cause: string): StreamfeelError {
  return new StreamfeelError('bad_option', cause)
}
