import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { onExit } from 'signal-exit'
import { StreamfeelError } from '../../common/error.ts'
import { redact } from '../../record/redact.ts'

const KEPT_OUTPUT_CHARACTERS = 4000
const GRACE_MS = 3000
const SECRET_VARIABLE = /KEY|TOKEN|SECRET|PASSWORD/i
const isWindows = process.platform === 'win32'

/** A shell script that stops the user's command even when this process is killed and can run no code. */
const SUPERVISED = [
  // Keeps the pipe from this process as descriptor 3.
  'exec 3<&0',
  // In the background, waits for that pipe to close, and then stops the whole process group.
  '(read _ <&3; kill -TERM 0) >/dev/null 2>&1 &',
  // Becomes the user's command, which is $0.
  'exec sh -c "$0" </dev/null 3<&-',
].join('\n')

/** What Vitest sets for its tests. Apps read several of these names, and must run as they do from a shell. */
const VITEST_VALUES: Record<string, readonly string[]> = {
  VITEST: ['true'],
  TEST: ['true'],
  NODE_ENV: ['test'],
  MODE: ['test', 'benchmark'],
  BASE_URL: ['/'],
  DEV: ['1'],
  PROD: [''],
  SSR: ['1'],
}

function withoutVitestVariables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  if (!env.VITEST) return env
  return Object.fromEntries(Object.entries(env).filter(([name, value = '']) => !VITEST_VALUES[name]?.includes(value)))
}

/** The user's server, with all the processes that it starts. */
export class UserCommand {
  private readonly child: ChildProcess
  private readonly stopWatching: () => void
  private output = ''

  constructor(command: string, cwd: string, upstreamUrl: string) {
    // OpenAI's and Anthropic's SDKs read the last two, so an unchanged app on either calls the stand-in.
    const env = {
      ...withoutVitestVariables(process.env),
      STREAMFEEL_UPSTREAM_URL: upstreamUrl,
      OPENAI_BASE_URL: `${upstreamUrl}/v1`,
      ANTHROPIC_BASE_URL: upstreamUrl,
    }
    this.child = isWindows
      ? spawn(command, { cwd, env, shell: true })
      : spawn('sh', ['-c', SUPERVISED, command], { cwd, env, detached: true })
    const keep = (text: string): void => {
      this.output = (this.output + text).slice(-KEPT_OUTPUT_CHARACTERS)
    }
    for (const stream of [this.child.stdout, this.child.stderr]) stream?.setEncoding('utf8').on('data', keep)
    this.child.on('error', ({ message }) => keep(message))
    this.stopWatching = onExit(() => this.signal('SIGKILL'))
  }

  /** An exit with status 0 is no death: the command may have left its server running. */
  assertAlive(): void {
    const { exitCode, signalCode } = this.child
    if (exitCode || signalCode) {
      throw this.failure(`the start command died (${signalCode ?? `exit status ${exitCode}`})`)
    }
  }

  failure(cause: string): StreamfeelError {
    const secrets = Object.entries(process.env).flatMap(([name, value = '']) =>
      SECRET_VARIABLE.test(name) && value.length >= 12 ? [value] : [],
    )
    const output = redact(this.output.trim(), secrets)
    return new StreamfeelError(
      'not_ready',
      `${cause}. ${output ? `Its output ends:\n${output}` : 'It printed nothing.'}`,
    )
  }

  async stop(): Promise<void> {
    const untilMs = performance.now() + GRACE_MS
    this.signal('SIGTERM')
    // Its pipes close when the last of its processes has gone.
    while (this.child.stdout?.readable && performance.now() < untilMs) await sleep(10)
    this.signal('SIGKILL')
    this.stopWatching()
    for (const stream of this.child.stdio) stream?.destroy()
  }

  private signal(name: NodeJS.Signals): void {
    const { pid } = this.child
    if (pid === undefined) return
    if (isWindows) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'])
    try {
      process.kill(-pid, name)
    } catch {
      // It has gone already.
    }
  }
}
