// Each feature through each interface, at its usual size and at ten times that.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { CLI, type Figure, node } from './measure.ts'
import { aiperfRaw, datedRecords, FOLDER, har, inferencePerf, records, results, written } from './scale-files.ts'

/** Gives Node's arguments for a multiple of the usual size. `model` is the URL of a quick stand-in model. */
type Job = (size: number, model: string) => string[]

const [GATEWAY_PORT, UPSTREAM_PORT] = [18_431, 18_432]
const ANY_SCORE = '{"spis_r":{"min":1}}'
const AGENT = "(await import('../../bench/trust/routes.ts')).agent()"
const RELAY = {
  url: `http://127.0.0.1:${GATEWAY_PORT}/v1/chat/completions`,
  dialect: 'openai-chat',
  upstreamPort: UPSTREAM_PORT,
  start: `"${process.execPath}" "${resolve('bench/trust/relay.ts')}" ${GATEWAY_PORT} none`,
}

const COMPONENT = `await (async () => {
  const [{ useChat }, { createElement: h }, { createRoot }, { usePacedText }] = await Promise.all(
    [import('@ai-sdk/react'), import('react'), import('react-dom/client'), import('streamfeel/react')])
  function Chat() {
    const { messages, sendMessage } = useChat()
    const text = usePacedText((messages[1]?.parts ?? []).map((part) => part.text ?? '').join(''))
    return h('div', null, h('button', { onClick: () => sendMessage({ text: 'Hi' }) }), h('p', null, text))
  }
  const render = (element) => { const root = createRoot(element); root.render(h(Chat)); return () => root.unmount() }
  return component({ render, send: (element) => element.querySelector('button').click(), selector: 'p' })
})()`

function command(line: string): string[] {
  return [CLI, ...line.split(' ')]
}

function library(code: string): string[] {
  return [written('job.mjs', `import * as core from 'streamfeel'\nimport * as io from 'streamfeel/node'\n${code}`)]
}

function gated(subject: string, scenario: object = {}): string[] {
  return library(`await io.gate('a', ${subject}, { thresholds: ${ANY_SCORE}, scenario: ${JSON.stringify(scenario)} })`)
}

function vitest(subject: string, options: object, environment = 'node'): string[] {
  written(
    'vitest.config.js',
    "import { streamfeel } from 'streamfeel/vitest/plugin'\nexport default { plugins: [streamfeel()] }",
  )
  written(
    'a.bench.js',
    `import { component, gateway, recording, route, test, transform } from 'streamfeel/vitest'
    import { expect } from 'vitest'
    test('a', async ({ stream }) => expect(await stream('a', ${subject}, ${JSON.stringify(options)})).toMeetThresholds(${ANY_SCORE}))`,
  )
  return ['node_modules/vitest/vitest.mjs', 'bench', '--run', '--root', FOLDER, '--environment', environment]
}

function agentSteps(size: number): string {
  return `{ steps: [{ tool: { name: 'search' } }, { textTokens: ${256 * size} }] }`
}

function live(name: string, model: string, flags: string): string[] {
  return command(`${name} ${model} --dialect openai-chat --prompt Hi ${flags}`)
}

const JOBS: Record<string, Job> = {
  'Vitest: a policy, 200 requests': (size) => vitest("'paced'", { workload: 'german', requests: 200 * size }),
  'Vitest: a transform, 256-token replies': (size) =>
    vitest('transform((tokens) => tokens)', { workload: { preset: 'code', tokens: 256 * size } }),
  'Vitest: a recording, 3 MB': (size) => vitest(`recording('../../${records(size)}')`, {}),
  'Vitest: an agent route, 12 requests': (size) => vitest(`route(${AGENT}, ${agentSteps(1)})`, { requests: 12 * size }),
  'Vitest: a paced component, 256-token replies': (size) =>
    vitest(COMPONENT, { workload: { preset: 'english', tokens: 256 * size } }, 'jsdom'),
  'Vitest: a gateway, 48-token replies': (size) =>
    vitest(`gateway(${JSON.stringify(RELAY)})`, { steps: [{ textTokens: 48 * size }] }),

  'library: a policy, 200 requests': (size) =>
    library(`core.simulate('paced', { workload: 'german', requests: ${200 * size} })`),
  'library: a recording, 3 MB': (size) => library(`await io.analyzeFile('${records(size)}')`),
  'library: an agent route, 256-token replies': (size) => gated(`io.route(${AGENT}, ${agentSteps(size)})`),
  'library: a gateway, 32 in flight': (size) =>
    gated(`io.gateway(${JSON.stringify(RELAY)})`, { concurrency: 32 * size }),
  'library: a page, two 600-token replies': (size) =>
    library(`const { servePage } = await import('../../bench/trust/chat-app.ts')
      const { chromiumOptions } = await import('../chromium.ts')
      const browser = await (await import('playwright')).chromium.launch(chromiumOptions)
      const more = { situations: [], requests: 2, engine: { tokenMs: 1 }, steps: [{ textTokens: ${600 * size} }] }
      const { subject, close } = await servePage(await browser.newPage(), {}, more)
      await io.gate('a', subject, { thresholds: ${ANY_SCORE} }).finally(close).finally(() => browser.close())`),
  'library: recordStream, 10,000 tokens': (size) =>
    library(`const { recordStream } = await import('streamfeel/record')
      const tokens = ReadableStream.from(Array.from({ length: ${10_000 * size} }, () => ' word'))
      await Array.fromAsync(recordStream(tokens, { onRecord() {} }))`),

  'simulate: Chinese, 256-token replies': (size) =>
    command(`simulate --workload chinese:tokens=${256 * size} --engine shared --network lossy`),
  'simulate: a trace, 3 MB': (size) => command(`simulate --trace ${records(size)}`),
  'tune: a trace, 3 MB': (size) => command(`tune --trace ${records(size)}`),
  'analyze: 5 windows of an hour': (size) => command(`analyze ${datedRecords(size)} --window 1h`),
  'analyze: a HAR, 20 replies': (size) => command(`analyze ${har(size)}`),
  "analyze: AIPerf's raw export, 100 replies": (size) => command(`analyze ${aiperfRaw(size)}`),
  'analyze: inference-perf, 100 replies': (size) => command(`analyze ${inferencePerf(size)}`),
  'convert: 3 MB': (size) => command(`convert ${records(size)} --out ${FOLDER}/out.jsonl`),
  'compare: 270 results': (size) => command(`compare ${results(size)} ${FOLDER}/results.json`),
  'report: 270 results': (size) => command(`report ${results(size)} --html ${FOLDER}/report.html`),
  'gate: an endpoint, 30 requests': (size, model) =>
    live('gate', model, `--concurrency 10 --requests ${30 * size} --thresholds ${ANY_SCORE}`),
  'gate: a gateway, 64 requests': (size) => [
    ...live('gate', RELAY.url, `--upstream-port ${UPSTREAM_PORT} --requests ${64 * size} --thresholds ${ANY_SCORE}`),
    `--start=${RELAY.start}`,
  ],
  'probe --against: 30 requests': (size, model) =>
    live('probe', model, `--against ${model} --concurrency 10 --requests ${30 * size}`),
  'probe --find-capacity: up to 16 in flight': (size, model) =>
    live('probe', model, `--find-capacity --slo ttft_ms=2000 --max-concurrency ${16 * size}`),
}

/** With ONLY set in the environment, it runs the jobs whose names include that text. */
export async function* scale(): AsyncGenerator<Figure> {
  mkdirSync(FOLDER, { recursive: true })
  const server = spawn(process.execPath, command('serve --engine fast'), { stdio: ['ignore', 'pipe', 'ignore'] })
  try {
    const [greeting] = await once(server.stdout, 'data')
    const model = `${/http\S+/.exec(String(greeting))?.[0]}/v1/chat/completions`
    for (const [what, job] of Object.entries(JOBS)) {
      if (!what.includes(process.env.ONLY ?? '')) continue
      const [usual, large] = [1, 10].map((size) => node(job(size, model)).wallMs)
      yield { what: `${what}, × 10 / × 1`, unit: 'wall ms', ours: large, theirs: usual, target: 10 }
    }
  } finally {
    server.kill()
  }
}
