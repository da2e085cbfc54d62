import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { policies } from '../../src/index.ts'
import { CLI, project, ROOT, run } from '../support/process.ts'
import { jsonLines, recordOf, steadyMs, words } from '../support/records.ts'
import { model } from '../support/servers.ts'

const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
)
const read = (page: string) => readFileSync(join(ROOT, page), 'utf8')
const blocks = (text: string, language: string) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code)
const all = pages.map(read).join('\n')

test.concurrent('the TypeScript snippets type-check and pass, and the README goes red as it shows', async () => {
  const files = Object.fromEntries(blocks(all, 'ts').map((code) => [/^\/\/ (\S+)/.exec(code)![1], code]))
  const app = project(files)
  for (const name of ['@types', '@ai-sdk', 'ai', 'openai', 'zod'].map((one) => `node_modules/${one}`)) {
    symlinkSync(join(ROOT, name), app.path(name))
  }
  const flags = '--noEmit --allowImportingTsExtensions --strict --skipLibCheck --module nodenext --types node'.split(
    ' ',
  )
  expect(
    await run(join(ROOT, 'node_modules/.bin/tsc'), [...flags, ...Object.keys(files)], { cwd: app.root }),
  ).toMatchObject({ status: 0, all: '' })
  const green = await app.bench()
  expect(green.status, green.all).toBe(0)
  app.write(
    'app/route.ts',
    files['app/route.ts'].replace(
      'const reply',
      'await new Promise((resolve) => setTimeout(resolve, 800))\nconst reply',
    ),
  )
  const red = await app.bench(['chat'])
  const squeeze = (text: string) => text.replaceAll(/ +/g, ' ')
  for (const line of blocks(read('README.md'), 'text')[0].split('\n')) {
    if (!line.includes('…')) expect(squeeze(red.all)).toContain(squeeze(line))
  }
})

test.concurrent('the commands run', async () => {
  const trace = jsonLines(Array.from({ length: 4 }, (_, i) => recordOf(steadyMs(60, 100 + i, 20), words(60))))
  const folder = project({ 'run.json': trace, 'before.json': trace, 'after.json': trace })
  const url = await model({ workload: { replies: [['Hi']] } })
  const lines = blocks(all, 'sh')
    .flatMap((code) => code.split('\n'))
    .map((line) => line.replace(/^npx /, ''))
  const commands = lines.filter((line) => /^streamfeel (?!serve)/.test(line))
  expect(commands.length).toBeGreaterThan(10)
  for (const command of commands) {
    const line = command
      .replace('streamfeel', `"${process.execPath}" "${CLI}"`)
      .replace(/http:\/\/127\.0\.0\.1:\d+/, url)
    const { status, stderr } = await run('sh', ['-c', line], { cwd: folder.root })
    expect(status, `${command}\n${stderr}`).toBe(0)
  }
})

test('the API page names every export', async () => {
  const { exports } = JSON.parse(read('package.json'))
  const paths = Object.values<string>(exports).filter((path) => path.endsWith('.js') && !path.includes('vitest'))
  const names = (await Promise.all(paths.map((path) => import(join(ROOT, path))))).flatMap(Object.keys)
  expect(names.filter((name) => !(name in policies) && !read('docs/api.md').includes(`\`${name}`))).toEqual([])
})

test('links lead somewhere', () => {
  for (const page of pages) {
    for (const [, link] of read(page).matchAll(/\]\((?!http)([^)#]+)/g)) {
      expect(existsSync(join(ROOT, dirname(page), link)), `${page}: ${link}`).toBe(true)
    }
  }
})
