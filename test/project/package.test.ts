import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { benchFile, config, ROOT, run, scratch } from '../support/process.ts'

// npm needs its own settings, such as the registry.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => /^npm_config_(registry|cache|userconfig)|proxy|cert/i.test(key)),
)

async function succeed(cwd: string, command: string, ...more: string[]) {
  const [program, ...args] = command.split(' ')
  const { status, stdout, all } = await run(program, [...args, ...more], { cwd, env })
  expect(status, all).toBe(0)
  return stdout
}

/** The files that a commit of the working tree would hold. */
async function checkout() {
  const folder = scratch()
  const files = await succeed(ROOT, 'git ls-files --cached --others --exclude-standard')
  const deleted = await succeed(ROOT, 'git ls-files --deleted')
  for (const file of new Set(files.split('\n')).difference(new Set(deleted.split('\n')))) {
    cpSync(join(ROOT, file), folder.path(file))
  }
  await succeed(folder.root, 'git init -q')
  await succeed(folder.root, 'git add -A')
  await succeed(folder.root, 'git -c user.name=test -c user.email=test@example.invalid commit -qm test')
  return folder.root
}

const timer = (intervalMs: number) =>
  benchFile(`test('chat', async ({ stream }) => {
    expect(await stream('timer', policies.timer({ intervalMs: ${intervalMs} }))).toMatchBaseline()
  })`)

async function install(...packages: string[]) {
  const user = scratch({
    'package.json': '{"type":"module"}',
    'vitest.config.ts': config(),
    'chat.bench.ts': timer(50),
  })
  await succeed(user.root, 'npm install --prefer-offline --no-audit --no-fund', ...packages)
  return { ...user, bench: () => run('npx', ['vitest', 'bench', '--run'], { cwd: user.root }) }
}

async function pack() {
  const { root } = scratch()
  const name = await succeed(ROOT, 'npm pack --silent --ignore-scripts --pack-destination', root)
  return join(root, name.trim())
}

test.concurrent.for(['npm pack', 'a git URL'])(
  'installed from %s, a slower timer turns the build red',
  { timeout: 300_000 },
  async (source) => {
    const user = await install(
      'vitest@5',
      source === 'npm pack' ? await pack() : `git+${pathToFileURL(await checkout()).href}`,
    )
    expect(await succeed(user.root, 'npx streamfeel simulate --requests 5')).toContain('timer_50ms')
    expect(await user.bench()).toMatchObject({ status: 0 })
    user.write('chat.bench.ts', timer(120))
    expect(await user.bench()).toMatchObject({
      status: 1,
      all: expect.stringMatching(/regressed[^]*rhythm of the paints[^]*Replay/),
    })
  },
)

const UNIT_TEST = `import { createOpenAI } from '@ai-sdk/openai'
import { streamText } from 'ai'
import { flushTransform } from 'streamfeel/ai-sdk'
import { gate, route } from 'streamfeel/node'
import { test } from 'vitest'
const model = createOpenAI({ apiKey: 'none', baseURL: 'http://127.0.0.1:18441/v1' }).chat('m')
const POST = () => streamText({ model, prompt: 'Hi', experimental_transform: flushTransform() }).toTextStreamResponse()
const situations = ['plain', 'pause', 'odd-text']
test('chat', () => gate('chat', route(POST, { situations }), { scenario: { requests: 2, stuckRequests: 1 }, thresholds: { flushes: { min: 50, max: 200 } } }), 60_000)`

test.concurrent.for(['vitest@3 ai@5 @ai-sdk/openai@2', 'vitest@4 ai@6 @ai-sdk/openai@3 tinybench@5'])(
  'beside %s it installs and unit tests run, but vitest bench, which would run nothing, is refused',
  { timeout: 300_000 },
  async (peers) => {
    const user = await install(...peers.split(' '), await pack())
    user.write('chat.test.ts', UNIT_TEST)
    await succeed(user.root, 'npx vitest run')
    expect(await user.bench()).toMatchObject({ status: 1, all: expect.stringContaining('needs Vitest 5.1') })
  },
)

const COMPONENT_TEST = `import { component, gate } from 'streamfeel/node'
const render = (container) => (container.innerHTML = '<p></p>')
async function send(container) {
  const { body } = await fetch('/api/chat', { method: 'POST', body: '{"stream":true}' })
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    for (const [, json] of text.matchAll(/"delta":(".*")/g)) container.firstChild.append(JSON.parse(json))
  }
}
const options = { scenario: { requests: 2, stuckRequests: 1 }, thresholds: { spis_r: { min: 70 } } }
test('component', () => gate('chat', component({ render, send, selector: 'p', situations: ['plain'] }), options), 60_000)`

test.concurrent(
  'gate() takes a route under Jest, and a component in the jsdom of Jest or of a VM pool',
  { timeout: 300_000 },
  async () => {
    const user = await install('jest@30', 'jest-environment-jsdom@30', 'vitest@5', await pack())
    user.write(
      'chat.test.js',
      `import { gate, route } from 'streamfeel/node'
    const POST = ({ signal }) => fetch('http://127.0.0.1:18441/v1/chat/completions', { method: 'POST', signal, body: '{"stream":true}' })
    test('chat', () => gate('chat', route(POST), { thresholds: { spis_r: { min: 70 } } }), 60_000)`,
    )
    user.write('component.test.js', COMPONENT_TEST)
    await succeed(user.root, 'node --experimental-vm-modules node_modules/jest/bin/jest.js chat')
    await succeed(user.root, 'node --experimental-vm-modules node_modules/jest/bin/jest.js component --env=jsdom')
    await succeed(user.root, 'npx vitest run component --globals --pool=vmThreads --environment=jsdom')
  },
)
