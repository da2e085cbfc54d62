// Each change of the catalogue gets its verdict, through the library, the command and Vitest.
import { describe, expect, test } from 'vitest'
import { harmlessTraffic, recordsOf, type TrafficCase, trafficRegressions } from '../../bench/trust/traffic.ts'
import { analyze, explain, isGreen, judge, toBaseline } from '../../src/index.ts'
import { benchFile, project, scratch } from '../support/process.ts'
import { jsonLines } from '../support/records.ts'

const cases = [
  ...trafficRegressions.map((one) => ({ ...one, isHarmless: false })),
  ...harmlessTraffic.map((one) => ({ ...one, isHarmless: true })),
]
const sidesOf = ({ before, after, requests = 30 }: TrafficCase, seed: number) => [
  recordsOf(before, requests, 2 * seed),
  recordsOf(after, requests, 2 * seed + 1),
]

describe('in the library, on five seeds', () => {
  test.for(cases)('$name', (one) => {
    for (let seed = 0; seed < 5; seed++) {
      const [before, after] = sidesOf(one, seed).map((records) => toBaseline(analyze(records)))
      const verdict = judge(before, after)
      expect(isGreen(verdict), explain(verdict)).toBe(one.isHarmless)
      if (one.outcome) expect(verdict.outcome, explain(verdict)).toBe(one.outcome)
    }
  })
})

test('through compare', async () => {
  const fileOf = (side: number) =>
    jsonLines(
      cases.flatMap((one, i) => sidesOf(one, 9)[side].map((record) => ({ ...record, labels: { case: String(i) } }))),
    )
  const folder = scratch({ before: fileOf(0), after: fileOf(1) })
  const { status, stdout, stderr } = await folder.cli(['compare', 'before', 'after', '--group-by', 'case', '--json'])
  const green = JSON.parse(stdout)
    .verdicts.filter(isGreen)
    .map(({ name }) => cases[Number.parseInt(name.slice(5))].name)
  expect([status, green]).toEqual([1, harmlessTraffic.map(({ name }) => name)])
  expect(stderr).not.toMatch(/ -u\b/)
})

test('through Vitest', async () => {
  const tests = cases.map(
    ({ name }, i) =>
      `test(${JSON.stringify(name)}, async ({ stream }) => expect(await stream('x', recording('${i}.jsonl'))).toMatchBaseline())`,
  )
  const app = project({ 'a.bench.ts': benchFile(tests.join('\n')) })
  const run = (side: number) => {
    for (const [i, one] of cases.entries()) app.write(`${i}.jsonl`, jsonLines(sidesOf(one, 9)[side]))
    return app.outcomes()
  }
  expect(new Set(Object.values(await run(0)))).toEqual(new Set(['passed']))
  const green = Object.entries(await run(1)).filter(([, outcome]) => outcome === 'passed')
  expect(green.map(([name]) => name)).toEqual(harmlessTraffic.map(({ name }) => name))
})
