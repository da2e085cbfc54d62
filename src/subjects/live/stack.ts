import { checkNumber } from '../../common/check-number.ts'
import { badOption, StreamfeelError } from '../../common/error.ts'
import { keysOf } from '../../common/unknown-name.ts'
import type { SpokenDialect } from '../../dialects/speakers.ts'
import { listen, type ReplayServer, type Respond } from '../../model/listen.ts'
import type { SubjectContext } from '../subject.ts'
import { isPortClosed, type ReadyCheck, whyNeverReady } from './readiness.ts'
import { UserCommand } from './user-command.ts'

/** Where the stand-in model listens, and what to start in front of it. */
export interface UpstreamOptions {
  /** The port on which your code expects its model. With `start`, by default any that is free. */
  upstreamPort?: number
  /** Default `127.0.0.1`. Give `0.0.0.0` when your code runs in a container. */
  upstreamHost?: string
  /** The dialect in which your code calls its model. Default: by the path of its request. */
  upstreamDialect?: SpokenDialect
  /**
   * A shell command that runs your server. It is stopped afterwards. `STREAMFEEL_UPSTREAM_URL`, `OPENAI_BASE_URL` and `ANTHROPIC_BASE_URL` are set to the stand-in model's address for it, and the providers' keys to dummies.
   */
  start?: string
  /** How long to wait until your server answers and calls the model. Default 60,000 with `start`, and else 10,000. */
  readyTimeoutMs?: number
}

export const UPSTREAM_KEYS = keysOf<UpstreamOptions>({
  upstreamPort: true,
  upstreamHost: true,
  upstreamDialect: true,
  start: true,
  readyTimeoutMs: true,
})

export function checkUpstream({ upstreamPort, start, readyTimeoutMs }: UpstreamOptions): void {
  if (upstreamPort === undefined && start === undefined) {
    throw badOption('give start (--start), or upstreamPort (--upstream-port) for a server that is running already')
  }
  checkNumber('upstreamPort', upstreamPort, { min: 1, max: 65_535, isWhole: true })
  checkNumber('readyTimeoutMs', readyTimeoutMs, { min: 1, max: 3_600_000 })
  if (start !== undefined && typeof start !== 'string') throw badOption('start must be a shell command')
}

/** What runs beside a gateway or page test: the stand-in model's server, and the user's own in front of it. */
export class Stack implements AsyncDisposable {
  private readonly options: UpstreamOptions
  private readonly context: SubjectContext
  private readonly model: ReplayServer
  private command: UserCommand | undefined

  private constructor(options: UpstreamOptions, context: SubjectContext, model: ReplayServer) {
    this.options = options
    this.context = context
    this.model = model
  }

  /** Starts the stand-in model. */
  static async open(options: UpstreamOptions, context: SubjectContext, respond: Respond): Promise<Stack> {
    const { upstreamPort: port, upstreamHost: host, upstreamDialect: dialect } = options
    return new Stack(options, context, await listen({ port, host, dialect }, respond))
  }

  /** Runs the user's start command, if there is one, and waits for the server, if it can be asked. */
  async start(check: ReadyCheck | undefined): Promise<void> {
    const { start } = this.options
    if (start !== undefined) {
      const isListening = check !== undefined && !(await isPortClosed(check.url))
      if (isListening && (await check.whyNotReady(this.readyTimeoutMs)) === undefined) {
        throw new StreamfeelError(
          'not_ready',
          'a server answers at the URL before the start command has run. Stop it, or old code would be measured',
        )
      }
      this.command = new UserCommand(start, this.context.root, this.model.url)
    }
    if (check) await this.waitUntilReady(check)
  }

  get readyTimeoutMs(): number {
    return this.options.readyTimeoutMs ?? (this.options.start === undefined ? 10_000 : 60_000)
  }

  /** The cure for a server that does not call the stand-in. */
  get whatToSet(): string {
    const { url } = this.model
    const given = this.command ? '. The start command has the address in STREAMFEEL_UPSTREAM_URL' : ''
    return `Set the base URL of its model to ${url}, or to ${url}/v1 for an OpenAI client${given}`
  }

  async waitUntilReady(check: ReadyCheck): Promise<void> {
    const { signal } = this.context
    const why = await whyNeverReady(check, this.readyTimeoutMs, { signal, assertAlive: () => this.assertAlive() })
    if (why !== undefined) {
      throw this.failure(`your server was not ready within ${this.readyTimeoutMs} ms. The last try ended with ${why}`)
    }
  }

  /** An error with the start command's output, if there is one. */
  failure(cause: string): StreamfeelError {
    return this.command?.failure(cause) ?? new StreamfeelError('not_ready', cause)
  }

  /** Throws, with its output, if the start command has died. */
  assertAlive(): void {
    this.command?.assertAlive()
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.command?.stop()
    await this.model.close()
  }
}
