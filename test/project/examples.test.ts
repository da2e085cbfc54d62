import { cpSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { project, ROOT } from '../support/process.ts'
import { findProgram } from '../support/programs.ts'

/** A copy of an example, on this project's versions of its packages. */
function example(name: string) {
  const user = project({})
  cpSync(join(ROOT, 'examples', name), user.root, { recursive: true, filter: (path) => !path.endsWith('node_modules') })
  const { dependencies, devDependencies } = user.json('package.json')
  for (const dependency of Object.keys({ ...dependencies, ...devDependencies })) {
    const link = `node_modules/${dependency}`
    if (!user.has(link)) symlinkSync(join(ROOT, link), user.path(link))
  }
  const edit = (file: string, from: string, to: string) => {
    expect(user.read(file)).toContain(from)
    user.write(file, user.read(file).replace(from, to))
  }
  return { ...user, edit }
}

test('ai-sdk: the route matches its baselines, and a slower drip is red', async () => {
  const user = example('ai-sdk')
  expect(await user.bench([], { CI: '1' })).toMatchObject({
    status: 0,
    all: expect.stringContaining('chinese > smoothStream'),
  })
  user.edit('route.ts', 'smoothStream()', 'smoothStream({ delayInMs: 40 })')
  expect(await user.bench(['-t', 'english'])).toMatchObject({ status: 1, all: expect.stringMatching(/lag_ms.*WORSE/) })
})

test('gateway: compression turns the build red, with the cure', async () => {
  const user = example('gateway')
  const green = await user.bench([], { CI: '1' })
  expect(green.status, green.all).toBe(0)
  user.edit('gateway.js', '// import compression', 'import compression')
  user.edit('gateway.js', '// app.use', 'app.use')
  expect(await user.bench()).toMatchObject({
    status: 1,
    all: expect.stringMatching(/regressed[^]*compression buffering[^]*no-transform/),
  })
})

test.skipIf(!findProgram('chromium'))('browser: a page that renders less often is red', async () => {
  const user = example('browser')
  const env = { CHROMIUM: findProgram('chromium') }
  const green = await user.bench([], { ...env, CI: '1' })
  expect(green.status, green.all).toBe(0)
  user.edit('chat.html', 'RENDER_EVERY_MS = 0', 'RENDER_EVERY_MS = 200')
  expect(await user.bench([], env)).toMatchObject({ status: 1, all: expect.stringMatching(/gap_p95_ms.*WORSE/) })
})
