import { type DialectName, resolveDialect } from '../dialects/index.ts'
import { StreamfeelError } from '../common/error.ts'
import type { StoredTimeline } from '../generated/results.ts'
import { measureReader } from '../metrics/reader.ts'
import { storeTimeline } from '../metrics/stored-timeline.ts'
import { type Result, Tally } from '../metrics/tally.ts'
import { Events } from '../pipeline/events.ts'
import type { Policy } from '../policy/policy.ts'
import { Courier, type SimulatedTimeline, stallOf, tokensHeld } from '../simulate/deliver.ts'
import { type PlacedScenario, resolvePlacement } from '../simulate/placement.ts'
import { makeRequest, type SimulatedRequest, typicalRequest } from '../simulate/request.ts'
import { type Conditions, resolveScenario } from '../simulate/scenario.ts'
import { NS_PER_MS } from '../common/units.ts'
import { assertKnownKeys } from '../common/unknown-name.ts'
import { firstDifference, rewritten } from './align.ts'
import { VirtualClock } from './clock.ts'
import { runOnClock, type TransformFunction } from './run.ts'
import { withVirtualApis } from './scope.ts'

export interface TransformOptions {
  /** The code changes text on purpose. A function from the whole input to the whole output still catches lost text. */
  rewrites?: boolean | ((input: string) => string)
  /** The code gives a provider's events, as a route or a gateway does. Only the text in them is scored. */
  dialect?: DialectName | (string & {})
}

const DEFAULT_REQUESTS = 100
const EVENTS = /^(?:(?:event|id|retry|):.*\r?\n\s*)*data:/

/** Runs the code against a simulated model in virtual time. All but `cpu_us_per_token` is the same on every machine. */
export async function measureTransform(
  code: TransformFunction,
  placed: PlacedScenario = {},
  options: TransformOptions = {},
  signal?: AbortSignal,
): Promise<Result> {
  if (typeof code !== 'function')
    throw refuse('transform() takes a function, as in transform((tokens) => tokens.pipeThrough(mine()))')
  assertKnownKeys('transform option', options, ['rewrites', 'dialect'])
  if (options.dialect !== undefined) resolveDialect(options.dialect)
  const { upstream, scenario } = resolvePlacement(placed)
  const conditions = resolveScenario(scenario, DEFAULT_REQUESTS)
  const trial = new Trial(code, options, upstream, conditions)
  const tally = new Tally()
  await withVirtualApis(async () => {
    for (let index = 0; index < conditions.requests; index++) {
      signal?.throwIfAborted()
      await trial.measure(makeRequest(conditions, index), tally)
    }
  })
  return tally.result({
    name: 'transform',
    kind: 'exact',
    labels: {
      ...conditions.labels,
      ...(upstream ? { policy: upstream.name, client_policy: 'transform' } : { policy: 'transform' }),
    },
    scenario: { ...conditions.identity, ...(upstream && { placement: 'client' }) },
    notes: conditions.trace?.notes,
    timelines: trial.typical && { typical: trial.typical },
  })
}

/** Takes requests through the code and the stages around it. */
class Trial {
  private readonly code: TransformFunction
  private readonly options: TransformOptions
  private readonly upstream: Policy | undefined
  private readonly conditions: Conditions
  private readonly courier = new Courier()
  private readonly typicalIndex: number
  typical: StoredTimeline | undefined
  private runs = 0
  private cpuUs = 0

  constructor(
    code: TransformFunction,
    options: TransformOptions,
    upstream: Policy | undefined,
    conditions: Conditions,
  ) {
    this.code = code
    this.options = options
    this.upstream = upstream
    this.conditions = conditions
    this.typicalIndex = typicalRequest(conditions).index
  }

  async measure(request: SimulatedRequest, tally: Tally): Promise<void> {
    const stuck = request.index < this.conditions.stuckRequests ? await this.stuckTokens(request) : Number.NaN
    const timeline = await this.deliver(request, 'code')
    if (typeof timeline === 'string') tally.addFailure(timeline)
    else if (typeof stuck === 'string') tally.addFailure(`${stuck}\nThis happened only when the model stalled.`)
    else {
      tally.addServer(request.server, this.conditions)
      if (request.index === this.typicalIndex)
        this.typical = storeTimeline(request.index, timeline, this.conditions.showsText)
      tally.addReader(measureReader(timeline, this.conditions))
      tally.add({ stuck_tokens: stuck, cpu_us_per_token: this.cpuUs / request.tokens.count })
    }
  }

  /** The model goes on after its stall, so the text is checked on the paths that only a stall takes. */
  private async stuckTokens(request: SimulatedRequest): Promise<number | string> {
    const { count, untilNs } = stallOf(request, this.conditions)
    const tokens = new Events(
      request.tokens.atNs.slice().fill(untilNs + NS_PER_MS, count),
      request.tokens.end,
      request.tokens.count,
    )
    const timeline = await this.deliver({ ...request, tokens }, 'stalled code')
    if (typeof timeline === 'string') return timeline
    const { releases, reply } = timeline
    const released = releases.atNs.subarray(0, releases.count).findLastIndex((atNs) => atNs <= untilNs) + 1
    return tokensHeld(reply.script, count, releases.prefix(released))
  }

  /** The request's timeline, or why it failed. */
  private async deliver(request: SimulatedRequest, effect: string): Promise<SimulatedTimeline | string> {
    const { courier, conditions, upstream } = this
    const { rewrites, dialect } = this.options
    const { script } = request
    const before = upstream && courier.deliver(request, courier.flush(upstream, request), conditions)
    const clock = new VirtualClock(this.runs++, request.random(effect))
    const run = await runOnClock(
      this.code,
      before?.arrivals.pieces(script.text) ?? script.pieces,
      before?.arrivals ?? request.tokens,
      clock,
      dialect,
    )
    this.cpuUs = run.cpuUs
    if (run.error !== undefined) return run.error
    if (!run.text) return 'no output at all'
    if (EVENTS.test(run.text) && !EVENTS.test(script.text)) {
      throw refuse(
        "the transform gives SSE events, not text. Name their dialect, as in transform(code, { dialect: 'openai-chat' })",
      )
    }
    const difference = rewrites !== true && firstDifference(rewrites ? rewrites(script.text) : script.text, run.text)
    if (difference)
      return rewrites
        ? difference
        : `${difference}\nIf that is on purpose, declare it: transform(code, { rewrites: true }).`
    const reply = rewritten(request, run)
    if (!before) return courier.deliver(reply, run.outputs, conditions)
    return { ...before, reply, releases: run.outputs, chunks: courier.paint(reply, run.outputs, conditions) }
  }
}

function refuse(cause: string): StreamfeelError {
  return new StreamfeelError('bad_option', cause)
}
