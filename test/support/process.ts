import { spawn } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll } from 'vitest'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const CLI = join(ROOT, 'dist/cli/main.js')
export const CORPUS = process.env.STREAMFEEL_CORPUS ?? ''

const folders: string[] = []
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })))

interface Options {
  cwd?: string
  env?: Record<string, string | undefined>
  input?: string
}

/** Starts a program with none of this run's CI or Vitest settings. */
export function start(program: string, args: string[], { cwd, env, input }: Options = {}) {
  const { PATH, HOME } = process.env
  const child = spawn(program, args, { cwd, env: { PATH, HOME, NO_COLOR: '1', ...env } })
  const output = { stdout: '', stderr: '', all: '' }
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      output[name] += text
      output.all += text
    })
  }
  child.stdin.on('error', () => {}).end(input)
  const done = new Promise<typeof output & { status: number | null }>((resolve, reject) => {
    child.on('error', reject).on('close', (status) => resolve({ status, ...output }))
  })
  return { child, output, done }
}

export const run = (program: string, args: string[], options?: Options) => start(program, args, options).done
export const cli = (args: string[], options?: Options) => run(process.execPath, [CLI, ...args], options)

export function scratch(files: Record<string, string | Buffer> = {}) {
  const root = mkdtempSync(join(tmpdir(), 'streamfeel-'))
  folders.push(root)
  const path = (name: string) => join(root, name)
  const write = (name: string, content: string | Buffer) => {
    mkdirSync(dirname(path(name)), { recursive: true })
    writeFileSync(path(name), content)
  }
  for (const [name, content] of Object.entries(files)) write(name, content)
  return {
    root,
    path,
    write,
    has: (name: string) => existsSync(path(name)),
    read: (name: string) => readFileSync(path(name), 'utf8'),
    json: (name: string) => JSON.parse(readFileSync(path(name), 'utf8')),
    cli: (args: string[], options?: Options) => cli(args, { cwd: root, ...options }),
  }
}

export const config = (test = '{}', options = '') => `import { streamfeel } from 'streamfeel/vitest/plugin'
export default { plugins: [streamfeel(${options})], test: ${test} }`

export const benchFile = (body: string) => `import { describe, expect, vi } from 'vitest'
import { policies } from 'streamfeel'
import * as streamfeel from 'streamfeel/vitest'
const { test, transform, recording, endpoint, route, delay, component, gateway } = streamfeel
${body}`

/** A user's project with the built package in it. */
export function project(files: Record<string, string>) {
  const folder = scratch({ 'package.json': '{"type":"module"}', 'vitest.config.ts': config(), ...files })
  mkdirSync(folder.path('node_modules'))
  symlinkSync(ROOT, folder.path('node_modules/streamfeel'))
  symlinkSync(join(ROOT, 'node_modules/vitest'), folder.path('node_modules/vitest'))
  const vitest = (args: string[], env?: Options['env']) =>
    start(process.execPath, [join(ROOT, 'node_modules/vitest/vitest.mjs'), ...args], { cwd: folder.root, env })
  return {
    ...folder,
    vitest,
    bench: (args: string[] = [], env?: Options['env']) => vitest(['bench', '--run', ...args], env).done,
    /** Each test's failure messages, by title. */
    async outcomes(args: string[] = [], env?: Options['env']) {
      await vitest(['bench', '--run', '--reporter=json', '--outputFile=out.json', ...args], env).done
      const tests = folder.json('out.json').testResults.flatMap((file: any) => file.assertionResults)
      return Object.fromEntries(
        tests.map((one: any) => [one.title, one.failureMessages?.join('\n') || one.status]),
      ) as Record<string, string>
    },
  }
}
