import { validateHeaderName, validateHeaderValue } from 'node:http'
import { unescape } from 'node:querystring'
import { checkNumber } from '../common/check-number.ts'
import { badOption } from '../common/error.ts'
import { isObject, withoutUndefined } from '../common/objects.ts'
import { keysOf } from '../common/unknown-name.ts'
import type { Ask, Dialect, Message } from '../dialects/dialect.ts'
import { type DialectInput, resolveDialect } from '../dialects/index.ts'
import { ACCEPT_ENCODING } from '../dialects/inflate.ts'
import { secretMasker } from '../record/redact.ts'
import { type Connect, type ConnectionOptions, connectorTo } from './connection.ts'

/** Where requests go, and what they hold beside the prompt. */
export interface TargetOptions extends ConnectionOptions {
  /** The whole endpoint, path included. */
  url: string | URL
  /** The endpoint's format: a built-in one's name, or a description of your own. */
  dialect: DialectInput
  /** The model to ask for. */
  model?: string
  /** The name of the environment variable that holds the key. */
  keyEnv?: string
  /** The header that carries the key, where it is not the dialect's usual one. */
  keyHeader?: string
  /** More headers to send. */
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

export const TARGET_KEYS = keysOf<TargetOptions>({
  url: true,
  dialect: true,
  model: true,
  keyEnv: true,
  keyHeader: true,
  headers: true,
  body: true,
  maxTokens: true,
  stallMs: true,
  timeoutMs: true,
  http: true,
  ca: true,
})

/** Where requests go and what they say, checked. */
export interface Target extends Required<
  Pick<TargetOptions, 'headers' | 'maxTokens' | 'stallMs' | 'timeoutMs' | 'http'>
> {
  url: URL
  dialect: Dialect
  connect: Connect
  payloadOf(messages: readonly Message[], more?: Partial<Ask>): string
  /** What must reach no record, even if the server sends it back. */
  secrets: string[]
  maskSecrets(this: void, text: string): string
  /** Sentences in the user's own fields of the body, which may be prompts too. */
  bodyTexts: string[]
}

const SECRET_NAME = /auth|key|token|secret|cookie|password|signature|^sig$|^code$/i
/** Placeholders such as "none" are no secret, and hiding them would spoil the text. */
const MIN_SECRET_CHARACTERS = 6
const DAY_MS = 86_400_000
export function isLoopback({ hostname }: URL): boolean {
  return /^(?:localhost|127\.[\d.]+|\[::1\])$/.test(hostname)
}

/** With `skipsProxyOnLoopback`, a server on this machine is reached directly, whatever the proxy variables say. */
export async function resolveTarget(options: TargetOptions, { skipsProxyOnLoopback = false } = {}): Promise<Target> {
  const { model, body = {}, maxTokens = 128, stallMs = 60_000, timeoutMs = 300_000, http = 'auto' } = options
  const dialect = resolveDialect(options.dialect)
  const url = URL.parse(String(options.url))
  // The URL is not echoed, because it may hold a key.
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw badOption('the URL must start with http:// or https://. There is no default host')
  }
  if (url.pathname.endsWith(':streamGenerateContent')) url.searchParams.set('alt', 'sse')
  if (!isObject(body)) throw badOption('body must be a JSON object')
  checkNumber('maxTokens', maxTokens, { min: 1, max: 1e6, isWhole: true })
  checkNumber('stallMs', stallMs, { min: 1, max: DAY_MS })
  checkNumber('timeoutMs', timeoutMs, { min: 1, max: DAY_MS })

  const key = keyOf(options.keyEnv)
  const headers = headersOf(options, url, dialect, key)
  const secrets = secretsIn(url, key, [...Object.entries(headers), ...Object.entries(body)])
  return {
    url,
    dialect,
    headers,
    connect: await connectorTo(url, options, skipsProxyOnLoopback && isLoopback(url)),
    payloadOf: (messages, more) =>
      JSON.stringify(merge(dialect.body({ model, messages, maxTokens, ...withoutUndefined(more ?? {}) }), body)),
    secrets,
    maskSecrets: secretMasker(secrets),
    bodyTexts: sentencesIn(body),
    maxTokens,
    stallMs,
    timeoutMs,
    http,
  }
}

function sentencesIn(value: unknown): string[] {
  if (typeof value === 'string') return /\s|[^ -~]/.test(value) ? [value] : []
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(sentencesIn) : []
}

/** Each secret in every form that it travels in, longest first. */
function secretsIn(url: URL, key: string, fields: [string, unknown][]): string[] {
  // The query as it was typed, beside its decoded form.
  const rawPairs = url.search.slice(1).split('&')
  const rawQuery = rawPairs.map((pair) => pair.split(/=(.*)/))
  const values = [...fields, ...url.searchParams, ...rawQuery].flatMap(([name, value]) => {
    if (!SECRET_NAME.test(name) || typeof value !== 'string') return []
    const withoutScheme = value.replace(/^[\w-]+ /, '')
    const cookieValues = value.split(';').map((cookie) => cookie.split(/=(.+)/)[1] ?? '')
    return [withoutScheme, ...cookieValues]
  })
  const [user, password] = [url.username, url.password].map((part) => unescape(part))
  const basic = user || password ? [url.password, password || user, basicCredentialsOf(url)] : []
  return [key, ...values, ...basic]
    .filter((secret) => secret.length >= MIN_SECRET_CHARACTERS)
    .toSorted((a, b) => b.length - a.length)
}

function basicCredentialsOf({ username, password }: URL): string {
  return Buffer.from(`${unescape(username)}:${unescape(password)}`).toString('base64')
}

function keyOf(name: string | undefined): string {
  if (name === undefined) return ''
  const key = process.env[name]?.trim()
  if (key) return key
  // Anything else may be the key itself, given by mistake.
  const shown = /^[A-Z][A-Z_]*\d{0,2}[A-Z_]*$/.test(name) ? name : 'named for the key'
  throw badOption(`the environment variable ${shown} is not set. Give the name of a variable, not the key`)
}

function headersOf(
  { headers = {}, keyHeader }: TargetOptions,
  url: URL,
  dialect: Dialect,
  key: string,
): Record<string, string> {
  const keyName = (keyHeader ?? dialect.keyHeader ?? 'authorization').toLowerCase()
  const all = {
    'content-type': 'application/json',
    accept: dialect.framing === 'sse' ? 'text/event-stream' : '*/*',
    'accept-encoding': ACCEPT_ENCODING,
    'user-agent': 'streamfeel',
    ...((url.username || url.password) && { authorization: `Basic ${basicCredentialsOf(url)}` }),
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
    throw badOption('a header or the key is undefined, or holds a character that HTTP does not allow')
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
