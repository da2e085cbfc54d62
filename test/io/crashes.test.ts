import { readdirSync, watch } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { resultsDocument, simulateMatrix, StreamfeelError } from '../../src/index.ts'
import { recordsIn } from '../../src/import/records.ts'
import { parseJson } from '../../src/record/json.ts'
import { checkRecord } from '../../src/record/record.ts'
import { JsonSplitter } from '../../src/record/split-json.ts'
import { benchFile, CLI, project, run, scratch, start } from '../support/process.ts'
import { jsonLines, recordOf, SEEDED, steadyMs, words } from '../support/records.ts'
import { delta, DONE, listen } from '../support/servers.ts'

/** Kills the process at the first change in the folder, which is the start of its write. */
async function killOnWrite(folder: string, begin: () => ReturnType<typeof start>) {
  const watcher = watch(folder, () => child.kill('SIGKILL'))
  const { child, done } = begin()
  await done
  watcher.close()
}

test.for([
  ['report', 'results.json', '--html', /^old$|<\/html>\n$/],
  ['convert', 'records.jsonl', '--out', /^old$|^(?:.+\n){500}$/],
] as const)(
  '%s, killed while it writes, leaves the old file or the whole new one',
  async ([command, input, flag, whole]) => {
    const folder = scratch({
      'results.json': JSON.stringify(resultsDocument(simulateMatrix({ scenario: { requests: 1 } }))),
      'records.jsonl': jsonLines(Array.from({ length: 500 }, () => recordOf(steadyMs(99, 1, 1), words(99)))),
      'out/file': 'old',
    })
    await killOnWrite(folder.path('out'), () =>
      start(process.execPath, [CLI, command, input, flag, 'out/file'], { cwd: folder.root }),
    )
    expect(whole.test(folder.read('out/file'))).toBe(true)
  },
)

test('vitest -u, killed while it writes, leaves a whole baseline', async () => {
  const bench = (ms: number) =>
    benchFile(
      `test('a', async ({ stream }) => expect(await stream('x', policies.timer({ intervalMs: ${ms} }))).toMatchBaseline())`,
    )
  const app = project({ 'a.bench.ts': bench(120) })
  await app.bench()
  app.write('a.bench.ts', bench(110))
  await killOnWrite(app.path('__baselines__'), () => app.vitest(['bench', '--run', '-u']))
  expect(app.json('__baselines__/a.bench.ts.json').baselines).toHaveLength(1)
  await app.bench(['-u'])
  expect(await app.bench()).toMatchObject({ status: 0, all: expect.not.stringContaining('obsolete') })
})

test('probe, killed under load, leaves whole records', async () => {
  let count = 0
  const url = await listen((_, response) =>
    ++count === 60 ? child.kill('SIGKILL') : response.end(delta('a').repeat(9) + DONE),
  )
  const folder = scratch()
  const { child, done } = start(
    process.execPath,
    [CLI, ...`probe ${url} --dialect openai-chat --prompt Hi --requests 999 --concurrency 8 --out r`.split(' ')],
    { cwd: folder.root },
  )
  await done
  expect(await folder.cli(['validate', ...readdirSync(folder.root)])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\d\d valid records/),
  })
})

test.for([
  ['one value without end', `printf '{"tokens":[],"a":"'; yes x | tr -d '\\n'`, /over 256 MiB/],
  ['nesting without end', `printf '{"a":'; yes '['`, /nested more than 64/],
  ['groups without end', `seq 9999999 | sed 's/.*/{"tokens":[],"labels":{"a":"&"}}/'`, /over 1000 groups/],
] as const)('%s is refused within a 400 MB heap', async ([, source, stderr]) => {
  const command = `(${source}) 2>/dev/null | "${process.execPath}" --max-old-space-size=400 "${CLI}" analyze --group-by a`
  expect(await run('sh', ['-c', command])).toMatchObject({ status: 2, stderr: expect.stringMatching(stderr) })
})

test('a damaged file of any format gives valid records or an error of ours', async () => {
  const samples = [
    recordOf([1, 2], ['a"', '\\']),
    { ttfts: [0.1, 0.2], itls: [[0.1], []], output_lens: [2, 1], errors: ['', 'x'] },
    {
      metadata: {},
      metrics: {
        ttft: { value: 1, unit: 'ms' },
        inter_chunk_latency: { value: [2], unit: 'ms' },
        reasoning_token_count: { value: 1 },
      },
    },
    { request_timing: recordOf([1]) },
  ].map((sample) => JSON.stringify(sample))
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(6),
    fc.constantFrom('', ...'{}[]",:\\\n-e9.'.split(''), 'null', '1e999', 'NaN', '[[]]', '99999999999999999999'),
  )
  let accepted = 0
  await fc.assert(
    fc.property(fc.constantFrom(...samples), fc.array(edit, { maxLength: 3 }), (sample, edits) => {
      const text = edits.reduce(
        (rest, [at, cut, put]) => rest.slice(0, at % sample.length) + put + rest.slice((at % sample.length) + cut),
        sample,
      )
      const splitter = new JsonSplitter()
      let records
      try {
        records = [...splitter.push(text), ...splitter.end()].flatMap((slice) => [
          ...recordsIn(parseJson(slice.text), 1),
        ])
      } catch (error) {
        return error instanceof StreamfeelError && !/undefined|NaN:/.test(error.message)
      }
      accepted += records.length
      records.forEach(checkRecord)
      return true
    }),
    { ...SEEDED, numRuns: 20_000 },
  )
  expect(accepted).toBeGreaterThan(1000)
})
