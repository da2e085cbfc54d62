// Runs the catalogue under default settings, beside a plain budget on mean TTFT and tokens a second.
// npm run bench:trust -- [kinds or parts of names] [--repeat N] [--busy N] [--busy-baseline N]
import { spawn } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { type Browser, chromium } from 'playwright'
import { chromiumOptions } from '../../scripts/chromium.ts'
import type { Result } from '../../src/index.ts'
import { gate, GateError } from '../../src/node.ts'
import { type Case, catalogueOf, type Side } from './cases.ts'

const BUDGET = 0.1
const { values, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    repeat: { type: 'string', default: '1' },
    busy: { type: 'string', default: '0' },
    'busy-baseline': { type: 'string', default: '0' },
  },
})

let browser: Browser | undefined
const newPage = async () => (browser ??= await chromium.launch(chromiumOptions)).newPage()
const cases = catalogueOf(newPage).filter(
  ({ kind, name }) =>
    wanted.length === 0 || wanted.some((word) => word === kind || (word.includes(' ') && name.includes(word))),
)
const folder = mkdtempSync(join(tmpdir(), 'streamfeel-trust-'))
const baselines = new Map<string, { baselineFile: string; result: Result }>()

async function gated({ subject, scenario, close }: Side, baselineFile: string, update: boolean) {
  const startMs = performance.now()
  try {
    const { result } = await gate('case', subject, { baselineFile, update, scenario })
    return { result, seconds: (performance.now() - startMs) / 1000, isRed: false, why: 'green' }
  } catch (error) {
    if (update || !(error instanceof GateError)) throw error
    return {
      result: error.report.result,
      seconds: (performance.now() - startMs) / 1000,
      isRed: true,
      why: error.message,
    }
  } finally {
    close?.()
  }
}

async function baselineOf({ kind, name, baselineKey = `${kind} ${name}`, ...one }: Case) {
  if (!baselines.has(baselineKey)) {
    const baselineFile = join(folder, `${baselines.size}.json`)
    baselines.set(baselineKey, { baselineFile, result: (await gated(await one.before(), baselineFile, true)).result })
  }
  return baselines.get(baselineKey)!
}

/** Undefined where every reply was damaged, which leaves us no figures. A budget does not read the text. */
function isOverBudget({ metrics: before }: Result, { metrics: after }: Result) {
  if (!after.ttft_ms) return undefined
  const ratioOf = (id: 'ttft_ms' | 'tpot_ms') => Number(after[id]?.mean) / Number(before[id]?.mean)
  return ratioOf('ttft_ms') > 1 + BUDGET || 1 / ratioOf('tpot_ms') < 1 - BUDGET
}

const runs: (Case & { isRed: boolean; isOverBudget: boolean | undefined; seconds: number })[] = []
// Each loop ends when this process does.
const BUSY_LOOP = 'for (const parent = process.ppid; process.ppid === parent; );'
const busyLoops = (count: string) =>
  Array.from({ length: Number(count) }, () => spawn(process.execPath, ['-e', BUSY_LOOP], { stdio: 'ignore' }))
const earlierLoops = busyLoops(values['busy-baseline'])
for (const one of cases) await baselineOf(one)
earlierLoops.forEach((loop) => loop.kill())
const loops = busyLoops(values.busy)
for (const one of cases) {
  const baseline = await baselineOf(one)
  for (let i = 0; i < Number(values.repeat); i++) {
    const { result, seconds, isRed, why } = await gated(await one.after(), baseline.baselineFile, false)
    runs.push({ ...one, isRed, seconds, isOverBudget: isOverBudget(baseline.result, result) })
    const isRight = isRed === one.isRegression
    console.log(
      `${isRight ? 'right' : 'WRONG'}  ${seconds.toFixed(1).padStart(5)} s  ${one.kind}: ${one.name}${isRight ? '' : `\n${why}`}`,
    )
  }
}
loops.forEach((loop) => loop.kill())
await browser?.close()
rmSync(folder, { recursive: true })

function summaryOf(own: typeof runs) {
  const { regressions = [], harmless = [] } = Object.groupBy(own, (run) =>
    run.isRegression ? 'regressions' : 'harmless',
  )
  const share = (some: typeof runs, key: 'isRed' | 'isOverBudget') =>
    `${some.filter((run) => run[key]).length}/${some.length}`
  const seconds = own.map((run) => run.seconds).toSorted((a, b) => a - b)
  return {
    caught: share(regressions, 'isRed'),
    'false alarms': share(harmless, 'isRed'),
    'median s': Number(seconds[seconds.length >> 1].toFixed(2)),
    'longest s': Number(seconds.at(-1)!.toFixed(2)),
    'budget caught': share(regressions, 'isOverBudget'),
    'no figures': regressions.filter((run) => run.isOverBudget === undefined).length,
    'budget false alarms': share(harmless, 'isOverBudget'),
  }
}
console.table(
  Object.fromEntries(
    [...Map.groupBy(runs, ({ kind }) => kind), ['all', runs] as const].map(([kind, own]) => [kind, summaryOf(own)]),
  ),
)
process.exitCode = Number(runs.some(({ isRed, isRegression }) => isRed !== isRegression))
