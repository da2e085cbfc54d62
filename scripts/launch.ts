// Runs the project's tasks. On a fresh clone it first installs the locked dependencies, and builds.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'

/** Arguments that name no task go to the last command. */
const TASKS: Record<string, string[]> = {
  test: ['vitest run'],
  bench: ['vitest bench --run'],
  'bench:trust': ['node bench/trust/run.ts'],
  mutate: ['stryker run'],
  'bench:speed': ['node scripts/speed.ts'],
  'bench:accuracy': ['node scripts/accuracy.ts'],
  screenshot: ['node scripts/screenshot.ts'],
  generate: ['node scripts/generate.ts'],
  format: ['oxfmt'],
  check: [
    'node scripts/generate.ts --check',
    'tsc --noEmit',
    'tsc -p scripts',
    'tsc -p tsconfig.browser.json',
    'oxlint --type-aware --deny-warnings --format unix',
    'oxfmt --check',
    'knip',
    'publint --strict',
    'attw --pack . --profile esm-only --format ascii --quiet',
  ],
}

const ENTRIES = [
  'index',
  'node',
  'cli/main',
  'vitest/plugin',
  'vitest/setup',
  ...['vitest', 'stream', 'tap', 'react', 'probe', 'browser', 'tinybench', 'ai-sdk'].map((folder) => `${folder}/index`),
].map((name) => `src/${name}.ts`)

process.chdir(dirname(import.meta.dirname))
const words = process.argv.slice(2)
// npm has just installed everything when it runs `prepare`.
const isPrepare = words[0] === '--prepare'
const env = {
  ...process.env,
  PATH: [join(process.cwd(), 'node_modules/.bin'), process.env.PATH].join(delimiter),
}

if (!isPrepare || !existsSync('node_modules/typescript')) {
  whenChanged('node_modules/.installed', ['package-lock.json'], () =>
    run('npm', ['ci', '--ignore-scripts', '--include=dev']),
  )
}
if (words[0] !== 'generate' && words[0] !== 'format') whenChanged('dist/.built', sources(), build)
const commands = TASKS[words[0]] ?? []
for (const command of commands) {
  const [program, ...args] = command.split(' ')
  run(program, command === commands.at(-1) ? [...args, ...words.slice(1)] : args)
}

function sources(): string[] {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) => /\.\w+$/.test(name))
  return [
    'package-lock.json',
    'tsconfig.json',
    'scripts/launch.ts',
    ...files.toSorted().map((name) => join('src', name)),
  ]
}

function build(): void {
  rmSync('dist', { recursive: true, force: true })
  run('tsc', ['--emitDeclarationOnly'])
  rmSync('dist/report/page', { recursive: true })
  const esbuild = (args: string): void => run('esbuild', `${args} --bundle --format=esm --log-level=warning`.split(' '))
  // A few shared chunks load in less than half the time of some 300 modules.
  esbuild(
    `${ENTRIES.join(' ')} --splitting --platform=neutral --packages=external --outdir=dist --chunk-names=chunks/[name]-[hash]`,
  )
  // The report carries its page's code.
  esbuild('src/report/page/main.ts src/report/page/style.css --minify --outdir=dist/page')
  chmodSync('dist/cli/main.js', 0o755)
}

function whenChanged(stamp: string, inputs: string[], action: () => void): void {
  const hash = inputs
    .reduce((sum, path) => sum.update(path).update(readFileSync(path)), createHash('sha256'))
    .digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return
  action()
  mkdirSync(dirname(stamp), { recursive: true })
  writeFileSync(stamp, hash)
}

function run(program: string, args: string[]): void {
  // npm's output goes to standard error, so that a task's --json stays alone on standard output.
  const stdout = program === 'npm' ? 2 : 1
  const { error, status } = spawnSync(program, args, {
    env,
    stdio: [0, stdout, 2],
    shell: process.platform === 'win32',
  })
  if (error) console.error(`Cannot run ${program}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}
