import { expect, test } from 'vitest'
import { endpoint, gate } from '../../src/node.ts'
import { findCapacity, probeAgainst } from '../../src/probe/index.ts'
import { scratch } from '../support/process.ts'
import { delta, DONE, listen } from '../support/servers.ts'

const TARGET = { dialect: 'openai-chat', model: 'm', prompt: 'Hi' }
const FLAGS = '--dialect openai-chat --model m --prompt Hi'

/** Answers after `replyMs`, and refuses what is past its limit. */
function limited(limit: number, replyMs = 20) {
  let inFlight = 0
  return listen((_, response) => {
    if (inFlight >= limit) return void response.writeHead(503).end()
    inFlight++
    setTimeout(() => (inFlight--, response.end(delta('Hello') + delta(' there') + DONE)), replyMs)
  })
}

test.for([3, 11])('the capacity of a server that takes %i is found', async (limit) => {
  const { capacity } = await findCapacity({ ...TARGET, url: await limited(limit), slo: { ttft_ms: 5000 } })
  expect(Math.abs(capacity.concurrency - limit)).toBeLessThanOrEqual(1)
  expect(capacity.is_capped).toBe(false)
})

test('the search says when it met its cap, its report leads with it, and endpoint() gates on it', async () => {
  const folder = scratch()
  const flags = `${FLAGS} --find-capacity --max-concurrency 4 --slo ttft_ms=5000 spis_r=5 --json`
  folder.write('r.json', (await folder.cli(['probe', await limited(99), ...flags.split(' ')])).stdout)
  await folder.cli(['report', 'r.json', '--html', 'r.html'])
  expect(folder.read('r.html')).toContain('Capacity: at least 4 requests in flight')

  const gated = async (limit: number) =>
    gate('load', endpoint({ ...TARGET, url: await limited(limit), slo: { ttft_ms: 5000 }, findCapacity: true }), {
      baselineFile: folder.path('b.json'),
      update: limit === 8,
    })
  await gated(8)
  await expect(gated(3)).rejects.toThrow(/capacity.*WORSE/)
})

test('two endpoints are compared side by side, request with request', async () => {
  const verdictAt = async (replyMs: number) =>
    (
      await probeAgainst({
        ...TARGET,
        url: await limited(99, replyMs),
        against: await limited(99, 100),
        concurrency: 5,
      })
    ).verdict
  expect((await verdictAt(100)).outcome).toBe('pass')
  expect((await verdictAt(400)).outcome).toBe('regressed')
})

test('a sweep of rates shows failures, attainment and goodput, and its loads are never pooled', async () => {
  const folder = scratch()
  const flags = `${FLAGS} --rate 10 200 --concurrency 6 --requests 8 --slo ttft_ms=5000 --out r.jsonl`
  const { all } = await folder.cli(['probe', await limited(3, 100), ...flags.split(' ')])
  expect(all).toMatch(/failed +within SLO[^]*goodput\/s[^]*0 of 8 +100%[^]*[1-7] of 8/)
  const { results } = JSON.parse((await folder.cli(['analyze', 'r.jsonl', '--json'])).stdout)
  expect(results.map(({ load }: any) => [load.rate, load.concurrency])).toEqual([
    [10, 6],
    [200, 6],
  ])
})

test('the capacity of a server that queues is its number of slots', async () => {
  const slotsFreeAtMs = [0, 0, 0, 0, 0]
  const url = await listen((_, response) => {
    const startMs = Math.max(performance.now(), slotsFreeAtMs.shift()!)
    slotsFreeAtMs.push(startMs + 600)
    setTimeout(() => response.write(delta('Hello')), Math.max(0, startMs - performance.now()))
    setTimeout(() => response.end(delta(' there') + DONE), startMs + 600 - performance.now())
  })
  const options = { ...TARGET, url, slo: { ttft_ms: 250 }, attainment: 0.9, requests: 20 }
  expect(Math.abs((await findCapacity(options)).capacity.concurrency - 5)).toBeLessThanOrEqual(1)
})
