import { setTimeout as sleep } from 'node:timers/promises'
import { checkNumber } from '../../common/check-number.ts'
import { badOption, StreamfeelError } from '../../common/error.ts'
import { keysOf } from '../../common/unknown-name.ts'
import type { DialectName } from '../../dialects/index.ts'
import { listen, type ReplayServer, type Respond } from '../../model/listen.ts'
import type { SubjectContext } from '../subject.ts'
import { UserCommand } from './user-command.ts'

/** Where the stand-in model listens, and what to start in front of it. */
export interface UpstreamOptions {
  /** The port on which your code expects its model. */
  upstreamPort: number
  /** Default `127.0.0.1`. Give `0.0.0.0` when your code runs in a container. */
  upstreamHost?: string
  /** The dialect in which your code calls its model. Default: by the path of its request. */
  upstreamDialect?: DialectName
  /**
   * A shell command that runs your server. It is stopped afterwards. `STREAMFEEL_UPSTREAM_URL`, `OPENAI_BASE_URL` and `ANTHROPIC_BASE_URL` are set to the stand-in model's address for it.
   */
  start?: string
  /** How long to wait until your server answers. Default 60,000 with `start`, and else 10,000. */
  readyTimeoutMs?: number
}

export const UPSTREAM_KEYS = keysOf<UpstreamOptions>({
  upstreamPort: true,
  upstreamHost: true,
  upstreamDialect: true,
  start: true,
  readyTimeoutMs: true,
})

const POLL_MS = 50

export function checkUpstream({ upstreamPort, start, readyTimeoutMs }: UpstreamOptions): void {
  checkNumber('upstreamPort', upstreamPort ?? 0, { min: 1, max: 65_535, isWhole: true })
  checkNumber('readyTimeoutMs', readyTimeoutMs, { min: 1, max: 3_600_000 })
  if (start !== undefined && typeof start !== 'string') throw badOption('start must be a shell command')
}

/** Asks the user's server once. Undefined when it is ready, and otherwise why it is not. */
export type ReadyCheck = () => Promise<string | undefined>

/** What runs beside a gateway or page test: the stand-in model's server, and the user's own in front of it. */
export class Stack {
  private readonly options: UpstreamOptions
  private readonly context: SubjectContext
  private readonly model: ReplayServer
  private command: UserCommand | undefined

  private constructor(options: UpstreamOptions, context: SubjectContext, model: ReplayServer) {
    this.options = options
    this.context = context
    this.model = model
  }

  /** Starts the stand-in model. Close the stack afterwards. */
  static async open(options: UpstreamOptions, context: SubjectContext, respond: Respond): Promise<Stack> {
    const { upstreamPort: port, upstreamHost: host, upstreamDialect: dialect } = options
    return new Stack(options, context, await listen({ port, host, dialect }, respond))
  }

  /** Runs the user's start command, if there is one, and waits for the server, if it can be asked. */
  async start(whyNotReady: ReadyCheck | undefined): Promise<void> {
    const { start } = this.options
    if (start !== undefined) {
      const isRunningAlready = whyNotReady !== undefined && (await whyNotReady()) === undefined
      if (isRunningAlready) {
        throw new StreamfeelError(
          'not_ready',
          'a server answers at the URL before the start command has run. Stop it, or old code would be measured',
        )
      }
      this.command = new UserCommand(start, this.context.root, this.model.url)
    }
    if (whyNotReady) await this.waitUntilReady(whyNotReady)
  }

  async waitUntilReady(whyNotReady: ReadyCheck): Promise<void> {
    const { readyTimeoutMs = this.command ? 60_000 : 10_000 } = this.options
    const untilMs = performance.now() + readyTimeoutMs
    for (let why = await whyNotReady(); why !== undefined; why = await whyNotReady()) {
      await sleep(POLL_MS, undefined, { signal: this.context.signal })
      this.assertAlive()
      if (performance.now() < untilMs) continue
      const cause = `your server was not ready within ${readyTimeoutMs} ms. The last try ended with ${why}`
      throw this.command?.failure(cause) ?? new StreamfeelError('not_ready', cause)
    }
  }

  /** Throws, with its output, if the start command has died. */
  assertAlive(): void {
    this.command?.assertAlive()
  }

  async close(): Promise<void> {
    await this.command?.stop()
    await this.model.close()
  }
}
