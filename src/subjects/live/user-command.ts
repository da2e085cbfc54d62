import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { onExit } from 'signal-exit'
import { StreamfeelError } from '../../common/error.ts'
import { redact } from '../../record/redact.ts'
import { commandEnv, secretsOf } from './command-env.ts'

const SHOWN_OUTPUT_CHARACTERS = 4000
/** More than is shown, so that a secret at the start of what is shown is still whole, and is recognised. */
const KEPT_OUTPUT_CHARACTERS = 2 * SHOWN_OUTPUT_CHARACTERS
const GRACE_SECONDS = 3
const isWindows = process.platform === 'win32'

/** A shell script that stops the user's command even when this process is killed and can run no code. */
const SUPERVISED = [
  // In the background, waits for the pipe from this process to close, and then stops the whole process group.
  `(trap '' TERM; read _ <&3; kill -TERM 0; sleep ${GRACE_SECONDS}; kill -KILL 0) >/dev/null 2>&1 &`,
  // Becomes the user's command, which is $0.
  'exec sh -c "$0" 3<&-',
].join('\n')

/** The user's server, with all the processes that it starts. */
export class UserCommand {
  private readonly child: ChildProcess
  private readonly stopWatching: () => void
  private readonly secrets: () => string[]
  private output = ''

  constructor(command: string, cwd: string, upstreamUrl: string) {
    const env = commandEnv(upstreamUrl)
    this.secrets = () => secretsOf(command, cwd)
    this.child = isWindows
      ? spawn(command, { cwd, env, shell: true })
      : spawn('sh', ['-c', SUPERVISED, command], {
          cwd,
          env,
          detached: true,
          stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
        })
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
    const output = redact(this.output.trim(), this.secrets()).slice(-SHOWN_OUTPUT_CHARACTERS)
    return new StreamfeelError(
      'not_ready',
      `${cause}. ${output ? `Its output ends:\n${output}` : 'It printed nothing.'}`,
    )
  }

  async stop(): Promise<void> {
    const untilMs = performance.now() + GRACE_SECONDS * 1000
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
