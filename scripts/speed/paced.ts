// Sweeps `paced` on the client against plain pass-through. Each figure is the most points that it loses anywhere.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { type Scenario, simulate } from '../../src/index.ts'
import { readRecords } from '../../src/node.ts'
import { engines } from '../../src/pipeline/engine.ts'
import type { Figure } from './measure.ts'

const REQUESTS = 40
const PLACES = (['lan', 'broadband', 'mobile'] as const).flatMap((network) =>
  (['hz_60', 'hz_120'] as const).flatMap((screen) =>
    (['natural_text', 'english'] as const).map((workload) => ({ network, screen, workload })),
  ),
)

function worstOf(what: string, cases: [string, Scenario][]): Figure {
  const scoreOf = (scenario: Scenario): number =>
    simulate('token_1', { requests: REQUESTS, stuckRequests: 1, ...scenario }).metrics.spis_r?.mean ?? Number.NaN
  const losses = cases.flatMap(([name, scenario]) =>
    PLACES.map((place) => ({
      name: [name, ...Object.values(place)].join(' '),
      points: scoreOf({ ...place, ...scenario }) - scoreOf({ ...place, ...scenario, clientPolicy: 'paced' }),
    })),
  )
  const worst = losses.toSorted((a, b) => b.points - a.points)
  for (const { name, points } of worst.filter((loss) => loss.points > 1)) {
    console.error(`  ${name}: ${points.toFixed(1)}`)
  }
  return { what: `paced, ${what}: at ${worst[0].name}`, unit: 'points lost', ours: worst[0].points, target: 1 }
}

export async function* paced(): AsyncGenerator<Figure> {
  const quarters = Array.from({ length: 96 }, (_, i) => 1 + i / 4)
  const wholes = Array.from({ length: 176 }, (_, i) => 25 + i)
  yield worstOf(
    'steady',
    [...quarters, ...wholes].map((tokenMs) => [`${tokenMs} ms`, { engine: { tokenMs, perBatchMs: 0 } }]),
  )
  yield worstOf(
    'engines',
    Object.entries(engines).map(([name, engine]) => [name, { engine }]),
  )
  if (!process.env.STREAMFEEL_CORPUS) return
  const folder = join(process.env.STREAMFEEL_CORPUS, 'traces')
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.json'))
  const traces = await Promise.all(names.map(async (name) => Object.freeze(await readRecords(join(folder, name)))))
  yield worstOf(
    'traces',
    names.map((name, i) => [
      name,
      { trace: traces[i], requests: 200, ...(traces[i][0].tokens[0]?.text && { workload: undefined }) },
    ]),
  )
}
