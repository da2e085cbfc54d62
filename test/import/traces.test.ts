import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { analyze } from '../../src/index.ts'
import { analyzeFile, readRecords } from '../../src/node.ts'
import { benchFile, cli, CORPUS, project, scratch } from '../support/process.ts'
import { jsonLines, recordOf, steadyMs, words } from '../support/records.ts'

const trace = (name: string) => join(CORPUS, 'traces', name)
const within = (share: number, ours: number | undefined, theirs: number) =>
  expect(Math.abs(ours! / theirs - 1)).toBeLessThan(share)
const traffic = (stepMs: number, labels?: Record<string, string>) =>
  Array.from({ length: 12 }, (_, i) => recordOf(steadyMs(40, 200 + (i % 5), stepMs), words(40), { labels }))

describe.skipIf(!CORPUS).concurrent('public traces', () => {
  test.for(['vllm/qwen27b-c1.json', 'vllm/qwen27b-c10.json'])("%s equals vLLM's summary", async (name) => {
    const theirs = JSON.parse(readFileSync(trace(name), 'utf8'))
    const [{ metrics }] = await analyzeFile(trace(name))
    for (const [id, share] of [
      ['ttft_ms', 1e-6],
      ['itl_ms', 1e-6],
      ['tpot_ms', 1e-4],
    ] as const) {
      within(share, metrics[id]?.mean, theirs[`mean_${id}`])
      within(share, metrics[id]?.p50, theirs[`median_${id}`])
      within(share, metrics[id]?.p99, theirs[`p99_${id}`])
    }
  })

  test("SGLang's summary, which counts an empty reply as a TTFT of 0", async () => {
    const path = trace('sglang/qwen3.5-27b-h100.jsonl')
    const theirs = JSON.parse(readFileSync(path, 'utf8').replaceAll('Infinity', 'null'))
    const [{ metrics, requests, failed }] = await analyzeFile(path)
    expect([requests, failed]).toEqual([100, 1])
    within(1e-6, metrics.ttft_ms!.mean * 0.99, theirs.mean_ttft_ms)
    within(1e-6, metrics.itl_ms?.mean, theirs.mean_itl_ms)
    within(1e-6, metrics.itl_ms?.p99, theirs.p99_itl_ms)
    within(1e-4, metrics.tpot_ms?.mean, theirs.mean_tpot_ms)
  })

  test('every trace converts without changing its result, and can be simulated', async () => {
    const names = readdirSync(trace(''), { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.json'))
    expect(names.length).toBeGreaterThan(5)
    const folder = scratch()
    for (const name of names) {
      await folder.cli(['convert', trace(name), '--out', 'ours.jsonl'])
      expect(analyze(await readRecords(folder.path('ours.jsonl')))).toEqual(analyze(await readRecords(trace(name))))
      expect(await cli(['simulate', '--trace', trace(name), '--requests', '3'])).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(name.includes('hosted') ? /SPIS-R/ : /workload supplies/),
      })
    }
  })

  test('ten users against one fails, and a file against itself passes', async () => {
    const [one, ten] = [trace('vllm/qwen27b-c1.json'), trace('vllm/qwen27b-c10.json')]
    expect(await cli(['compare', one, ten])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/not comparable[^]*concurrency changed from 1 to 10[^]*first token/),
    })
    expect(await cli(['compare', ten, ten])).toMatchObject({ status: 0 })
  })
})

describe.concurrent('files', () => {
  const vllm = {
    ttfts: [0.1, 0],
    itls: [[0.02], []],
    output_lens: [2, 0],
    errors: ['', 'ValueError: PRIVATE'],
    generated_texts: ['PRIVATE'],
    server_info: { api_key: 'PRIVATE' },
  }
  const aiperf = (benchmark_phase: string) => ({
    metadata: { benchmark_phase },
    metrics: { time_to_first_token: { value: 0.1, unit: 's' }, inter_chunk_latency: { value: [20], unit: 'ms' } },
    prompt: 'PRIVATE',
  })
  const ours = { ...recordOf([100, 120]), prompt: 'PRIVATE' }

  test.for([
    ['vLLM', [vllm]],
    ['AIPerf', [aiperf('warmup'), aiperf('profiling')]],
    ['inferscope', [{ request_timing: ours, prompt: 'PRIVATE' }]],
    ['records', [ours, { tokens: [], error: 'Bearer PRIVATE' }]],
  ] as const)('%s: the same however it was saved, and nothing private comes out', async ([, values]) => {
    const pretty = values.map((value) => JSON.stringify(value, null, 2))
    const outputs = await Promise.all(
      [jsonLines([...values]), `\uFEFF\n${pretty.join('\n\n')}\n\n`.replaceAll('\n', '\r\n'), `[${pretty.join()}]`].map(
        async (input) => (await cli(['analyze', '--json'], { input })).stdout,
      ),
    )
    expect(JSON.parse(outputs[0]).results[0].metrics).toMatchObject({
      ttft_ms: { n: 1, mean: 100 },
      itl_ms: { mean: 20 },
    })
    expect(new Set(outputs).size).toBe(1)
    expect(outputs[0] + (await cli(['convert'], { input: jsonLines([...values]) })).all).not.toContain('PRIVATE')
  })

  test.for([
    ['{"tokens":[]}\n{"tokens":[{"ind\n{"tokens":[]}', /f\.jsonl: line 2: not valid JSON/],
    [jsonLines([recordOf([1]), recordOf([5, 4])]), /line 2: record.tokens\[1\].*backwards/],
    ['{"mean_ttft_ms":1}', /--save-detailed/],
    ['{"mean_ttft_ms":1,"backend":"sglang"}', /--output-details/],
    ['{"request_throughput":{}}', /profile_export\.jsonl/],
    [`{"tokens":[],"a":${'['.repeat(70)}`, /nested more than 64/],
    ['\n', /no records/],
  ] as const)('bad input %# names the file, the place and the cause', async ([text, stderr]) => {
    const folder = scratch({ 'f.jsonl': text, 'out.jsonl': 'old' })
    expect(await folder.cli(['analyze', 'f.jsonl'])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(stderr),
    })
    expect(await folder.cli(['validate', 'f.jsonl'])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(stderr),
    })
    expect(await folder.cli(['convert', 'f.jsonl', '--out', 'out.jsonl'])).toMatchObject({ status: 2 })
    expect(folder.read('out.jsonl')).toBe('old')
  })

  test('compare pairs by name, pairs lone results, and fails a result that vanished', async () => {
    const [eu, us] = [{ region: 'eu' }, { region: 'us' }]
    const folder = scratch({
      base: jsonLines([...traffic(20, eu), ...traffic(40, us)]),
      swapped: jsonLines([...traffic(40, us), ...traffic(20, eu)]),
      eu: jsonLines(traffic(20, eu)),
      slow: jsonLines(traffic(60, eu)),
    })
    const grouped = (name: string) => folder.cli(['compare', 'base', name, '--group-by', 'region'])
    expect(await grouped('swapped')).toMatchObject({ status: 0 })
    expect(await grouped('eu')).toMatchObject({ status: 1, stdout: expect.stringContaining('region=us: vanished') })
    folder.write('eu.json', (await folder.cli(['analyze', 'eu', '--json'])).stdout)
    expect(await folder.cli(['compare', 'eu.json', 'slow'])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/arrival_ms.*\+131\.8%.*WORSE/),
    })
  })

  test('recording() is gated on a baseline', async () => {
    const app = project({
      'a.bench.ts': benchFile(
        "test('prod', async ({ stream }) => expect(await stream('eu', recording('t.jsonl'))).toMatchBaseline())",
      ),
      't.jsonl': jsonLines(traffic(20)),
    })
    expect(await app.bench()).toMatchObject({ status: 0, stdout: expect.stringContaining('1 written') })
    app.write('t.jsonl', jsonLines(traffic(20.2)))
    expect(await app.bench()).toMatchObject({ status: 0, stdout: expect.stringContaining('A large loss is ruled out') })
    app.write('t.jsonl', jsonLines(traffic(60)))
    expect(await app.bench()).toMatchObject({ status: 1, all: expect.stringMatching(/arrival_ms.*WORSE/) })
  })
})

test("SGLang's shared-out gaps are one chunk again, a role chunk is noted, and a summary-only run is left out", async () => {
  const folder = scratch({
    sglang: jsonLines([
      { backend: 'sglang', ttfts: [0.1], itls: [[0.0123, 0.0123, 0.0123, 0.02]], output_lens: [5] },
      { backend: 'sglang', mean_ttft_ms: 1 },
    ]),
    vllm: jsonLines([{ backend: 'openai-chat', ttfts: [0.1], itls: [[0.5, 0.02]], output_lens: [2] }]),
  })
  const resultOf = async (name: string) => JSON.parse((await folder.cli(['analyze', name, '--json'])).stdout).results[0]
  expect(await resultOf('sglang')).toMatchObject({
    metrics: { itl_ms: { max: expect.closeTo(36.9) } },
    notes: expect.arrayContaining([expect.stringContaining('without timings are left out')]),
  })
  expect((await resultOf('vllm')).notes.join()).toContain('role')
})
