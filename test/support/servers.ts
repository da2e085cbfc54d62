import { once } from 'node:events'
import { createServer, type RequestListener, type Server } from 'node:http'
import { type AddressInfo, connect } from 'node:net'
import { afterAll, vi } from 'vitest'
import { freePort } from '../../bench/trust/gateways.ts'
import type { TimingRecord } from '../../src/index.ts'
import { PLAIN_REQUEST } from '../../src/dialects/call-request.ts'
import { resolveSpeaker } from '../../src/dialects/speakers.ts'
import { probe, type ProbeOptions, serve, type ServeOptions } from '../../src/probe/index.ts'
import { start } from './process.ts'

export { freePort }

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
  const port = await freePort()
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
export const finish = (reason: string) => event({ choices: [{ index: 0, delta: {}, finish_reason: reason }] })
export const END_SIGNAL = 'data: [DONE]\n\n'
export const DONE = finish('stop') + END_SIGNAL

/** A reply of these pieces as the stand-in model writes it in a dialect: its opening, each token, and its end. */
export function written(dialect: string, pieces: string[]) {
  const parts = pieces.map((text) => ({ kind: 'text', text, atNs: 0 }) as const)
  const usage = { inputTokens: 1, outputTokens: parts.length, reasoningTokens: 0 }
  const speaker = resolveSpeaker(dialect)
  const completion = { id: '0', parts, tools: [], finish: 'stop', usage } as const
  const writer = speaker.stream({ completion, request: PLAIN_REQUEST, path: '', headers: {}, body: {} })
  const framed = (events: unknown[] = []) => events.map(speaker.frame).join('')
  return {
    open: framed(writer.open?.()),
    tokens: parts.map((part) => framed(writer.part(part))),
    close: framed(writer.close()),
  }
}
