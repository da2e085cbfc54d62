import { resolve } from 'node:path'
import { Analysis } from '../analyze/analysis.ts'
import { resolveSettings } from '../analyze/options.ts'
import { StreamfeelError } from '../common/error.ts'
import { assertKnownKeys, keysOf, pickKeys } from '../common/unknown-name.ts'
import type { Conversation } from '../model/conversation.ts'
import type { Rewrites } from '../model/delivered.ts'
import { listen } from '../model/listen.ts'
import { MODEL_KEYS, type ModelOptions, planModel } from '../model/serve.ts'
import { checkMaxRequests, growingRun } from '../probe/growing.ts'
import { planLoad } from '../probe/load.ts'
import { resolveTarget, TARGET_KEYS, type TargetOptions } from '../probe/target.ts'
import { checkUpstream, UPSTREAM_KEYS, type UpstreamOptions, UserCommand, waitUntilReady } from './live/command.ts'
import { defaultStepsOf } from './live/gateway-replies.ts'
import { GatewayRun } from './live/gateway-run.ts'
import { Upstream } from './live/upstream.ts'
import type { Batch, Subject, SubjectContext } from './subject.ts'

interface OwnOptions {
  /** What the client asks. Any text serves, since the stand-in model does not read it. */
  prompt?: string
  /** The dialect in which the gateway calls its upstream. Default: by the path of its request. */
  upstreamDialect?: string
  /** The gateway changes text on purpose. A function from the whole input to the whole output still catches lost text. */
  rewrites?: Rewrites
  /** Splits events and characters across reads, and sends keep-alives, reasoning, a tool call and text that is not ASCII. Default true. */
  provoke?: boolean
  /** Requests in flight. Default 32. Lower it for a gateway that cannot relay 1,500 events a second with ease. */
  concurrency?: number
  /** Default twice the concurrency, and at least 30. */
  requests?: number
  /** The most requests to take while the gate is inconclusive. Default four times `requests`. */
  maxRequests?: number
  /** Shows a trace's own text in errors and reports. */
  includeText?: boolean
}

/** Your gateway's endpoint, where it expects its model, and what that model sends. */
export interface GatewayOptions extends TargetOptions, UpstreamOptions, ModelOptions, OwnOptions {}

const OWN_KEYS = keysOf<OwnOptions>({
  prompt: true,
  upstreamDialect: true,
  rewrites: true,
  provoke: true,
  concurrency: true,
  requests: true,
  maxRequests: true,
  includeText: true,
})
const DEFAULT_CONCURRENCY = 32
/** The script sets each reply's length, so the limit only has to be out of its way. */
const MAX_TOKENS = 4096
const STALL_MS = 10_000

/**
 * A gateway in any language, between the probe and the stand-in model. Each reply is checked against what the model
 * really sent, and the gate holds what the gateway adds, so a baseline holds on another machine.
 *
 * @example gateway({ url: 'http://127.0.0.1:8080/v1/chat/completions', dialect: 'openai-chat', upstreamPort: 8000, start: 'uvicorn app:app --port 8080' })
 */
export function gateway(settings: GatewayOptions): Subject<Partial<GatewayOptions>> {
  return { measure: (more, context) => batchesOf({ ...settings, ...more }, context) }
}

async function* batchesOf(options: GatewayOptions, { root, signal }: SubjectContext): AsyncGenerator<Batch> {
  assertKnownKeys('gateway option', options, [...TARGET_KEYS, ...UPSTREAM_KEYS, ...MODEL_KEYS, ...OWN_KEYS])
  checkUpstream(options)
  const { concurrency = DEFAULT_CONCURRENCY, provoke = true, prompt = 'How do tides work?', rewrites } = options
  const plan = planLoad({ concurrency, requests: options.requests })
  const { maxRequests = 4 * plan.requests } = options
  checkMaxRequests(maxRequests, plan.requests)
  const defaults = { maxTokens: MAX_TOKENS, stallMs: STALL_MS, model: 'streamfeel' }
  const target = await resolveTarget(
    { ...defaults, ...withoutUndefined(options), ca: options.ca && resolve(root, options.ca) },
    true,
  )
  const model = await planModel(pickKeys(options, MODEL_KEYS), root)
  const hasOwnScript = options.steps !== undefined || options.trace !== undefined
  const conversationAt = (index: number): Conversation =>
    model.conversationAt(
      index,
      hasOwnScript ? undefined : defaultStepsOf(index, provoke, target.dialect.carriesTools ?? false),
    )
  const showsText = options.includeText === true || model.showsText

  const upstream = new Upstream(conversationAt, provoke)
  const address = { port: options.upstreamPort, host: options.upstreamHost, dialect: options.upstreamDialect }
  const server = await listen(address, (...call) => upstream.respond(...call))
  const run = new GatewayRun(target, upstream, { dialect: target.dialect, rewrites, showsText, prompt, signal })
  let command: UserCommand | undefined
  try {
    if (options.start !== undefined) {
      if ((await run.greet()) === undefined) {
        throw new StreamfeelError(
          'not_ready',
          'a gateway answers at the URL before the start command has run. Stop it, or old code would be measured',
        )
      }
      command = new UserCommand(options.start, root, server.url)
    }
    await waitUntilReady(() => run.greet(), command, options, signal)
    await run.warmUp(concurrency)

    const analysis = new Analysis(resolveSettings({ includeText: showsText }))
    const take = async (part: typeof plan): Promise<number> => {
      const isFirst = analysis.tally.requests === 0
      await run.take(part, analysis)
      if (isFirst)
        analysis.tally.add({
          cancel_forwarded: Number(await run.forwardsCancel()),
          failure_reported: Number(await run.reportsFailure()),
        })
      command?.assertAlive()
      return analysis.tally.requests
    }
    for await (const hasMore of growingRun(plan, maxRequests, take)) {
      const result = analysis.result({
        name: 'gateway',
        subject: { type: 'gateway', dialect: typeof options.dialect === 'string' ? options.dialect : 'described' },
        scenario: { ...model.identity, ...(!provoke && { provoke }) },
        notes: drillNotes(analysis),
        // It says how fast the stand-in is, not the gateway.
        throughput: undefined,
      })
      yield { result, hasMore, isCountFixed: options.requests !== undefined && options.maxRequests === undefined }
    }
  } finally {
    run.close()
    await command?.stop()
    await server.close()
  }
}

function withoutUndefined<T extends object>(options: T): T {
  return Object.assign(
    Object.create(null),
    ...Object.entries(options).map(([key, value]) => (value === undefined ? {} : { [key]: value })),
  )
}

function drillNotes({ tally }: Analysis): string[] {
  const [reportsFailure, forwardsCancel] = [tally.series('failure_reported')[0], tally.series('cancel_forwarded')[0]]
  return [
    reportsFailure
      ? 'When the upstream dies midway, the client sees a failure.'
      : 'When the upstream dies midway, the client is NOT told: the reply looks whole, or hangs.',
    forwardsCancel
      ? 'When the client leaves, the upstream call is cancelled.'
      : 'When the client leaves, the upstream call is NOT cancelled, so the model runs on at your cost.',
  ]
}
