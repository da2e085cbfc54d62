import { readFileSync } from 'node:fs'
import { request as httpRequest } from 'node:http'
import { connect } from 'node:net'
import { pipeline } from 'node:stream'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import Anthropic from '@anthropic-ai/sdk'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { gatewayRegressions, harmlessGateways, relay, relayOptions } from '../../bench/trust/gateways.ts'
import { toBaseline } from '../../src/index.ts'
import { gate, gateway } from '../../src/node.ts'
import { CLI, scratch, start } from '../support/process.ts'
import { delta, END_SIGNAL, finish, freePort, listen } from '../support/servers.ts'
import { measure } from '../support/subjects.ts'

const isListening = (url: string) =>
  new Promise((resolve) => {
    const socket = connect(Number(new URL(url).port), '127.0.0.1')
    socket.on('connect', () => (socket.destroy(), resolve(true))).on('error', () => resolve(false))
  })

describe('against a baseline', () => {
  const baselineFile = scratch().path('baseline.json')
  // One wave is enough for faults that are certain. `npm run bench:trust` runs them all under the defaults.
  const small = { concurrency: 12, requests: 12, maxRequests: 96, situations: [] }
  const slow = ['stall', 'freeze', 'hold-tools', 'trim', 'repeat', 'look-ahead', 'lost-look-ahead']
  beforeAll(async () => {
    await gate('relay', await relay('none', small), { baselineFile, update: true })
  })

  test.for(gatewayRegressions.filter(({ fault }) => !slow.includes(fault)))(
    'red: $name',
    async ({ fault, says, shownIn }) => {
      const more = { ...(fault === 'small-pool' && { requests: 24 }), situations: shownIn ? [shownIn] : [] }
      await expect(gate('relay', await relay(fault, { ...small, ...more }), { baselineFile })).rejects.toThrow(says)
    },
  )

  test.for(harmlessGateways.slice(1, 3))('green: $name', async ({ fault }) => {
    const { verdict, result } = await gate('relay', await relay(fault, small), { baselineFile })
    expect([verdict?.outcome, result.diagnosis]).toEqual(['pass', undefined])
  })

  test('a sound relay passes every situation', async () => {
    const { checks } = await measure(await relay('none', { concurrency: 2, requests: 2, silenceSeconds: 1 }))
    expect(checks?.filter(({ status }) => status !== 'passed')).toEqual([])
    expect(checks).toHaveLength(33)
  })

  test("the command's page shows the first difference", async () => {
    const { url, upstreamPort, start: command } = await relayOptions('drop')
    const folder = scratch()
    const flags = `--dialect openai-chat --upstream-port ${upstreamPort} --concurrency 12 --requests 12 --html r.html`
    const { status } = await folder.cli([
      'gate',
      url,
      ...flags.split(' '),
      '--start',
      command,
      '--baseline',
      baselineFile,
      '--name',
      'relay',
    ])
    expect(status).toBe(1)
    expect(folder.read('r.html')).toMatch(/Streaming got worse[^]*altered, at offset \d+[^]*expected &#34;/)
  })

  test('a deliberate rewrite is declared, and lost text is still caught', async () => {
    const rewrites = (text: string) => text.toUpperCase()
    expect((await measure(await relay('shout', { ...small, rewrites }))).errors).toBeUndefined()
    expect((await measure(await relay('drop', { ...small, rewrites }))).failed).toBe(12)
  })
})

test('a gateway that translates from Anthropic to OpenAI is matched to what was sent', async () => {
  const upstreamPort = await freePort()
  const client = new Anthropic({ baseURL: `http://127.0.0.1:${upstreamPort}`, apiKey: 'none', maxRetries: 0 })
  const url = await listen(async (request, response) => {
    const { messages }: any = await json(request)
    const reply = client.messages.stream({ model: 'm', max_tokens: 999, messages })
    response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta: { role: 'assistant' } }] })}\n\n`)
    reply.on('text', (text) => response.write(delta(text)))
    await reply.finalMessage().then(
      () => response.end(finish('stop') + END_SIGNAL),
      () => response.destroy(),
    )
  })
  const options = { url, dialect: 'openai-chat', upstreamPort, concurrency: 4, requests: 4 }
  const result = await measure(gateway({ ...options, situations: ['plain', 'tool', 'reset', 'split-lines'] }))
  expect([result.failed, toBaseline(result).situations]).toEqual([
    0,
    { plain: ['damaged: usage'], 'split-lines': [], tool: ['request changed: tools'], reset: [] },
  ])
})

// Only Linux has more loopback addresses than one.
test.runIf(process.platform === 'linux')(
  'the stand-in listens on the address that is given, and on no other',
  async () => {
    const upstreamPort = await freePort()
    let isOnDefaultAddress
    const url = await listen(async (request, response) => {
      isOnDefaultAddress ??= await isListening(`http://127.0.0.1:${upstreamPort}`)
      const call = httpRequest(`http://127.0.0.2:${upstreamPort}${request.url}`, { method: 'POST' }, (reply) =>
        pipeline(reply, response, () => {}),
      )
      request.pipe(call.on('error', () => response.destroy()))
    })
    const options = {
      url,
      dialect: 'openai-chat',
      upstreamPort,
      upstreamHost: '127.0.0.2',
      concurrency: 2,
      requests: 2,
      situations: [],
    }
    expect(await measure(gateway(options))).toMatchObject({ requests: 2, failed: 0 })
    expect(isOnDefaultAddress).toBe(false)
  },
)

test.concurrent("a proxy's first 404s are waited out, and so is an app that works long before it calls the model", async () => {
  const upstreamPort = await freePort()
  let requests = 0
  const url = await listen(async (request, response) => {
    if (++requests <= 3) return void response.writeHead(404).end()
    // The first request compiles the app, and each later one searches for a while.
    await sleep(requests === 4 ? 8000 : 2000)
    const call = httpRequest(`http://127.0.0.1:${upstreamPort}${request.url}`, { method: 'POST' }, (reply) =>
      pipeline(reply, response, () => {}),
    )
    request.pipe(call.on('error', () => response.destroy()))
  })
  const options = { url, dialect: 'openai-chat', upstreamPort, concurrency: 1, requests: 1, readyTimeoutMs: 30_000 }
  expect(await measure(gateway({ ...options, situations: ['reset'] }))).toMatchObject({
    failed: 0,
    checks: [{ status: 'passed' }],
  })
})

describe('the start command', () => {
  test('that dies shows its output, without keys', async () => {
    vi.stubEnv('MY_API_KEY', 'plain-words-1234')
    const dying = await relay('none', { start: 'echo "no config, key $MY_API_KEY" >&2; exit 3' })
    await expect(measure(dying)).rejects.toThrow(/died \(exit status 3\)[^]*no config, key \[redacted\]/)
    vi.unstubAllEnvs()
  })

  test('that dies shows no password, wherever it came from', async () => {
    vi.stubEnv('DB_PASS', 'hunter2')
    vi.stubEnv('REDIS_PASSWORD', 'r3d')
    vi.stubEnv('QUEUE_URL', 'amqp://guest:qu3ue@localhost')
    const said = 'db $DB_PASS, $REDIS_PASSWORD qu3ue $OWN_PASS postgres://app:p@ss/w0rd@db:5432/app MAIL_PASS: m41l'
    const dying = await relay('none', { start: `export OWN_PASS=0wn; echo "${said}"; exit 3` })
    await expect(measure(dying)).rejects.toThrow(
      'db [redacted], [redacted] [redacted] [redacted] postgres://app:[redacted]@db:5432/app MAIL_PASS: [redacted]',
    )
    vi.unstubAllEnvs()
  })

  test('gets dummy keys, whether or not a real one is set', async () => {
    vi.stubEnv('OPENAI_API_KEY', 'real')
    const file = scratch().path('keys')
    await expect(
      measure(await relay('none', { start: `echo $OPENAI_API_KEY $GROQ_API_KEY >${file}; exit 3` })),
    ).rejects.toThrow()
    expect(readFileSync(file, 'utf8')).toBe('streamfeel-dummy-key streamfeel-dummy-key\n')
    vi.unstubAllEnvs()
  })

  test('whose app calls some other model gets at most ten requests, and the message says what to set', async () => {
    let requests = 0
    const url = await listen((_, response) => (requests++, response.writeHead(502).end()))
    const options = {
      url,
      dialect: 'openai-chat',
      upstreamPort: await freePort(),
      start: 'sleep 60',
      readyTimeoutMs: 4000,
    }
    await expect(measure(gateway(options))).rejects.toThrow(/HTTP 502.*Set the base URL.*STREAMFEEL_UPSTREAM_URL/)
    expect(requests).toSatisfy((count) => count > 2 && count <= 10)
  })

  test('may leave its server running in the background', async () => {
    const options = await relayOptions('none')
    expect(
      await measure(gateway({ ...options, start: `${options.start} &`, concurrency: 2, requests: 2, situations: [] })),
    ).toMatchObject({ failed: 0 })
  })

  test("runs without Vitest's own variables, and with the user's", async () => {
    vi.stubEnv('MODE', 'dark')
    const echoing = await relay('none', { start: 'echo "[$NODE_ENV$VITEST$BASE_URL] $MODE"; exit 3' })
    await expect(measure(echoing)).rejects.toThrow('[] dark')
    vi.unstubAllEnvs()
  })

  test('that never listens is given up on, and a server that does not use the stand-in is refused', async () => {
    await expect(measure(await relay('none', { start: 'sleep 60', readyTimeoutMs: 300 }))).rejects.toThrow(
      /not ready within 300 ms.*ECONNREFUSED/,
    )
    const url = await listen((_, response) => response.end(delta('Hi') + finish('stop')))
    await expect(measure(gateway({ url, dialect: 'openai-chat', upstreamPort: await freePort() }))).rejects.toThrow(
      /did not call the stand-in/,
    )
  })

  test.for(['SIGINT', 'SIGKILL'] as const)(
    'is stopped when the gate gets %s, though it ignores SIGTERM',
    async (signal) => {
      const { url, upstreamPort, start: command } = await relayOptions('none')
      const folder = scratch()
      const flags = [
        '--dialect',
        'openai-chat',
        '--upstream-port',
        String(upstreamPort),
        '--start',
        `NODE_OPTIONS='--import=data:text/javascript,process.on(%22SIGTERM%22,()=>{})' ${command} & wait`,
        '--baseline',
        'b.json',
      ]
      const { child, done } = start(process.execPath, [CLI, 'gate', url, ...flags], { cwd: folder.root })
      await vi.waitFor(async () => expect(await isListening(url)).toBe(true), 30_000)
      child.kill(signal)
      expect((await done).status).toBe(signal === 'SIGINT' ? 130 : null)
      await vi.waitFor(async () => expect(await isListening(url)).toBe(false), 10_000)
      expect(folder.has('b.json')).toBe(false)
    },
  )
})
