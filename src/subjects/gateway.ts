import { resolve } from 'node:path'
import { Analysis } from '../analyze/analysis.ts'
import { resolveSettings } from '../analyze/options.ts'
import { pickKeys, withoutUndefined } from '../common/objects.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import { toolsOfStep } from '../model/steps.ts'
import type { Conversation } from '../model/conversation.ts'
import type { Rewrites } from '../model/delivered.ts'
import { MODEL_KEYS, type ModelOptions, planModel } from '../model/serve.ts'
import { checkMaxRequests, growingRun } from '../probe/growing.ts'
import { type LoadPlan, planLoad } from '../probe/load.ts'
import { resolveTarget, TARGET_KEYS, type TargetOptions } from '../probe/target.ts'
import { checkUpstream, Stack, UPSTREAM_KEYS, type UpstreamOptions } from './live/stack.ts'
import { defaultStepsOf } from './live/gateway-replies.ts'
import { GatewayRun } from './live/gateway-run.ts'
import { Upstream } from './live/upstream.ts'
import type { Batch, Subject, SubjectContext } from './subject.ts'

/** Your gateway's endpoint, where it expects its model, and what that model sends. */
export interface GatewayOptions extends TargetOptions, UpstreamOptions, ModelOptions {
  /** What the client asks. Any text serves, since the stand-in model does not read it. */
  prompt?: string
  /**
   * The gateway changes text on purpose. A function from the whole input to the whole output still catches lost text.
   */
  rewrites?: Rewrites
  /**
   * Splits events and characters across reads, and sends keep-alives, reasoning, a tool call and text that is not
   * ASCII. Default true.
   */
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

const OWN_KEYS = keysOf<Omit<GatewayOptions, keyof (TargetOptions & UpstreamOptions & ModelOptions)>>({
  prompt: true,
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
 * really sent, and only the delay that the gateway adds is gated, so a baseline is valid on another machine.
 *
 * @example gateway({ url: 'http://127.0.0.1:8080/v1/chat/completions', dialect: 'openai-chat', upstreamPort: 8000, start: 'uvicorn app:app --port 8080' })
 */
export function gateway(settings: GatewayOptions): Subject<Partial<GatewayOptions>> {
  return { measure: (more, context) => batchesOf({ ...settings, ...more }, context) }
}

async function* batchesOf(options: GatewayOptions, context: SubjectContext): AsyncGenerator<Batch> {
  const { root, signal } = context
  assertKnownKeys('gateway option', options, [...TARGET_KEYS, ...UPSTREAM_KEYS, ...MODEL_KEYS, ...OWN_KEYS])
  checkUpstream(options)
  const { concurrency = DEFAULT_CONCURRENCY, provoke = true, prompt = 'How do tides work?', rewrites } = options
  const plan = planLoad({ concurrency, requests: options.requests })
  const { maxRequests = 4 * plan.requests } = options
  checkMaxRequests(maxRequests, plan.requests)
  const defaults = { maxTokens: MAX_TOKENS, stallMs: STALL_MS, model: 'streamfeel' }
  const targetOptions = { ...defaults, ...withoutUndefined(options), ca: options.ca && resolve(root, options.ca) }
  const target = await resolveTarget(targetOptions, { skipsProxyOnLoopback: true })
  const model = await planModel(pickKeys(options, MODEL_KEYS), root)
  const hasOwnScript = options.steps !== undefined || options.trace !== undefined
  const { carriesTools = false } = target.dialect
  const conversationAt = (index: number): Conversation =>
    model.conversationAt(index, hasOwnScript ? undefined : defaultStepsOf(index, provoke, carriesTools))
  const showsText = options.includeText === true || model.showsText

  const names = (options.steps ?? defaultStepsOf(0, provoke, carriesTools)).flatMap(toolsOfStep).map(({ name }) => name)
  const tools = names.map((name) => ({ name, description: name, parameters: { type: 'object' } }))
  const ask = { tools: tools.length > 0 ? tools : undefined, wantsReasoning: true } as const
  const upstream = new Upstream(conversationAt, provoke)
  await using stack = await Stack.open(options, context, (...call) => upstream.respond(...call))
  using run = new GatewayRun(target, upstream, { dialect: target.dialect, rewrites, showsText, prompt, signal, ask })
  await stack.start({ url: target.url.href, whyNotReady: (limitMs) => run.greet(stack, limitMs) })
  await run.warmUp(concurrency)

  const analysis = new Analysis(resolveSettings({ includeText: showsText }))
  const take = async (part: LoadPlan): Promise<number> => {
    const isFirst = analysis.tally.requests === 0
    await run.take(part, analysis)
    if (isFirst) {
      analysis.tally.add({
        cancel_forwarded: Number(await run.forwardsCancel()),
        failure_reported: Number(await run.reportsFailure()),
      })
    }
    stack.assertAlive()
    return analysis.tally.requests
  }
  for await (const hasMore of growingRun(plan, maxRequests, take)) {
    const result = analysis.result({
      name: 'gateway',
      subject: { type: 'gateway', dialect: target.dialect.name },
      scenario: { ...model.identity, ...(!provoke && { provoke }) },
      notes: failureNotes(analysis),
      // It says how fast the stand-in is, not the gateway.
      throughput: undefined,
    })
    yield { result, hasMore, isCountFixed: options.requests !== undefined && options.maxRequests === undefined }
  }
}

function failureNotes({ tally }: Analysis): string[] {
  const reportsFailure = tally.series('failure_reported')[0]
  const forwardsCancel = tally.series('cancel_forwarded')[0]
  return [
    reportsFailure
      ? 'When the upstream dies midway, the client sees a failure.'
      : 'When the upstream dies midway, the client is NOT told: the reply looks whole, or hangs.',
    forwardsCancel
      ? 'When the client leaves, the upstream call is cancelled.'
      : 'When the client leaves, the upstream call is NOT cancelled, so the model runs on at your cost.',
  ]
}
