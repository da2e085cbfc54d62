import { fork } from 'node:child_process'
import { subscribe } from 'node:diagnostics_channel'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import type { TimingRecord } from '../../src/index.ts'
import type { Json } from '../../src/dialects/dialect.ts'
import { probe as measure } from '../../src/probe/index.ts'
import { CLI, type Figure, node, sideBySide } from './measure.ts'

/** Left alone, V8 lets garbage pile up to hundreds of megabytes, which would hide a leak. */
const SMALL_HEAP = ['--max-old-space-size=64', '--max-semi-space-size=8']
const OUT = '.cache/speed/probe.jsonl'

export async function* probe(): AsyncGenerator<Figure> {
  const server = fork(new URL('probe-server.ts', import.meta.url))
  const [{ port }] = await once(server, 'message')
  const base = `http://127.0.0.1:${port}/v1`
  const ours = (streams: number, tokens: number, requests = streams): string[] =>
    `${CLI} probe ${base} --dialect openai-chat --prompt Hi --concurrency ${streams} --requests ${requests} --max-tokens ${tokens} --out ${OUT}`.split(
      ' ',
    )
  const sdk = (streams: number, tokens: number): string[] => [
    '--input-type=module',
    '-e',
    `import OpenAI from 'openai'
    const client = new OpenAI({ baseURL: '${base}', apiKey: 'none' })
    await Promise.all(Array.from({ length: ${streams} }, async () => {
      const times = []
      for await (const _ of await client.chat.completions.create({ model: 'm', messages: [], stream: true, max_tokens: ${tokens} })) times.push(performance.now())
    }))`,
  ]
  try {
    // The difference between a long run and a short one leaves out start-up.
    const [long, short, sdkLong, sdkShort] = sideBySide(3, ours(256, 550), ours(256, 50), sdk(256, 550), sdk(256, 50))
    const perChunk = (cpuMs: number): number => (1000 * cpuMs) / (256 * 500)
    yield {
      what: 'probe, a chunk at 256 streams / openai SDK',
      unit: 'CPU µs',
      ours: perChunk(long.cpuMs - short.cpuMs),
      theirs: perChunk(sdkLong.cpuMs - sdkShort.cpuMs),
      target: 0.7,
    }
    yield { what: '  the whole process', unit: 'CPU ms', ours: long.cpuMs, theirs: sdkLong.cpuMs }
    yield {
      what: 'probe, p99 from write to timestamp at 32 streams',
      unit: 'ms',
      ours: await p99ErrorMs(base),
      target: 1,
    }
    node(ours(1000, 500))
    const kept = readFileSync(OUT, 'utf8').split('"elapsed_ns"').length - 1
    yield { what: 'probe, lost at 1,000 streams', unit: 'tokens', ours: 500_000 - kept, target: 0 }
    const [few, many] = [2, 20].map((rounds) => node([...SMALL_HEAP, ...ours(512, 250, 512 * rounds)]))
    yield {
      what: 'probe, 2.6 million tokens / a tenth of that',
      unit: 'peak MB',
      ours: many.peakMb,
      theirs: few.peakMb,
    }
  } finally {
    server.kill()
  }
}

async function p99ErrorMs(url: string): Promise<number> {
  const sentNs = new Map<number, bigint>()
  subscribe('net.client.socket', ({ socket }: Json) =>
    socket.once('connect', () => sentNs.set(socket.localPort, process.hrtime.bigint())),
  )
  const records: TimingRecord[] = []
  await measure({
    url,
    dialect: 'openai-chat',
    prompt: 'Hi',
    concurrency: 32,
    requests: 64,
    maxTokens: 250,
    onRecord: (record) => records.push(record),
  })
  const errorsMs = records.flatMap(({ tokens }) =>
    tokens.map(({ text = '', elapsed_ns }) => {
      const [, port, writtenNs] = text.split(' ')
      return Math.abs(Number((sentNs.get(Number(port)) ?? 0n) + BigInt(elapsed_ns) - BigInt(writtenNs))) / 1e6
    }),
  )
  return errorsMs.toSorted((a, b) => a - b)[Math.floor(0.99 * errorsMs.length)]
}
