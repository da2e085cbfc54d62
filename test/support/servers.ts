import { once } from 'node:events'
import { createServer, type RequestListener, type Server } from 'node:http'
import { type AddressInfo, connect } from 'node:net'
import { afterAll, vi } from 'vitest'
import type { TimingRecord } from '../../src/index.ts'
import { probe, type ProbeOptions, serve, type ServeOptions } from '../../src/probe/index.ts'
import { start } from './process.ts'

const cleanups: (() => unknown)[] = []
afterAll(() => Promise.all(cleanups.map((cleanup) => cleanup())))

const portOf = (server: Server) => (server.address() as AddressInfo).port

export async function listen(handler: RequestListener) {
  const server = createServer(handler).listen(0, '127.0.0.1')
  await once(server, 'listening')
  cleanups.push(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${portOf(server)}`
}

export async function model(options?: ServeOptions) {
  const server = await serve(options)
  cleanups.push(() => server.close())
  return server.url
}

/** Starts a program that listens on the port that it is given. */
export async function daemon(program: string, args: (port: number) => string[]) {
  const finder = createServer().listen(0, '127.0.0.1')
  await once(finder, 'listening')
  const port = portOf(finder)
  await once(finder.close(), 'close')
  const { child, done } = start(program, args(port))
  cleanups.push(() => (child.kill(), done))
  const knock = async () => {
    const socket = connect(port, '127.0.0.1')
    await once(socket, 'connect')
    socket.destroy()
  }
  await vi.waitFor(knock, { timeout: 60_000 })
  return `http://127.0.0.1:${port}`
}

export async function probed(url: string, options: Partial<ProbeOptions> = {}) {
  const records: TimingRecord[] = []
  const onRecord = (record: TimingRecord) => records.push(record)
  const result = await probe({
    url,
    dialect: 'openai-chat',
    model: 'm',
    prompt: 'Hi',
    requests: 1,
    onRecord,
    ...options,
  })
  return { result, records, record: records[0] }
}

export const textOf = ({ tokens }: Pick<TimingRecord, 'tokens'>, kind?: string) =>
  tokens.map((token) => (token.kind === kind ? token.text : '')).join('')
export const event = (data: unknown) => `data: ${JSON.stringify(data)}\n\n`
export const delta = (content: string) => event({ choices: [{ index: 0, delta: { content } }] })
export const DONE = 'data: [DONE]\n\n'
