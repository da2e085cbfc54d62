// Sends the same seeded requests through the simulator and through real parts, and prints how far they differ.
import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { build } from 'esbuild'
import { chromium } from 'playwright'
import { analyze, type MetricId, presetNames, type Result, simulate, type TimingRecord } from '../src/index.ts'
import { meanOver } from '../src/metrics/frontier.ts'
import { networks } from '../src/pipeline/network.ts'
import { serve } from '../src/probe/index.ts'
import { textTable } from '../src/report/table.ts'
import { relay } from './accuracy/relay.ts'
import { chromiumOptions } from './chromium.ts'

const REQUESTS = 12
/**
 * Keeps a cell's requests in order, and under a browser's six connections to a host. It is no whole number of frames.
 */
const STAGGER_MS = 1207
const CELLS_AT_ONCE = 4
const TARGETS = { tti_error: 0.05, ttrc_error: 0.05, spis_r_error: 3, rank_correlation: 0.9 }

const cells = (['english', 'code'] as const).flatMap((workload) =>
  (['broadband', 'mobile'] as const).flatMap((network) => presetNames.map((policy) => ({ workload, network, policy }))),
)
type Cell = (typeof cells)[number] & { simulated: Result; real: Result }

const urlOf = (server: Server): string => `http://127.0.0.1:${Object(server.address()).port}`
const { outputFiles } = await build({ entryPoints: ['scripts/accuracy/page.ts'], bundle: true, write: false })
const site = createServer((_, response) => response.setHeader('content-type', 'text/html').end('<!doctype html><body>'))
await once(site.listen(0, '127.0.0.1'), 'listening')
const browser = await chromium.launch(chromiumOptions)
const page = await browser.newPage()
await page.goto(urlOf(site))
await page.addScriptTag({ content: outputFiles[0].text })

async function measure(cell: (typeof cells)[number], seed: number, requests = REQUESTS): Promise<Cell> {
  const { workload, network, policy } = cell
  const model = await serve({ workload, policy, seed })
  const hop = await relay(model.url, networks[network], seed)
  const pending: Promise<TimingRecord>[] = []
  for (let i = 0; i < requests; i++, await sleep(STAGGER_MS)) {
    pending.push(page.evaluate((url) => chat(url), urlOf(hop)))
  }
  const real = analyze(await Promise.all(pending))
  hop.close().closeAllConnections()
  await model.close()
  if (real.failed > 0) throw new Error(`A request failed: ${real.errors?.[0]}`)
  return { ...cell, real, simulated: simulate(policy, { workload, network, seed, requests }) }
}

// A first request loads the browser's network process and its fonts.
await measure(cells[0], 0, 1)
const done: Cell[] = []
const queue = cells.entries()
await Promise.all(
  Array.from({ length: CELLS_AT_ONCE }, async (_, lane) => {
    await sleep((lane * STAGGER_MS) / CELLS_AT_ONCE)
    for (const [i, cell] of queue) {
      done[i] = await measure(cell, 1)
      console.error(`${i + 1} of ${cells.length}: ${Object.values(cell).join(' ')}`)
    }
  }),
)
await browser.close()
site.close()

const valuesOf = ({ simulated, real }: Cell, id: MetricId): number[] =>
  [simulated, real].map((result) => meanOver([result], id))
const meanError = (id: MetricId, error: (simulated: number, real: number) => number): number =>
  done.map((cell) => valuesOf(cell, id)).reduce((sum, [simulated, real]) => sum + error(simulated, real), 0) /
  done.length
const relative = (simulated: number, real: number): number => Math.abs(simulated / real - 1)
const [simulatedRanks, realRanks] = (['simulated', 'real'] as const).map((side) => {
  const scores = presetNames.map((policy) =>
    meanOver(
      done.filter((cell) => cell.policy === policy).map((cell) => cell[side]),
      'spis_r',
    ),
  )
  return scores.map((score) => scores.filter((other) => other > score).length)
})
const count = presetNames.length
const figures = {
  tti_error: meanError('tti_ms', relative),
  ttrc_error: meanError('ttrc_ms', relative),
  spis_r_error: meanError('spis_r', (simulated, real) => Math.abs(simulated - real)),
  rank_correlation:
    1 - (6 * simulatedRanks.reduce((sum, rank, i) => sum + (rank - realRanks[i]) ** 2, 0)) / (count * (count ** 2 - 1)),
}

const IDS = ['tti_ms', 'ttrc_ms', 'gap_p95_ms', 'gap_cv', 'spis_r'] as const
if (process.argv.includes('--json')) {
  const rows = done.map((cell) => ({
    ...cell,
    ...Object.fromEntries(
      (['simulated', 'real'] as const).map((side) => [
        side,
        Object.fromEntries(IDS.map((id) => [id, meanOver([cell[side]], id)])),
      ]),
    ),
  }))
  console.log(JSON.stringify({ ...figures, requests: REQUESTS, cells: rows }, null, 2))
} else {
  const rows = done.map((cell) => [
    `${cell.workload} ${cell.network} ${cell.policy}`,
    ...IDS.map((id) =>
      valuesOf(cell, id)
        .map((value) => value.toPrecision(3))
        .join('/'),
    ),
  ])
  console.log(textTable({ head: ['simulated/real', ...IDS], rows, textColumns: [0] }))
  for (const [name, value] of Object.entries(figures)) {
    console.log(`${name} ${value.toPrecision(3)} (target ${Reflect.get(TARGETS, name)})`)
  }
}
