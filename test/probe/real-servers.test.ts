import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import compression from 'compression'
import express from 'express'
import { describe, expect, test, vi } from 'vitest'
import { nginxArguments } from '../../scripts/nginx.ts'
import { dialects } from '../../src/dialects/index.ts'
import { CORPUS, scratch } from '../support/process.ts'
import { findProgram } from '../support/programs.ts'
import { recordOf } from '../support/records.ts'
import { daemon, DONE, listen, model, probed, written } from '../support/servers.ts'

const nginx = findProgram('nginx')
const llama = findProgram('llama-server')
const diagnose = async (url: string, dialect = 'openai-chat') => {
  const { result } = await probed(url + dialects[dialect].path, {
    dialect,
    requests: 4,
    concurrency: 4,
    maxTokens: 100,
  })
  expect(result).toMatchObject({ failed: 0 })
  expect(result.untrusted).toBeUndefined()
  return result.diagnosis
}

describe.concurrent('diagnosis', () => {
  const app = (headers: object, ...middleware: express.RequestHandler[]) =>
    listen(
      express().use(...middleware, async (_, response) => {
        response.set({ 'content-type': 'text/event-stream', ...headers })
        for (let i = 0; i < 60; i++, await sleep(20)) {
          response.write(written('openai-chat', [' word']).tokens[0])
          if ('x-flush' in headers) response.flush()
        }
        response.end(DONE)
      }),
    )

  test('Express compression(), and both its cures', async () => {
    const urls = [
      app({}, compression()),
      app({}),
      app({ 'x-flush': 1 }, compression()),
      app({ 'cache-control': 'no-transform' }, compression()),
    ]
    const [buffered, ...healthy] = await Promise.all(urls.map(async (url) => diagnose(await url)))
    expect(buffered).toMatch(/compression buffering[^]*60 events came in one clump[^]*no-transform/)
    expect(healthy).toEqual([undefined, undefined, undefined])
  })

  test.skipIf(!nginx).for([
    ['', /proxy buffering[^]*about 4 KB[^]*nginx[^]*X-Accel-Buffering/],
    ['proxy_buffer_size 16k; proxy_buffers 4 16k;', /proxy buffering[^]*about 16 KB/],
    ['gzip on; gzip_types text/event-stream;', /compression buffering[^]*X-Accel-Buffering/],
    ['proxy_buffering off;', /healthy/],
  ] as const)('nginx with "%s"', async ([directives, diagnosis]) => {
    const upstream = await model()
    const url = await daemon(nginx, (port) => nginxArguments(scratch().root, port, upstream, directives))
    expect((await diagnose(url)) ?? 'healthy').toMatch(diagnosis)
  })

  test.for([
    [
      'a document',
      JSON.stringify({ choices: [{ message: { content: 'Hello there' }, finish_reason: 'stop' }] }, null, 2),
    ],
    ['events', written('openai-chat', [' word']).tokens[0].repeat(40) + DONE],
  ])('a reply that came whole, as %s', async ([, body]) => {
    expect(await diagnose(await listen((_, response) => setTimeout(() => response.end(body), 500)))).toMatch(
      /never streamed/,
    )
  })

  const stalled = recordOf(Array.from({ length: 60 }, (_, i) => 200 + 20 * (i > 20 && i < 45 ? 45 : i)))
  test.for([
    ['bursts', { engine: 'bursty' }],
    ['a fast model', { engine: { tokenMs: 0.5 } }],
    ['a stall that ends in a burst', { trace: [stalled] }],
    ['a flush timer', { policy: 'timer_100ms', engine: 'fast' }],
  ] as const)('no proxy is blamed for %s', async ([, options]) => {
    const url = await model(options)
    expect(await Promise.all([diagnose(url), diagnose(url, 'text')])).toEqual([undefined, undefined])
  })
})

test.skipIf(!llama || !CORPUS)('llama-server, which closes the connections that it offers to keep', async () => {
  const url = await daemon(llama, (port) => [
    '-m',
    join(CORPUS, 'tiny-random.gguf'),
    ...`--host 127.0.0.1 --port ${port} --offline --no-webui --metrics -t 1`.split(' '),
  ])
  await vi.waitFor(async () => expect((await fetch(`${url}/health`)).status).toBe(200), 60_000)
  const body = { ignore_eos: true, grammar: 'root ::= [a-z ]{200}' }
  for (const dialect of ['openai-chat', 'openai-completions']) {
    const { result } = await probed(url + dialects[dialect].path, { dialect, requests: 5, maxTokens: 16, body })
    expect(result.errors).toBeUndefined()
    expect(result).toMatchObject({ requests: 5, metrics: { reply_tokens: { mean: 16 } } })
  }

  const prefilledTokens = async (prefixCache: 'avoid' | 'allow') => {
    const total = async () =>
      Number(/^llamacpp:prompt_tokens_total (\d+)/m.exec(await (await fetch(`${url}/metrics`)).text())![1])
    const before = await total()
    const options = {
      dialect: 'openai-completions',
      prompt: `${prefixCache} the tide `.repeat(8),
      requests: 5,
      maxTokens: 2,
      body,
      prefixCache,
    }
    const { records } = await probed(url + dialects['openai-completions'].path, options)
    return ((await total()) - before) / records.reduce((sum, { usage }) => sum + usage!.input_tokens!, 0)
  }
  expect(await prefilledTokens('avoid')).toBeGreaterThan(0.9)
  expect(await prefilledTokens('allow')).toBeLessThan(0.3)
})
