import { readdirSync, statSync, symlinkSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { describe, expect, test, vi } from 'vitest'
import { resultsDocument, simulate } from '../../src/index.ts'
import { CLI, run, scratch, start } from '../support/process.ts'
import { jsonLines, recordOf, steadyMs } from '../support/records.ts'
import { delta, DONE, freePort, listen } from '../support/servers.ts'

const RECORDS = jsonLines([recordOf(steadyMs(5, 100, 20))])
const bash = (folder: { root: string }, script: string) =>
  run('bash', ['-c', script.replaceAll('streamfeel', `"${process.execPath}" "${CLI}"`)], { cwd: folder.root })
const probe = (url: string) => `streamfeel probe ${url} --dialect openai-chat --model m`
async function counting() {
  const handler = vi.fn((_, response) => response.end(delta('Hi') + DONE))
  return { handler, url: await listen(handler) }
}

describe.concurrent('nothing is lost', () => {
  test('a write that does not fit fails, and keeps the old file', async () => {
    const folder = scratch({ 'r.html': 'old', 'r.json': JSON.stringify(resultsDocument([simulate('token_1')])) })
    expect(await bash(folder, 'ulimit -f 8; streamfeel report r.json --html r.html')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/r\.html: cannot be written/),
    })
    expect([folder.read('r.html'), readdirSync(folder.root)]).toEqual(['old', ['r.html', 'r.json']])
  })

  test('Ctrl-C leaves no temporary file', async () => {
    const folder = scratch({ 'out.jsonl': 'old' })
    await bash(folder, 'mkfifo in')
    const writer = start('sh', ['-c', 'exec sleep 60 >in'], { cwd: folder.root })
    const { child, done } = start(process.execPath, [CLI, 'convert', 'in', '--out', 'out.jsonl'], { cwd: folder.root })
    await vi.waitFor(() => expect(readdirSync(folder.root)).toHaveLength(3), 30_000)
    child.kill('SIGINT')
    await done.finally(() => writer.child.kill())
    expect([folder.read('out.jsonl'), readdirSync(folder.root)]).toEqual(['old', ['in', 'out.jsonl']])
  })

  test('refused connections do not replace good records', async () => {
    const folder = scratch({ 'out.jsonl': RECORDS })
    const { status } = await bash(
      folder,
      `${probe(`http://127.0.0.1:${await freePort()}`)} --prompt Hi --out out.jsonl`,
    )
    expect([status === 0, folder.read('out.jsonl')]).toEqual([false, RECORDS])
  })

  test('an input is never the output, even through a link, and a bad output is found before the first request', async () => {
    const { handler, url } = await counting()
    const folder = scratch({ 'in.jsonl': RECORDS, 'prompts.txt': 'Hi' })
    symlinkSync('in.jsonl', folder.path('link'))
    for (const script of [
      'streamfeel convert in.jsonl --out link',
      `${probe(url)} --prompt-file prompts.txt --out ./prompts.txt`,
      `${probe(url)} --prompt Hi --out prompts.txt/out.jsonl`,
    ]) {
      expect((await bash(folder, script)).status, script).toBe(2)
    }
    expect([folder.read('in.jsonl'), folder.read('prompts.txt'), handler.mock.calls]).toEqual([RECORDS, 'Hi', []])
  })

  test('a FIFO stays one, and process substitution works', async () => {
    const folder = scratch({ 'in.jsonl': RECORDS })
    const script =
      'mkfifo pipe; cat pipe & streamfeel convert in.jsonl --out pipe; wait; streamfeel convert in.jsonl --out >(gzip | gunzip)'
    expect(await bash(folder, script)).toMatchObject({ status: 0, stdout: RECORDS + RECORDS })
    expect(statSync(folder.path('pipe')).isFIFO()).toBe(true)
  })

  test('a closed pipe stops the run', async () => {
    const { handler, url } = await counting()
    await bash(scratch(), `${probe(url)} --prompt Hi --requests 100000 | head -1`)
    expect(handler.mock.calls.length).toBeLessThan(10_000)
  })
})

test('a folder, a gzip file and a half-written last line are read', async () => {
  const folder = scratch({ 'logs/a.jsonl.gz': gzipSync(RECORDS), 'logs/b.jsonl': RECORDS + RECORDS.slice(0, 30) })
  const [result] = JSON.parse((await folder.cli(['analyze', 'logs', '--json'])).stdout).results
  expect(result).toMatchObject({
    requests: 2,
    notes: expect.arrayContaining([expect.stringContaining('line 2 is half written')]),
  })
})
