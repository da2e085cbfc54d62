import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { onExit } from 'signal-exit'
import { checkNumber } from '../../common/check-number.ts'
import { StreamfeelError } from '../../common/error.ts'
import { keysOf } from '../../common/unknown-name.ts'
import { redact } from '../../record/redact.ts'

/** Where the stand-in model listens, and what to start in front of it. */
export interface UpstreamOptions {
  /** The port on which your code expects its model. */
  upstreamPort: number
  /** Default `127.0.0.1`. Give `0.0.0.0` when your code runs in a container. */
  upstreamHost?: string
  /** A shell command that runs your server. It finds the model in `STREAMFEEL_UPSTREAM_URL`, and is stopped afterwards. */
  start?: string
  /** How long to wait until your server answers. Default 60,000 with `start`, and else 10,000. */
  readyTimeoutMs?: number
}

export const UPSTREAM_KEYS = keysOf<UpstreamOptions>({
  upstreamPort: true,
  upstreamHost: true,
  start: true,
  readyTimeoutMs: true,
})

const KEPT_OUTPUT_CHARACTERS = 4000
const GRACE_MS = 3000
const POLL_MS = 50
const SECRET_VARIABLE = /KEY|TOKEN|SECRET|PASSWORD/i
const isWindows = process.platform === 'win32'

/** Runs the command in its own process group, and stops that group if our end of its input closes, as when we are killed. */
const SUPERVISED = 'exec 3<&0; (read _ <&3; kill -TERM 0) >/dev/null 2>&1 & exec sh -c "$0" </dev/null 3<&-'

export function checkUpstream({ upstreamPort, start, readyTimeoutMs }: UpstreamOptions): void {
  checkNumber('upstreamPort', upstreamPort ?? 0, { min: 1, max: 65_535, isWhole: true })
  checkNumber('readyTimeoutMs', readyTimeoutMs, { min: 1, max: 3_600_000 })
  if (start !== undefined && typeof start !== 'string')
    throw new StreamfeelError('bad_option', 'start must be a shell command')
}

/** The user's server, with all the processes that it starts. */
export class UserCommand {
  private readonly child: ChildProcess
  private readonly stopWatching: () => void
  private output = ''

  constructor(command: string, cwd: string, upstreamUrl: string) {
    // The providers' SDKs read these, so an unchanged app calls the stand-in and never a paid API.
    const env = {
      ...process.env,
      STREAMFEEL_UPSTREAM_URL: upstreamUrl,
      OPENAI_BASE_URL: `${upstreamUrl}/v1`,
      ANTHROPIC_BASE_URL: upstreamUrl,
    }
    this.child = isWindows
      ? spawn(command, { cwd, env, shell: true })
      : spawn('sh', ['-c', SUPERVISED, command], { cwd, env, detached: true })
    const keep = (text: string): void => void (this.output = (this.output + text).slice(-KEPT_OUTPUT_CHARACTERS))
    for (const stream of [this.child.stdout, this.child.stderr]) stream?.setEncoding('utf8').on('data', keep)
    this.child.on('error', ({ message }) => keep(message))
    this.stopWatching = onExit(() => this.signal('SIGKILL'))
  }

  /** An exit with status 0 is no death: the command may have left its server running. */
  assertAlive(): void {
    const { exitCode, signalCode } = this.child
    if (exitCode || signalCode)
      throw this.failure(`the start command died (${signalCode ?? `exit status ${exitCode}`})`)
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

/** Tries until `attempt` finds no obstacle. It returns what is still in the way, or undefined when all is ready. */
export async function waitUntilReady(
  attempt: () => Promise<string | undefined>,
  command: UserCommand | undefined,
  { readyTimeoutMs = command ? 60_000 : 10_000 }: UpstreamOptions,
  signal: AbortSignal,
): Promise<void> {
  const untilMs = performance.now() + readyTimeoutMs
  for (let obstacle = await attempt(); obstacle !== undefined; obstacle = await attempt()) {
    await sleep(POLL_MS, undefined, { signal })
    command?.assertAlive()
    if (performance.now() < untilMs) continue
    const cause = `your server was not ready within ${readyTimeoutMs} ms. The last try ended with ${obstacle}`
    throw command?.failure(cause) ?? new StreamfeelError('not_ready', cause)
  }
}
