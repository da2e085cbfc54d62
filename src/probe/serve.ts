import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { checkNumber } from '../common/check-number.ts'
import { messageOf, StreamfeelError } from '../common/error.ts'
import { loadScenario } from '../io/scenario.ts'
import { play } from '../pipeline/source.ts'
import type { Policy } from '../policy/policy.ts'
import { type PolicyInput, resolvePolicy } from '../policy/presets.ts'
import { makeRequest, type SimulatedRequest } from '../simulate/request.ts'
import { resolveScenario, type Scenario } from '../simulate/scenario.ts'
import { Flusher } from '../stream/flusher.ts'
import { assertKnownKeys } from '../common/unknown-name.ts'
import type { Dialect, Json } from '../dialects/dialect.ts'
import { type DialectName, dialectOfPath, dialects, resolveDialect } from '../dialects/index.ts'
import { RealClock } from './real-clock.ts'
import { tryParse } from '../dialects/reply-reader.ts'

export interface ServeOptions extends Pick<Scenario, 'workload' | 'engine' | 'trace' | 'seed'> {
  /** Without it, each request's path decides, and `openai-chat` answers any other. */
  dialect?: DialectName | (string & {})
  /** Default `token_1`. */
  policy?: PolicyInput
  /** Default 0: any that is free. */
  port?: number
}

export interface ReplayServer extends AsyncDisposable {
  /** Such as `http://127.0.0.1:41234`. */
  url: string
  close(): Promise<void>
}

const HOST = '127.0.0.1'
const MAX_REQUEST_BYTES = 16 * 2 ** 20
const CONTENT_TYPES = { sse: 'text/event-stream', ndjson: 'application/x-ndjson', text: 'text/plain; charset=utf-8' }

/** A keyless model on loopback. Request n gets the reply that request n of the same simulation has, on time. */
export async function serve(options: ServeOptions = {}): Promise<ReplayServer> {
  assertKnownKeys('serve option', options, ['dialect', 'policy', 'port', 'workload', 'engine', 'trace', 'seed'])
  const { dialect: name, policy: input = 'token_1', port = 0, ...scenario } = options
  checkNumber('port', port, { min: 0, max: 65_535, isWhole: true })
  const fixed = name === undefined ? undefined : resolveDialect(name)
  const policy = resolvePolicy(input)
  const conditions = resolveScenario(await loadScenario({ ...scenario, workload: scenario.workload ?? 'english' }))
  let count = 0

  const server = createServer((request, response) => {
    const clock = new RealClock(performance.now())
    const path = request.url ?? ''
    if (request.method === 'GET' && /\/(?:health|models)$/.test(path))
      return void response.end('{"object":"list","data":[]}')
    const dialect = fixed ?? dialectOfPath(path) ?? dialects['openai-chat']
    const reply = makeRequest(conditions, count++)
    readBody(request)
      .then((body) => answer({ dialect, policy, reply, body, clock }, response))
      .catch((error: unknown) => response.writeHead(400).end(JSON.stringify({ error: { message: messageOf(error) } })))
  })
  await once(server.listen({ host: HOST, port, backlog: 4096 }), 'listening').catch((error: unknown) => {
    throw new StreamfeelError('bad_option', `cannot listen on port ${port}: ${messageOf(error)}`)
  })
  const address = server.address()
  const close = (): Promise<void> => new Promise((resolve) => server.close(() => resolve()).closeAllConnections())
  return {
    url: `http://${HOST}:${typeof address === 'object' ? address?.port : port}`,
    close,
    [Symbol.asyncDispose]: close,
  }
}

async function readBody(request: IncomingMessage): Promise<string> {
  let body = ''
  for await (const text of request.setEncoding('utf8')) {
    if ((body += text).length > MAX_REQUEST_BYTES)
      throw new Error(`the request is over ${MAX_REQUEST_BYTES / 2 ** 20} MiB`)
  }
  return body
}

interface Answer {
  dialect: Dialect
  policy: Policy
  reply: SimulatedRequest
  body: string
  clock: RealClock
}

function answer({ dialect, policy, reply: { script, tokens }, body, clock }: Answer, response: ServerResponse): void {
  const count = Math.min(tokens.count, limitIn(tryParse(body)))
  const counts = { inputTokens: Math.ceil(body.length / 4), outputTokens: Math.round(script.tokensBefore[count]) }
  const flusher = new Flusher(policy, {
    write: (text) => response.write(dialect.write(text)),
    fail: () => response.destroy(),
  })
  response.writeHead(200, {
    'content-type': CONTENT_TYPES[dialect.framing],
    'cache-control': 'no-cache',
    ...dialect.replyHeaders,
  })
  response.flushHeaders()
  if (dialect.open) response.write(dialect.open(counts))
  response.on('close', () => {
    clock.stop()
    flusher.drain()
  })
  play(script.pieces, tokens.prefix(count), clock, {
    write: (text) => flusher.push(text),
    end() {
      flusher.drain()
      response.end(dialect.close?.(script.text.slice(0, script.ends[count - 1]), counts))
    },
  })
}

/** The length limit of a request in any dialect. */
function limitIn(body: Json): number {
  const limit: unknown =
    body?.max_tokens ??
    body?.max_completion_tokens ??
    body?.max_output_tokens ??
    body?.generationConfig?.maxOutputTokens ??
    body?.options?.num_predict
  return typeof limit === 'number' && limit >= 1 ? Math.floor(limit) : Infinity
}
