import '../../src/vitest/setup.ts'
import { execFileSync, spawn } from 'node:child_process'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { Agent, createServer as createHttpServer, request } from 'node:http'
import { connect as connectHttp2, createServer as createHttp2Server } from 'node:http2'
import { connect, createServer } from 'node:net'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { WebSocketServer } from 'ws'
import { delay } from '../../src/node.ts'
import { project, run } from '../support/process.ts'
import { listen } from '../support/servers.ts'
import { measureAfter, MODEL_BODY } from '../support/subjects.ts'

/** Long enough for a real write on loopback to arrive. */
const settle = () => sleep(100)

async function portOf(server: any) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return server.address().port
}

describe('a connection that was open before the run', () => {
  async function database() {
    const heard = vi.fn()
    const server = createServer((peer) => peer.on('data', (bytes) => (heard(bytes), peer.write('+OK\r\n'))))
    const socket = connect(await portOf(server), '127.0.0.1').on('error', () => {})
    await once(socket, 'connect')
    onTestFinished(() => void socket.destroy())
    return { socket, heard }
  }

  test('takes no write that nobody waits for, and is listed', async () => {
    const { socket, heard } = await database()
    const { failed, notes } = await measureAfter(() => void socket.write('INCR visits\r\n'))
    await settle()
    expect([failed, heard.mock.calls]).toEqual([0, []])
    expect(notes?.[0]).toMatch(/127\.0\.0\.1:\d+, which was open before/)
  })

  test('is named when the reply waits for it', async () => {
    const { socket, heard } = await database()
    const query = () => (socket.write('GET user\r\n'), once(socket, 'data'))
    await expect(measureAfter(query)).rejects.toThrow(/waits for 127.*open before[^]*vi\.mock/)
    expect(heard).not.toHaveBeenCalled()
  })

  test('takes no WebSocket message', async () => {
    const [server, heard] = [createHttpServer(), vi.fn()]
    new WebSocketServer({ server }).on('connection', (peer) => peer.on('message', heard))
    const socket = new WebSocket(`ws://127.0.0.1:${await portOf(server)}`)
    await once(socket, 'open')
    const { notes } = await measureAfter(() => socket.send('typing'))
    await settle()
    expect([heard.mock.calls, notes?.length]).toEqual([[], 1])
  })

  test.for(['a keep-alive agent', 'fetch', 'HTTP/2'])(
    "of %s sends nothing, and the error has the stub's line",
    async (client) => {
      const handler = vi.fn((_, response) => response.end())
      const url = await listen(handler)
      const agent = new Agent({ keepAlive: true })
      const session = connectHttp2(`http://127.0.0.1:${await portOf(createHttp2Server(handler))}`)
      onTestFinished(() => session.destroy())
      const post = {
        'a keep-alive agent': async () =>
          text((await once(request(`${url}/save`, { method: 'POST', agent }).end('x'), 'response'))[0]),
        fetch: async () => (await fetch(`${url}/save`, { method: 'POST', body: 'x' })).text(),
        'HTTP/2': () => text(session.request({ ':method': 'POST', ':path': '/save' }).end('x')),
      }[client]!
      await post()
      await settle()
      handler.mockClear()
      await expect(measureAfter(post)).rejects.toThrow(/waits for POST http.*\/save\.[^]*stubs: \{ 'http/)
      await settle()
      expect(handler).not.toHaveBeenCalled()
      await post()
      expect(handler).toHaveBeenCalledOnce()
    },
  )
})

test('no datagram gets out', async () => {
  const [server, client, heard] = [createSocket('udp4'), createSocket('udp4'), vi.fn()]
  await once(server.on('message', heard).bind(0, '127.0.0.1'), 'listening')
  for (const socket of [server, client]) onTestFinished(() => void socket.close())
  const { notes } = await measureAfter(() => client.send('chat:1|c', server.address().port, '127.0.0.1'))
  await settle()
  expect([heard.mock.calls, notes]).toEqual([[], [expect.stringContaining('UDP 127.0.0.1')]])
})

test('a worker gets no message, and its race against a timeout is an error', async () => {
  const echo = `const { parentPort } = require('node:worker_threads'); parentPort.on('message', (m) => parentPort.postMessage(m))`
  const [worker, heard] = [new Worker(echo, { eval: true }), vi.fn()]
  onTestFinished(() => void worker.terminate())
  await once(worker.on('message', heard), 'online')
  const ask = async () => (worker.postMessage('count', []), once(worker, 'message'))
  await expect(measureAfter(() => Promise.race([ask().catch(() => {}), sleep(500)]))).rejects.toThrow(/worker thread/)
  await settle()
  expect(heard).not.toHaveBeenCalled()
})

test('no program is started', async () => {
  await expect(measureAfter(() => spawn('true'))).rejects.toThrow(/started a process/)
  expect((await measureAfter(() => execFileSync('true'))).errors?.[0]).toMatch(/the program true/)
})

describe('only a model API gets the model', () => {
  test.for<[string, RequestInit]>([
    ['https://db.example/rest/v1/messages', { method: 'POST', body: '{"role":"user","content":"Hi"}' }],
    ['https://crm.example/api/users/42/', {}],
  ])('%s', async ([url, init]) => {
    await expect(measureAfter(() => fetch(url, init))).rejects.toThrow(/is no model API/)
  })

  test("the error's line is a stub that works, and shows no key", async () => {
    const work = async () => (await fetch('https://search.example/v2/sk0123456789/find?key=hush')).json()
    const { message } = await measureAfter(work).catch((error) => error)
    expect(message).not.toMatch(/hush|sk0123/)
    // oxlint-disable-next-line no-implied-eval
    const options = new Function('delay', `return { ${/stubs: .*/.exec(message)![0]} }`)(delay)
    expect((await measureAfter(work, options)).metrics.before_call_ms).toMatchObject({ min: 100, max: 100 })
  })

  test('a stub gets the request, and gives JSON or a Response', async () => {
    const stubs = {
      'https://a.example/*': async (asked: Request) => ({ echo: await asked.text() }),
      '/gone': new Response('no', { status: 410 }),
    }
    const work = async () => {
      expect(await (await fetch('https://a.example/x', { method: 'POST', body: 'hi' })).json()).toEqual({ echo: 'hi' })
      expect((await fetch('http://b.example/gone')).status).toBe(410)
    }
    expect((await measureAfter(work, { stubs })).errors).toBeUndefined()
  })

  test('a call that nobody waits for fails quietly, and is listed', async () => {
    const result = await measureAfter(() => void fetch('https://stats.example/track', { method: 'POST' }))
    expect(result).toMatchObject({ failed: 0, notes: [expect.stringContaining('POST https://stats.example/track')] })
  })

  test('a call that is waited for until a timeout needs a stub too', async () => {
    const work = () => fetch('https://flags.example/all', { signal: AbortSignal.timeout(300) }).catch(() => {})
    await expect(measureAfter(work)).rejects.toThrow(/waits for GET https:\/\/flags/)
  })
})

describe('a job queue on an interval that was set at import calls no real model', () => {
  async function withImports(...imports: string[]) {
    const handler = vi.fn((_, response) => response.end())
    const app = project({
      'app.js': `const jobs = []
        setInterval(() => jobs.shift()?.(), 20).unref()
        const ask = () => fetch('${await listen(handler)}/v1/chat/completions', { method: 'POST', body: '${MODEL_BODY}' })
        export const POST = () => new Promise((resolve) => jobs.push(() => resolve(ask())))`,
      'main.js': `${imports.join('\n')}
        try {
          for await (const { result } of route(POST, { situations: [] }).measure({ requests: 3 }, { root: '.' })) console.log('failed', result.failed)
        } catch (error) { console.log(error.message) }
        await new Promise((resolve) => setTimeout(resolve, 200))`,
    })
    const { all } = await run(process.execPath, ['main.js'], { cwd: app.root })
    expect(handler).not.toHaveBeenCalled()
    return all
  }
  const [ours, theirs] = ["import { route } from 'streamfeel/node'", "import { POST } from './app.js'"]

  test('and serves the route', async () => expect(await withImports(ours, theirs)).toBe('failed 0\n'))
  test('and a late import is named as the cause', async () =>
    expect(await withImports(theirs, ours)).toMatch(/import streamfeel before/i))
})
