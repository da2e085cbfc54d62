import { mkdirSync, writeFileSync } from 'node:fs'
import { english } from '../../src/generated/passages.ts'
import { resultsDocument, simulateMatrix } from '../../src/index.ts'
import { writeRecords } from './analyze.ts'
import { CLI, type Figure, node } from './measure.ts'

const FOLDER = '.cache/scale'

const command = (line: string): string[] => [CLI, ...line.split(' ')]
const library = (code: string): string[] => [
  '--input-type=module',
  '-e',
  `import * as core from 'streamfeel'; import * as io from 'streamfeel/node'; ${code}`,
]
const records = (size: number): string => writeRecords(3 * size, english.flat())

function vitest(subject: string, options: object): string[] {
  writeFileSync(
    `${FOLDER}/vitest.config.js`,
    "import { streamfeel } from 'streamfeel/vitest/plugin'\nexport default { plugins: [streamfeel()] }",
  )
  writeFileSync(
    `${FOLDER}/a.bench.js`,
    `import { recording, route, test, transform } from 'streamfeel/vitest'\ntest('a', async ({ stream }) => stream('a', ${subject}, ${JSON.stringify(options)}))`,
  )
  return ['node_modules/vitest/vitest.mjs', 'bench', '--run', '--root', FOLDER]
}

function results(size: number): string {
  const networks = Array.from({ length: 3 * size }, (_, baseMs) => ({ baseMs }))
  writeFileSync(
    `${FOLDER}/results.json`,
    JSON.stringify(resultsDocument(simulateMatrix({ networks, scenario: { requests: 5 } }))),
  )
  return `${FOLDER}/results.json`
}

function har(size: number): string {
  const messages = Array.from({ length: 500 }, (_, i) => ({
    time: 1 + i / 50,
    data: '{"choices":[{"delta":{"content":" word"}}]}',
  }))
  const end = { time: 11, data: '{"choices":[{"delta":{},"finish_reason":"stop"}]}' }
  const entry = { startedDateTime: new Date(0), _eventSourceMessages: [...messages, end] }
  writeFileSync(
    `${FOLDER}/replies.har`,
    JSON.stringify({ log: { entries: Array.from({ length: 20 * size }, () => entry) } }),
  )
  return `${FOLDER}/replies.har`
}

/** Each job's arguments at a multiple of its usual size. */
const JOBS: Record<string, (size: number) => string[]> = {
  'Vitest: a policy, 200 requests': (size) => vitest("'paced'", { workload: 'german', requests: 200 * size }),
  'Vitest: a transform, 256-token replies': (size) =>
    vitest('transform((tokens) => tokens)', { workload: { preset: 'code', tokens: 256 * size } }),
  'Vitest: a recording, 3 MB': (size) => vitest(`recording('../../${records(size)}')`, {}),
  'Vitest: a route with a tool, 12 requests': (size) =>
    vitest(
      "route((await import('../../bench/trust/routes.ts')).agent(), { steps: [{ tool: { name: 'search' } }, {}] })",
      { requests: 12 * size },
    ),
  'library: a policy, 200 requests': (size) =>
    library(`core.simulate('paced', { workload: 'german', requests: ${200 * size} })`),
  'library: a recording, 3 MB': (size) => library(`await io.analyzeFile('${records(size)}')`),
  'simulate: Chinese, 256-token replies': (size) =>
    command(`simulate --workload chinese:tokens=${256 * size} --engine shared --network lossy`),
  'simulate: a trace, 3 MB': (size) => command(`simulate --trace ${records(size)}`),
  'tune: a trace, 3 MB': (size) => command(`tune --trace ${records(size)}`),
  'analyze: a HAR, 20 replies': (size) => command(`analyze ${har(size)}`),
  'convert: 3 MB': (size) => command(`convert ${records(size)} --out ${FOLDER}/out.jsonl`),
  'compare: 270 results': (size) => command(`compare ${results(size)} ${FOLDER}/results.json`),
  'report: 270 results': (size) => command(`report ${results(size)} --html ${FOLDER}/report.html`),
}

export function* scale(): Generator<Figure> {
  mkdirSync(FOLDER, { recursive: true })
  for (const [what, job] of Object.entries(JOBS)) {
    const [usual, large] = [1, 10].map((size) => node(job(size)).wallMs)
    yield { what: `${what}, × 10 / × 1`, unit: 'wall ms', ours: large, theirs: usual, target: 10 }
  }
}
