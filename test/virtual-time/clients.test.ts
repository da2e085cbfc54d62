import '../../src/vitest/setup.ts'
import { once } from 'node:events'
import http from 'node:http'
import http2 from 'node:http2'
import https from 'node:https'
import { Readable } from 'node:stream'
import axios from 'axios'
import Fastify from 'fastify'
import Koa from 'koa'
import nodeFetch from 'node-fetch'
import { Agent, request } from 'undici'
import { describe, expect, test } from 'vitest'
import { measure, MODEL_BODY, MODEL_URL, relay, timedRoute as route } from '../support/subjects.ts'

const SCENARIO = { requests: 3, stuckRequests: 1 }
const POST = { method: 'POST', body: MODEL_BODY } as const
const figuresOf = async (handler: any, options?: object) => {
  const { errors, metrics } = await measure(route(handler, options), SCENARIO)
  return { errors, ...metrics, cpu_us_per_token: 0 }
}
const reference = await figuresOf(relay)
const bodyOf = async () => Readable.fromWeb((await relay()).body as any)
const viaNode = (client: typeof http | typeof https, url: string, agent?: http.Agent) => async () =>
  (await once(client.request(url, { method: 'POST', agent }).end(MODEL_BODY), 'response'))[0]

describe('a client has the figures of fetch', () => {
  const ownAgent = new Agent()
  test.for<[string, () => Promise<AsyncIterable<Uint8Array> | null>]>([
    ['node:http', viaNode(http, MODEL_URL.replace('https', 'http'))],
    ['node:https, kept alive', viaNode(https, MODEL_URL, new https.Agent({ keepAlive: true }))],
    [
      'node:http2',
      async () => {
        const session = http2.connect('https://api.openai.com')
        const stream = session.request({ ':method': 'POST', ':path': '/v1/chat/completions' }).end(MODEL_BODY)
        return stream.once('close', () => session.close())
      },
    ],
    [
      'axios',
      async () => (await axios.post(MODEL_URL, JSON.parse(MODEL_BODY), { responseType: 'stream', proxy: false })).data,
    ],
    ['node-fetch', async () => (await nodeFetch(MODEL_URL, POST)).body as any],
    ['undici with its own agent', async () => (await request(MODEL_URL, { ...POST, dispatcher: ownAgent })).body],
  ])('%s', async ([, ask]) => {
    expect(await figuresOf(async () => new Response(ReadableStream.from((await ask())!)))).toEqual(reference)
  })
})

describe('a handler has the figures of a Next.js route', () => {
  test.for<[string, unknown]>([
    ['Fastify', Fastify().post('/api/chat', async (_, reply) => reply.type('text/event-stream').send(await bodyOf()))],
    [
      'Koa',
      new Koa().use(async (context) => Object.assign(context, { type: 'text/event-stream', body: await bodyOf() })),
    ],
    ['SvelteKit', async ({ request: asked, cookies }: any) => (await asked.json(), cookies.get('id'), relay())],
    ['a Cloudflare Worker', { fetch: (_: Request, env: any, context: any) => (context.waitUntil(env.PATH), relay()) }],
  ])('%s', async ([, handler]) => expect(await figuresOf(handler)).toEqual(reference))
})

describe('a user who leaves', () => {
  const never = () => new Promise<never>(() => {})

  test("aborts the request's signal", async () => {
    let signal: AbortSignal | undefined
    await expect(figuresOf((asked: Request) => ((signal = asked.signal), never()))).rejects.toThrow(/hangs/)
    expect(signal?.aborted).toBe(true)
  })

  test("closes the server's socket", async () => {
    let isClosed = false
    const server = http.createServer((_, response) => response.on('close', () => (isClosed = true)))
    await expect(figuresOf(server)).rejects.toThrow(/hangs/)
    expect(isClosed).toBe(true)
  })
})
