import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { brotliCompressSync, gzipSync, zstdCompressSync } from 'node:zlib'
import { describe, expect, test, vi } from 'vitest'
import { checkThresholds } from '../../src/index.ts'
import { benchFile, CLI, cli, project, scratch, start } from '../support/process.ts'
import { delta, DONE, event, listen, model, probed, textOf } from '../support/servers.ts'

const KEY = 'plain-words-1234'
const flags = (url: string) => ['probe', url, '--dialect', 'openai-chat', '--model', 'm', '--prompt', 'Hi']
const quick = (_: IncomingMessage, response: ServerResponse) => void response.end(delta('Hi') + DONE)

describe('outcomes', () => {
  test.for<[string, (response: ServerResponse) => unknown, string, RegExp, number]>([
    [
      'an HTTP error',
      (response) => response.writeHead(429).end('{"error":{"message":"slow down"}}'),
      'error',
      /HTTP 429: slow down/,
      0,
    ],
    ['a reset before the reply', (response) => response.socket!.resetAndDestroy(), 'error', /no response/, 0],
    [
      'a reset',
      (response) => response.write(delta('a'), () => setTimeout(() => response.socket!.resetAndDestroy(), 200)),
      'truncated',
      /lost/,
      1,
    ],
    ['a cut-off', (response) => response.end(delta('a')), 'truncated', /end signal/, 1],
    [
      'corrupt compression',
      (response) => response.writeHead(200, { 'content-encoding': 'br' }).end('nonsense'),
      'error',
      /corrupt/,
      0,
    ],
  ])('%s is recorded, and not tried again', async ([, respond, outcome, error, tokens]) => {
    const handler = vi.fn((_, response) => respond(response))
    const { record } = await probed(await listen(handler))
    expect(record).toMatchObject({ outcome, error: expect.stringMatching(error), tokens: { length: tokens } })
    expect(handler).toHaveBeenCalledTimes(1)
  })

  test.for([
    [': alive\n\n', { stallMs: 500 }, /no token came/],
    [delta('b'), { timeoutMs: 500 }, /took over/],
  ] as const)('a stream of %j that never ends times out', async ([filler, limit, error]) => {
    const url = await listen((_, response) => {
      response.write(delta('a'))
      const timer = setInterval(() => response.write(filler), 20)
      response.on('close', () => clearInterval(timer))
    })
    const { record } = await probed(url, limit)
    expect([record.outcome, record.error, textOf(record)[0]]).toEqual(['timeout', expect.stringMatching(error), 'a'])
  })

  test('the end signal closes a record, later than its last token and though the socket stays open', async () => {
    const url = await listen((_, response) =>
      response.write(delta('a') + delta('b'), () => setTimeout(() => response.write(DONE), 300)),
    )
    const { record } = await probed(url)
    expect(record.outcome).toBe('ok')
    expect(record.tokens[1].elapsed_ns).toBe(record.tokens[0].elapsed_ns)
    expect(record.total_ns).toBeGreaterThan(record.tokens[1].elapsed_ns)
  })

  test.for([
    ['gzip', gzipSync],
    ['br', brotliCompressSync],
    ['zstd', zstdCompressSync],
  ] as const)('%s is read', async ([name, pack]) => {
    const url = await listen((_, response) =>
      response.writeHead(200, { 'content-encoding': name }).end(pack(delta('a').repeat(5000) + DONE)),
    )
    expect(textOf((await probed(url)).record)).toHaveLength(5000)
  })

  test.for([
    ['text/html', '<!DOCTYPE html>Sign in'],
    ['application/json', '{"error":"slow down"}'],
  ])('%s inside a 200 is no plain-text reply', async ([type, body]) => {
    const url = await listen((_, response) => response.setHeader('content-type', type).end(body))
    expect((await probed(url, { dialect: 'text' })).record.outcome).toBe('error')
  })

  test('a blocked probe distrusts itself', async () => {
    const url = await listen(async (_, response) => {
      await sleep(20)
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200)
      quick(_, response)
    })
    const { record, result } = await probed(url)
    expect(record).toMatchObject({ outcome: 'ok', untrusted: expect.stringContaining('blocked') })
    expect(checkThresholds(result, { ttft_ms: { max: 1e9 } })).toEqual([expect.stringContaining('not to be trusted')])
  })
})

describe('keys', () => {
  test('a key is sent, and is in no output even when the server sends it back', async () => {
    const seen: unknown[] = []
    const url = await listen((request, response) => {
      const count = seen.push(request.headers.authorization)
      if (count === 1) response.writeHead(401).end(`bad: ${KEY}, other-secret`)
      else {
        response.end(count === 2 ? event({ error: `no ${KEY}` }) : delta(KEY.slice(0, 9)) + delta(KEY.slice(9)) + DONE)
      }
    })
    const args = [...flags(`${url}/?key=other-secret`), '--key-env', 'MY_KEY', '--requests', '3', '--include-text']
    const { status, all } = await cli(args, { env: { MY_KEY: `${KEY}\n` } })
    expect([status, seen[0]]).toEqual([1, `Bearer ${KEY}`])
    expect(all).not.toMatch(/plain-wor|other-secret/)
    expect(await cli([...flags(url), '--key-env', KEY])).toMatchObject({
      status: 2,
      all: expect.not.stringContaining(KEY),
    })
  })

  test.for([
    ['/', { authorization: `Api-Key ${KEY}` }],
    ['/', { cookie: `a=b; session=${KEY}` }],
    [`/?code=${KEY}%3D`, {}],
  ] as const)('a secret in %s %j is not recorded', async ([path, headers]) => {
    const url = await listen((request, response) =>
      response.writeHead(401).end(path === '/' ? `bad ${KEY}` : request.url),
    )
    expect((await probed(url + path, { headers })).record.error).toMatch(/^HTTP 401: .*\[redacted\]$/)
  })

  test('a redirect is not followed', async () => {
    const elsewhere = vi.fn(quick)
    const location = await listen(elsewhere)
    const { record } = await probed(await listen((_, response) => response.writeHead(307, { location }).end()))
    expect(record.error).toMatch(/HTTP 307.*final URL/)
    expect(elsewhere).not.toHaveBeenCalled()
  })
})

describe('load', () => {
  test('headers, body fields and prompts reach the server, and warm-up is not recorded', async () => {
    const seen: any[] = []
    const url = await listen(async (request, response) => {
      seen.push({ ...request.headers, ...((await json(request)) as object) })
      quick(request, response)
    })
    const { records } = await probed(url, {
      prompt: ['a', 'b'],
      requests: 2,
      warmup: 1,
      headers: { 'X-Team': 'x' },
      body: { temperature: 0, stream_options: null },
    })
    expect(records).toHaveLength(2)
    expect(seen.map(({ messages }) => messages[0].content)).toEqual(['a', 'b', expect.stringMatching(/^\[\w{8}\] a$/)])
    expect(seen[0]).toMatchObject({ 'x-team': 'x', temperature: 0, 'accept-encoding': expect.stringContaining('gzip') })
    expect(seen[0]).not.toHaveProperty('stream_options')
  })

  test.for([
    { concurrency: 4, requests: 8 },
    { rate: 200, requests: 4 },
    { rate: 200, arrivals: 'poisson', requests: 4 },
  ] as const)('%j holds four requests open at once', async (load) => {
    const waiting: ServerResponse[] = []
    const url = await listen((request, response) => {
      if (waiting.push(response) === 4) for (const held of waiting.splice(0)) quick(request, held)
    })
    expect((await probed(url, load)).result).toMatchObject({ requests: load.requests, failed: 0 })
  })

  test('a duration ends a run', async () => {
    expect(
      (await probed(await listen(quick), { requests: undefined, rate: 50, durationSeconds: 0.19 })).records,
    ).toHaveLength(10)
  })
})

describe('the command', () => {
  test('a sweep writes records that join into one file', async () => {
    const folder = scratch()
    const args = [...flags(await listen(quick)), '--requests', '3', '--concurrency', '1', '2']
    const { stdout } = await folder.cli([...args, '--out', 'a.jsonl', '--json'])
    expect(JSON.parse(stdout).results.map(({ name }: any) => name)).toEqual(['concurrency=1', 'concurrency=2'])
    const input = folder.read('a.jsonl') + (await cli(args)).stdout
    expect((await cli(['analyze', '--group-by', 'concurrency'], { input })).stdout).toContain(
      'concurrency=2: 6 requests, 0 failed',
    )
  })

  test('Ctrl-C keeps what had finished', async () => {
    let count = 0
    const url = await listen((request, response) => (++count <= 3 ? quick(request, response) : child.kill('SIGINT')))
    const folder = scratch()
    const { child, done } = start(process.execPath, [CLI, ...flags(url), '--out', folder.path('r.jsonl')])
    expect((await done).status).toBe(130)
    expect((await folder.cli(['validate', 'r.jsonl'])).stdout).toContain('3 valid records')
  })

  test('serve says where it listens', async () => {
    const { child, output } = start(process.execPath, [CLI, 'serve', '--dialect', 'gemini', '--engine', 'fast'])
    await vi.waitFor(() => expect(output.stdout).toContain('http://'), 30_000)
    const { record } = await probed(/http:\S+/.exec(output.stdout)![0], { dialect: 'gemini', maxTokens: 9 })
    child.kill()
    expect(record).toMatchObject({ outcome: 'ok', tokens: { length: 9 }, usage: { output_tokens: 9 } })
  })
})

test('endpoint() takes more requests than a small baseline had, and then passes', async () => {
  const subject = JSON.stringify({
    url: await model({ engine: { minPromptTokens: 700 } }),
    dialect: 'openai-chat',
    prompt: 'Hi',
    maxTokens: 40,
    requests: 6,
    concurrency: 6,
  })
  const app = project({
    'a.bench.ts': benchFile(
      `test('live', async ({ stream, task }) => {
 expect(task.timeout).toBe(1_800_000)
 expect(await stream('x', endpoint(${subject}))).toMatchBaseline() })`,
    ),
  })
  const requests = async () => {
    const { status, all } = await app.bench()
    expect(status, all).toBe(0)
    return app.json('.vitest/streamfeel/results.json').results[0].requests
  }
  expect(await requests()).toBe(6)
  expect(await requests()).toBeGreaterThanOrEqual(12)
})
