import { once } from 'node:events'
import { createServer } from 'node:http'
import { type AddressInfo, connect } from 'node:net'
import { expect, test, vi } from 'vitest'
import { nginxArguments } from '../../scripts/nginx.ts'
import { run, scratch } from '../support/process.ts'
import { findProgram } from '../support/programs.ts'
import { daemon, delta, DONE, listen, model, probed } from '../support/servers.ts'

const [nginx, openssl] = [findProgram('nginx'), findProgram('openssl')]

test.skipIf(!nginx || !openssl)('behind nginx with TLS, HTTP/2 streams where HTTP/1.1 is buffered', async () => {
  const folder = scratch()
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=test'
  await run(openssl, `${request} -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem`.split(' '), {
    cwd: folder.root,
  })
  const upstream = await model()
  const plain = await daemon(nginx, (port) =>
    nginxArguments(folder.root, port, upstream, 'proxy_http_version 1.1;', true),
  )
  const url = plain.replace('http:', 'https:')
  const through = async (more: string[]) => {
    const flags = '--dialect openai-chat --model m --prompt Hi --max-tokens 100 --requests 3 --concurrency 3 --json'
    return JSON.parse((await folder.cli(['probe', url, ...flags.split(' '), ...more])).stdout).results[0]
  }
  const [two, one] = [await through(['--ca', 'cert.pem']), await through(['--ca', 'cert.pem', '--http', '1.1'])]
  expect([two.load.protocol, one.load.protocol, two.diagnosis]).toEqual(['2', '1.1', undefined])
  expect(one.diagnosis).toMatch(/proxy buffering[^]*HTTP\/1\.1/)
  expect(one.metrics.chunk_tokens.mean).toBeGreaterThan(3 * two.metrics.chunk_tokens.mean)
  expect((await through([])).errors).toEqual([expect.stringContaining('--ca')])
})

test('the proxy variables are honoured', async ({ onTestFinished }) => {
  const url = await listen((_, response) => response.end(delta('Hi') + DONE))
  const used = vi.fn()
  const proxy = createServer((_, response) => (used(), response.end(delta('Hi') + DONE))).listen(0, '127.0.0.1')
  proxy.on('connect', (_, socket) => {
    used()
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    socket
      .on('error', () => {})
      .pipe(connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {}))
      .pipe(socket)
  })
  onTestFinished(() => void proxy.close())
  await once(proxy, 'listening')
  const HTTP_PROXY = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`
  const args = ['probe', url, ...'--dialect openai-chat --model m --prompt Hi --requests 1'.split(' ')]
  expect((await scratch().cli(args, { env: { HTTP_PROXY, NO_PROXY: '127.0.0.1' } })).status).toBe(0)
  expect(used).not.toHaveBeenCalled()
  expect((await scratch().cli(args, { env: { HTTP_PROXY } })).status).toBe(0)
  expect(used).toHaveBeenCalled()
})

test('a 429 with Retry-After is a failure, and is waited out', async () => {
  const timesMs: number[] = []
  const url = await listen((_, response) => {
    if (timesMs.push(performance.now()) === 1) response.writeHead(429, { 'retry-after': '1' }).end()
    else response.end(delta('Hi') + DONE)
  })
  expect((await probed(url, { requests: 3 })).result).toMatchObject({ requests: 3, failed: 1 })
  expect(timesMs[1] - timesMs[0]).toBeGreaterThan(950)
})
