// What SvelteKit and Cloudflare hand to a handler beside the request. Astro and React Router read the same fields.
import { unescape } from 'node:querystring'

const ignore = (): void => {}

/** A Worker's third argument. Work that it is asked to wait for runs after the reply anyway. */
export function executionContext(): { waitUntil(this: void): void } & Record<string, unknown> {
  return { waitUntil: ignore, passThroughOnException: ignore, props: {} }
}

/** `context` holds the user's own fields, such as `locals`. */
export function requestEvent(request: Request, context: unknown): object {
  const url = new URL(request.url)
  const env = { ...process.env }
  const execution = executionContext()
  return {
    request,
    url,
    params: {},
    locals: {},
    route: { id: url.pathname },
    cookies: cookiesOf(request),
    fetch: (input: string | URL | Request, init?: RequestInit) =>
      fetch(typeof input === 'string' ? new URL(input, url) : input, init),
    getClientAddress: () => '127.0.0.1',
    setHeaders: ignore,
    platform: { env, ctx: execution, context: execution },
    env,
    waitUntil: execution.waitUntil,
    ...Object(context),
  }
}

function cookiesOf({ headers }: Request): object {
  const pairs = (headers.get('cookie') ?? '').matchAll(/([^=;\s]+)=([^;]*)/g)
  const values = new Map(pairs.map(([, name, value]) => [name, unescape(value)]))
  return {
    get: (name: string) => values.get(name),
    getAll: () => Array.from(values, ([name, value]) => ({ name, value })),
    set: (name: string, value: string) => void values.set(name, value),
    delete: (name: string) => void values.delete(name),
  }
}
