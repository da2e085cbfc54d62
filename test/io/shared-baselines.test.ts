import { readdirSync, utimesSync } from 'node:fs'
import { expect, test } from 'vitest'
import { gate } from '../../src/node.ts'
import { project, ROOT, run, scratch } from '../support/process.ts'

const names = (folder) => folder.json('b.json').baselines.map(({ name }) => name)
const store = (folder, name: string) =>
  gate(name, 'token_1', { baselineFile: folder.path('b.json'), update: true, scenario: { requests: 1 } })

test('every entry survives gates in several processes, each with several threads', async () => {
  const app = project({
    'gates.js': `import { isMainThread, Worker, workerData } from 'node:worker_threads'
      import { gate } from 'streamfeel/node'
      const name = workerData ?? process.argv[2]
      if (isMainThread) for (const thread of 'xy') new Worker(import.meta.filename, { workerData: name + thread })
      for (let i = 0; i < 10; i++) await gate(name + i, 'token_1', { baselineFile: 'b.json', update: true, scenario: { requests: 1 } })`,
  })
  const runs = await Promise.all(
    ['a', 'b', 'c'].map((name) => run(process.execPath, ['gates.js', name], { cwd: app.root })),
  )
  expect(runs.map(({ status, all }) => [status, all])).toEqual(runs.map(() => [0, '']))
  expect(names(app)).toHaveLength(90)
  expect(readdirSync(app.root).filter((name) => name.startsWith('b.json'))).toEqual(['b.json'])
})

test('a writer that died holding the file, here or on another machine, blocks no other', async () => {
  const folder = scratch({ 'b.json.00000000-1-0.lock': '' })
  utimesSync(folder.path('b.json.00000000-1-0.lock'), 0, 0)
  const dies = `(await import('${ROOT}/src/io/lock.ts')).lockFile('b.json'); process.kill(process.pid, 'SIGKILL')`
  await run(process.execPath, ['--input-type=module', '-e', dies], { cwd: folder.root })
  expect(readdirSync(folder.root)).toEqual([expect.stringMatching(/^b\.json\.(?!00000000).*lock$/)])
  await store(folder, 'a')
  expect(readdirSync(folder.root)).toEqual(['b.json'])
})

test.for(['', '{"version": 1, "baselines": [{"te', '{"version": 1,\n<<<<<<< HEAD\n"baselines": []}'])(
  'an update leaves a file that it cannot read as it is: %j',
  async (content) => {
    const folder = scratch({ 'b.json': content })
    await expect(store(folder, 'a')).rejects.toThrow(/b\.json[^]*left as it is/)
    expect(folder.read('b.json')).toBe(content)
  },
)
