import { expect, test } from 'vitest'
import { simulate } from '../../src/index.ts'
import { cli, scratch } from '../support/process.ts'
import { jsonLines, recordOf } from '../support/records.ts'

test.concurrent('simulate ranks the ten presets within 100 columns', async () => {
  const { status, stdout } = await cli(['simulate', '--requests', '20'])
  const scores = [...stdout.matchAll(/^ ?\d+ {2}\w+ +([\d.]+)/gm)].map((match) => Number(match[1]))
  expect(status).toBe(0)
  expect(scores).toHaveLength(10)
  expect(scores).toEqual(scores.toSorted((a, b) => b - a))
  expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThanOrEqual(100)
})

test.concurrent('--json is alone on standard output, and an axis that is not selected keeps its values', async () => {
  const { stdout } = await cli([
    'simulate',
    '--json',
    '--policy',
    'hybrid',
    '--workload',
    'code_heavy',
    '--engine',
    'batch_8',
    '--seed',
    '4',
  ])
  const { results, ...heading } = JSON.parse(stdout)
  expect(heading).toEqual({ version: 1, score_profile: 'v3' })
  expect(results.map(({ labels }: any) => labels.network)).toEqual(['lan', 'broadband', 'mobile'])
  expect(results[1].metrics).toEqual(simulate('hybrid', { workload: 'code_heavy', engine: 'batch_8', seed: 4 }).metrics)
})

test.concurrent('a scenario file finds its trace beside it', async () => {
  const folder = scratch({
    'in/s.json': '\uFEFF{\r\n"trace": "t.jsonl", "network": "lan"}',
    'in/t.jsonl': jsonLines([recordOf([10, 700])]),
  })
  const { stdout } = await folder.cli(['simulate', '--scenario', 'in/s.json'])
  expect(stdout).toMatch(/engine +trace\nnetwork +lan\n[^]*workload supplies/)
})

test.concurrent.for([
  ['simulate --policy nope', /unknown policy "nope"/],
  ['simulate --network mobil', /Did you mean "mobile"/],
  ['simulate --network mobile:jitter=4', /Did you mean "jitterMs"/],
  ['simulate --requests 0', /requests must be >= 1/],
  ['simulate --requests many', /must be a number/],
  ['simulate --trace absent.json', /absent\.json: cannot be read/],
  ['simulat', /unknown command/],
] as const)('%s exits with 2', async ([command, message]) => {
  expect(await cli(command.split(' '))).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) })
})
