import { badOption } from '../common/error.ts'
import { isObject, isResponse } from '../common/objects.ts'

/**
 * Other servers than the model's, by URL. `*` stands for any text, and a URL that starts with `/` for any server. A
 * function gets the `Request`. A `Response` is sent as it is, and any other value as JSON.
 *
 * @example { 'https://search.example/*': () => delay('search', 120, { hits: [] }) }
 */
export type Stubs = Record<string, ((request: Request) => unknown) | object | string | number | boolean | null>

export interface Stub {
  pattern: string
  matches(this: void, url: URL): boolean
  answer(request: Request): Promise<Response>
}

/** A part of a path that is an id or a key, as a rule. It differs from call to call, and a key must not be shown. */
const VARIABLE_PART = /(?<=\/)(?:\d+|(?=[^/]*\d)[^/]{8,}|[^/]{20,})(?=\/|$)/g

export function resolveStubs(stubs: Stubs = {}): Stub[] {
  if (!isObject(stubs)) throw badOption("stubs are given by URL, as in { 'https://search.example/*': { hits: [] } }")
  return Object.entries(stubs).map(([pattern, stub]) => {
    if (!/^(?:https?:\/\/|[/*])/.test(pattern)) {
      throw badOption(`the stub ${JSON.stringify(pattern)} must start with https://, http://, / or *`)
    }
    const parts = pattern.replace(/\/$/, '').split('*')
    const expression = new RegExp(`^${parts.map((part) => RegExp.escape(part)).join('.*')}/?$`, 'i')
    const textOf = ({ origin, pathname, search }: URL): string =>
      (pattern.startsWith('/') ? '' : origin) + pathname + (pattern.includes('?') ? search : '')
    return {
      pattern,
      matches: (url) => expression.test(textOf(url)),
      async answer(request) {
        const value: unknown = typeof stub === 'function' ? await stub(request) : stub
        if (!isResponse(value)) return Response.json(value ?? null)
        // A body can be read only once.
        return value === stub ? value.clone() : value
      },
    }
  })
}

/** The URL without its query, and with `*` for its ids and keys. */
export function generalUrl({ origin, pathname }: URL): string {
  return origin + pathname.replaceAll(VARIABLE_PART, '*').replaceAll("'", '*')
}

/** A stub for this URL, to paste among the options. */
export function stubLine(url: URL): string {
  return `'${generalUrl(url)}': () => delay('${url.hostname}', 100, {})`
}
