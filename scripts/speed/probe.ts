import { execFileSync, fork } from 'node:child_process'
import { subscribe } from 'node:diagnostics_channel'
import { once } from 'node:events'
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import type { TimingRecord } from '../../src/index.ts'
import type { Json } from '../../src/dialects/dialect.ts'
import { probe as measure } from '../../src/probe/index.ts'
import { CLI, type Figure, node, sideBySide } from './measure.ts'

/** Left alone, V8 lets garbage pile up to hundreds of megabytes, which would hide a leak. */
const SMALL_HEAP = ['--max-old-space-size=64', '--max-semi-space-size=8']
const OUT = '.cache/speed/probe.jsonl'

const [CERT, KEY, PROMPTS] = ['cert.pem', 'key.pem', 'prompts.txt'].map((name) => `.cache/speed/${name}`)

function ours(base: string, streams: number, tokens: number, requests = streams, prompt = '--prompt Hi'): string[] {
  const load = `--concurrency ${streams} --requests ${requests} --max-tokens ${tokens}`
  return `${CLI} probe ${base} --dialect openai-chat ${prompt} ${load} --ca ${CERT} --out ${OUT}`.split(' ')
}

/** Over TLS the SDK gets undici's HTTP/2, as its own docs describe. */
function sdk(base: string, streams: number, tokens: number): string[] {
  const program = `import OpenAI from 'openai'
    import { readFileSync } from 'node:fs'
    const undici = '${base}'.startsWith('https') && (await import('undici'))
    const http2 = undici && { fetch: undici.fetch, fetchOptions: { dispatcher: new undici.Agent({ allowH2: true, connect: { ca: readFileSync('${CERT}') } }) } }
    const client = new OpenAI({ baseURL: '${base}', apiKey: 'none', ...http2 })
    await Promise.all(Array.from({ length: ${streams} }, async () => {
      const times = []
      for await (const _ of await client.chat.completions.create({ model: 'm', messages: [], stream: true, max_tokens: ${tokens} })) times.push(performance.now())
    }))
    process.exit()`
  return ['--input-type=module', '-e', program]
}

export async function* probe(): AsyncGenerator<Figure> {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1'
  execFileSync('openssl', `${request} -keyout ${KEY} -out ${CERT}`.split(' '), { stdio: 'ignore' })
  for (const protocol of ['1.1', '2']) {
    const server = fork(new URL('probe-server.ts', import.meta.url), protocol === '2' ? [CERT, KEY] : [])
    const [{ port }] = await once(server, 'message')
    const base = `${protocol === '2' ? 'https' : 'http'}://127.0.0.1:${port}/v1`
    try {
      // The difference between a long run and a short one leaves out start-up.
      const [long, short, sdkLong, sdkShort] = sideBySide(
        3,
        ours(base, 256, 350),
        ours(base, 256, 50),
        sdk(base, 256, 350),
        sdk(base, 256, 50),
      )
      const perChunk = (cpuMs: number): number => (1000 * cpuMs) / (256 * 300)
      yield {
        what: `probe, a chunk at 256 streams on HTTP/${protocol} / openai SDK`,
        unit: 'CPU µs',
        ours: perChunk(long.cpuMs - short.cpuMs),
        theirs: perChunk(sdkLong.cpuMs - sdkShort.cpuMs),
        target: 0.7,
      }
      yield { what: '  p99 from write to timestamp at 32 streams', unit: 'ms', ours: await p99ErrorMs(base), target: 1 }
      if (protocol === '1.1') yield* atScale(base)
    } finally {
      server.kill()
    }
  }
}

function* atScale(base: string): Generator<Figure> {
  node(ours(base, 1000, 250))
  const kept = readFileSync(OUT, 'utf8').split('"elapsed_ns"').length - 1
  yield { what: 'probe, lost at 1,000 streams', unit: 'tokens', ours: 250_000 - kept, target: 0 }
  const [few, many] = [1, 10].map((rounds) => node([...SMALL_HEAP, ...ours(base, 512, 200, 512 * rounds)]))
  yield { what: 'probe, a million tokens / a tenth of that', unit: 'peak MB', ours: many.peakMb, theirs: few.peakMb }
  const [small, large] = [5, 500].map((megabytes) => {
    // In pieces, because a child's peak memory starts from its parent's.
    writeFileSync(PROMPTS, '')
    for (let i = 0; i < megabytes; i++) appendFileSync(PROMPTS, `${'tide '.repeat(2000)}\n`.repeat(100))
    return node([...SMALL_HEAP, ...ours(base, 16, 1, 400, `--prompt-file ${PROMPTS}`)])
  })
  rmSync(PROMPTS)
  yield {
    what: 'probe, a prompt file of 500 MB / 5 MB',
    unit: 'peak MB',
    ours: large.peakMb,
    theirs: small.peakMb,
    target: 1.25,
  }
}

async function p99ErrorMs(url: string): Promise<number> {
  const sentNs = new Map<number, bigint>()
  subscribe('undici:client:sendHeaders', ({ socket }: Json) => sentNs.set(socket.localPort, process.hrtime.bigint()))
  const records: TimingRecord[] = []
  await measure({
    url,
    dialect: 'openai-chat',
    prompt: 'Hi',
    ca: CERT,
    concurrency: 32,
    requests: 64,
    // The first request compiles the client between our start and the one that is noted above.
    warmup: 2,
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
