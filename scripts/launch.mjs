// Runs the project's tasks on a fresh clone: finds a Node that is new enough and installs the locked dependencies.
// It is plain JavaScript because it must start on a Node that cannot run the rest.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** Arguments that name no task go to the last command. @type {Record<string, string[]>} */
const TASKS = {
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
    'oxlint --type-aware --deny-warnings --format unix',
    'oxfmt --check',
    'knip',
    'publint --strict',
    'attw --pack . --profile esm-only --format ascii --quiet',
  ],
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
const words = process.argv.slice(2)
// npm has just installed everything when it runs `prepare`, and the compiler runs on any Node.
const isPrepare = words[0] === '--prepare'
const nodeFolder = isPrepare ? dirname(process.execPath) : findNode()
const env = {
  ...process.env,
  PATH: [join(process.cwd(), 'node_modules/.bin'), nodeFolder, process.env.PATH].join(delimiter),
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

/** @returns {string} the folder of a Node of 22.19 or later */
function findNode() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major > 22 || (major === 22 && minor >= 19)) return dirname(process.execPath)
  const prefix = join(process.cwd(), '.cache/node')
  if (existsSync(join(prefix, 'bin/node'))) return join(prefix, 'bin')
  console.error(`streamfeel needs Node 22.19 or later, and this is Node ${process.versions.node}.`)
  const { error, status } = spawnSync(
    'micromamba',
    ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'nodejs=24'],
    { stdio: ['ignore', 2, 2] },
  )
  if (error || status !== 0) {
    console.error('Install Node 24 from https://nodejs.org, or install micromamba and this script will fetch it.')
    process.exit(2)
  }
  console.error("Using conda-forge's Node 24, in .cache/node.")
  return join(prefix, 'bin')
}

/** @returns {string[]} */
function sources() {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) => /\.\w+$/.test(name))
  return [
    'package-lock.json',
    'tsconfig.json',
    'scripts/launch.mjs',
    ...files.toSorted().map((name) => join('src', name)),
  ]
}

function build() {
  rmSync('dist', { recursive: true, force: true })
  run('tsc', [])
  // The report carries its page's code, so only the bundle ships.
  rmSync('dist/report/page', { recursive: true })
  run(
    'esbuild',
    'src/report/page/main.ts src/report/page/style.css --bundle --minify --format=esm --outdir=dist/page --log-level=warning'.split(
      ' ',
    ),
  )
  chmodSync('dist/cli/main.js', 0o755)
}

/** @param {string} stamp @param {string[]} inputs @param {() => void} action */
function whenChanged(stamp, inputs, action) {
  const hash = inputs
    .reduce((sum, path) => sum.update(path).update(readFileSync(path)), createHash('sha256'))
    .digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return
  action()
  mkdirSync(dirname(stamp), { recursive: true })
  writeFileSync(stamp, hash)
}

/** @param {string} program @param {string[]} args */
function run(program, args) {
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
