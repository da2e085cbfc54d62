import { badOption } from '../common/error.ts'
import { pickKeys } from '../common/objects.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import { aiSdkWithDataParts } from '../dialects/ai-sdk/data-parts.ts'
import type { Dialect } from '../dialects/dialect.ts'
import { resolveDialect } from '../dialects/index.ts'
import { ACCEPT_ENCODING } from '../dialects/inflate.ts'
import { loadScenario } from '../io/scenario.ts'
import type { Scenario } from '../simulate/scenario.ts'
import { resolveStubs } from '../virtual-time/stubs.ts'
import { callerOf, type RouteHandler } from './code/handlers.ts'
import { measureCode } from './code/measure.ts'
import type { CodeChat, CodeUnderTest } from './code/code-harness.ts'
import { bodyOf, canBringHistory, DEFAULT_BODY, questionIn } from './code/route-body.ts'
import { SITUATION_KEYS, type SituationOptions } from '../situations/options.ts'
import type { Subject } from './subject.ts'
import { TRANSFORM_KEYS, type TransformOptions } from './transform.ts'

/** The request that your route gets, beside how to read its reply. */
export interface RouteOptions extends TransformOptions, SituationOptions {
  /** The JSON of the request. Default: one user message, in both the AI SDK's shape and OpenAI's. */
  body?: unknown
  /** The AI SDK's data parts that hold the model's text, such as `['data-textDelta']`. It is checked and timed with the answer. */
  dataParts?: readonly string[]
  /** The path, for an app with several routes. Default `/api/chat`. */
  path?: string
  /** Default `POST`. */
  method?: string
  /** More request headers, such as a cookie. */
  headers?: Record<string, string>
  /**
   * What the framework would give the handler: its second argument in Next.js, more fields of its event in SvelteKit, and
   * its `env` in a Cloudflare Worker. By default, empty `params` and `locals`, and the process's environment.
   */
  context?: unknown
}

const KEYS = keysOf<Omit<RouteOptions, keyof (TransformOptions & SituationOptions)>>({
  body: true,
  dataParts: true,
  path: true,
  method: true,
  headers: true,
  context: true,
})
/** A route runs whole SDKs for every token. It repeats to the digit, so few requests are enough. */
const DEFAULTS = { requests: 12, stuckRequests: 3 }

/**
 * Your chat route, unchanged, as a subject. It runs in virtual time, and the stand-in model answers its calls to any provider.
 *
 * @example route(POST, { steps: [{ reasoningTokens: 200, tool: { name: 'search' } }, { textTokens: 256 }] })
 */
export function route(handler: RouteHandler, options: RouteOptions = {}): Subject<Scenario> {
  assertKnownKeys('route option', options, [...KEYS, ...TRANSFORM_KEYS, ...SITUATION_KEYS])
  const { body = DEFAULT_BODY, path = '/api/chat', method = 'POST' } = options
  const url = new URL(path, 'http://localhost')
  const headers = { 'content-type': 'application/json', 'accept-encoding': ACCEPT_ENCODING, ...options.headers }
  const send: CodeChat['send'] = ({ user, history }, into, signal) => {
    const own = method === 'GET' ? undefined : bodyOf(body, user, history)
    into.question = questionIn(own)
    return caller.send({ url, method, headers, body: JSON.stringify(own) }, into, signal)
  }
  const caller = callerOf(handler, options.context)
  const code: CodeUnderTest = {
    type: 'route',
    openChat: () => ({ send }),
    cannot: method !== 'GET' && canBringHistory(body) ? {} : { bringHistory: 'the request has no list of messages' },
    hasLearned: caller.hasLearned,
    stubs: resolveStubs(options.stubs),
    dialect: dialectOf(options),
    rewrites: options.rewrites,
  }
  return {
    async *measure(scenario = {}, { root, signal }) {
      const settings = {
        steps: options.steps,
        defaults: DEFAULTS,
        signal,
        situations: pickKeys(options, SITUATION_KEYS),
      }
      yield { result: await measureCode(code, await loadScenario(scenario, root), settings) }
    },
  }
}

function dialectOf({ dialect, dataParts }: RouteOptions): Dialect | undefined {
  if (dataParts === undefined) return dialect === undefined ? undefined : resolveDialect(dialect)
  if ((dialect ?? 'ai-sdk') !== 'ai-sdk') throw badOption("dataParts are for the dialect 'ai-sdk'")
  return aiSdkWithDataParts(dataParts)
}
