import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { CLI, project, ROOT, run } from '../support/process.ts'
import { findProgram } from '../support/programs.ts'
import { freePort } from '../support/servers.ts'

/** A copy of an example, on this project's versions of its packages. */
function example(name: string) {
  const user = project({})
  cpSync(join(ROOT, 'examples', name), user.root, { recursive: true, filter: (path) => !path.endsWith('node_modules') })
  const { dependencies, devDependencies } = user.json('package.json')
  for (const dependency of Object.keys({ ...dependencies, ...devDependencies })) {
    const link = `node_modules/${dependency}`
    mkdirSync(dirname(user.path(link)), { recursive: true })
    if (!user.has(link)) symlinkSync(join(ROOT, link), user.path(link))
  }
  const edit = (file: string, from: string, to: string) => {
    expect(user.read(file)).toContain(from)
    user.write(file, user.read(file).replace(from, to))
  }
  return { ...user, edit }
}

const ports = async () => ({ PORT: String(await freePort()), MODEL_PORT: String(await freePort()) })

test('ai-sdk: the route matches its baseline, and waiting for the title is red', async () => {
  const user = example('ai-sdk')
  const green = await user.bench([], { CI: '1' })
  expect(green.status, green.all).toBe(0)
  user.edit('route.ts', 'const title = generateText', 'const title = await generateText')
  expect(await user.bench()).toMatchObject({
    status: 1,
    all: expect.stringMatching(/Where the time went[^]*first_activity_ms.*WORSE/),
  })
})

test('gateway: compression turns the build red, with the cure', async () => {
  const user = example('gateway')
  const green = await user.bench([], { ...(await ports()), CI: '1' })
  expect(green.status, green.all).toBe(0)
  user.edit('gateway.js', '// import compression', 'import compression')
  user.edit('gateway.js', '// app.use', 'app.use')
  expect(await user.bench([], await ports())).toMatchObject({
    status: 1,
    all: expect.stringMatching(/regressed[^]*Not streamed[^]*no-transform/),
  })
})

test.skipIf(!findProgram('chromium'))('browser: a throttled page is red', { timeout: 300_000 }, async () => {
  const user = example('browser')
  const env = await ports()
  // How fast React renders depends on the machine, so the baseline is made here.
  const first = await user.bench([], env)
  expect(first.status, first.all).toBe(0)
  user.edit('chat.jsx', 'throttle: undefined', 'throttle: 200')
  expect(await user.bench([], { ...env, STREAMFEEL_SITUATIONS: 'plain' })).toMatchObject({
    status: 1,
    all: expect.stringMatching(/median_lag_ms.*WORSE/),
  })
})

const python = findProgram(
  'python3',
  (path) => spawnSync(path, ['-c', 'import starlette, uvicorn, httpx']).status === 0,
)
const nginx = findProgram('nginx')

test.skipIf(!python || !nginx)(
  'python: the command alone gates it behind nginx, and its middleware records it',
  async () => {
    const user = example('python')
    user.edit('gate.sh', 'npx streamfeel', `"${process.execPath}" "${CLI}"`)
    const env = { ...(await ports()), PYTHON: python, PATH: `${process.env.PATH}:${dirname(nginx)}` }
    const gate = (more = {}) => run('sh', ['gate.sh'], { cwd: user.root, env: { ...env, ...more } })
    const first = await gate({ RECORDS: 'records.jsonl' })
    expect(first.status, first.all).toBe(0)
    const [recorded] = JSON.parse((await user.cli(['analyze', 'records.jsonl', '--json'])).stdout).results
    expect(recorded).toMatchObject({
      failed: expect.toSatisfy((count) => count > 0),
      cancelled: 1,
      metrics: { spis_r: { n: expect.toSatisfy((n) => n >= 24) } },
    })
    expect(user.read('records.jsonl')).not.toContain('"text"')

    const green = await gate({ CI: '1' })
    expect(green.status, green.all).toBe(0)
    user.edit('gateway.py', '{"X-Accel-Buffering": "no"}', '{}')
    expect(await gate()).toMatchObject({
      status: 1,
      all: expect.stringMatching(/regressed[^]*Held[^]*X-Accel-Buffering/),
    })
  },
)
