import { resolve } from 'node:path'
import { Analysis } from '../analyze/analysis.ts'
import { resolveSettings } from '../analyze/options.ts'
import { pickKeys, withoutUndefined } from '../common/objects.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import { toolsOfStep } from '../model/steps.ts'
import type { Ask } from '../dialects/dialect.ts'
import type { Conversation } from '../model/conversation.ts'
import type { Rewrites } from '../model/delivered.ts'
import { MODEL_KEYS, type ModelOptions, planModel } from '../model/serve.ts'
import { checkMaxRequests, growingRun } from '../probe/growing.ts'
import { type LoadPlan, planLoad } from '../probe/load.ts'
import { resolveTarget, TARGET_KEYS, type TargetOptions } from '../probe/target.ts'
import { checkUpstream, Stack, UPSTREAM_KEYS, type UpstreamOptions } from './live/stack.ts'
import { defaultStepsOf } from './live/gateway-replies.ts'
import { GatewayRun } from './live/gateway-run.ts'
import { GatewayHarness } from './live/gateway-harness.ts'
import { CLIENT_TOOLS } from '../situations/cast.ts'
import { type Checked, checkSituations } from '../situations/checks.ts'
import { chosenSituations, SITUATION_KEYS, type SituationOptions } from '../situations/options.ts'
import type { Batch, Subject, SubjectContext } from './subject.ts'

/** Your gateway's endpoint, where it expects its model, and what that model sends. */
export interface GatewayOptions extends TargetOptions, UpstreamOptions, ModelOptions, SituationOptions {
  /** What the client asks. Any text serves, since the stand-in model does not read it. */
  prompt?: string
  /**
   * The gateway changes text on purpose. A function from the whole input to the whole output still catches lost text.
   */
  rewrites?: Rewrites
  /** How long the model is silent in the situation `silence`. Default 5. */
  silenceSeconds?: number
  /** Timed requests in flight. Default 16. */
  concurrency?: number
  /** Default twice the concurrency, and at least 30. */
  requests?: number
  /** The most requests to take while the gate is inconclusive. Default four times `requests`. */
  maxRequests?: number
  /** Shows a trace's own text in errors and reports. */
  includeText?: boolean
}

const OWN_KEYS = keysOf<
  Omit<GatewayOptions, keyof (TargetOptions & UpstreamOptions & ModelOptions & SituationOptions)>
>({
  prompt: true,
  rewrites: true,
  silenceSeconds: true,
  concurrency: true,
  requests: true,
  maxRequests: true,
  includeText: true,
})
const DEFAULT_CONCURRENCY = 16
/** The script sets each reply's length, so the limit only has to be out of its way. */
const MAX_TOKENS = 4096
const STALL_MS = 10_000
/** On a quiet machine, this process is never held up for so long. */
const BUSY_MS = 40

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
  assertKnownKeys('gateway option', options, [
    ...TARGET_KEYS,
    ...UPSTREAM_KEYS,
    ...MODEL_KEYS,
    ...SITUATION_KEYS,
    ...OWN_KEYS,
  ])
  chosenSituations(options)
  checkUpstream(options)
  const { concurrency = DEFAULT_CONCURRENCY, silenceSeconds, prompt = 'How do tides work?', rewrites } = options
  const plan = planLoad({ concurrency, requests: options.requests })
  const { maxRequests = 4 * plan.requests } = options
  checkMaxRequests(maxRequests, plan.requests)
  const defaults = { maxTokens: MAX_TOKENS, stallMs: STALL_MS, model: 'streamfeel' }
  const targetOptions = { ...defaults, ...withoutUndefined(options), ca: options.ca && resolve(root, options.ca) }
  const target = await resolveTarget(targetOptions, { skipsProxyOnLoopback: true })
  const model = await planModel(pickKeys(options, MODEL_KEYS), root)
  const hasOwnScript = options.steps !== undefined || options.trace !== undefined
  const offersTools = Boolean(target.dialect.carriesTools && !target.dialect.isAppFormat)
  const conversationAt = (index: number): Conversation =>
    model.conversationAt(index, hasOwnScript ? undefined : defaultStepsOf(index, offersTools))
  const showsText = options.includeText === true || model.showsText
  const ask = { tools: offersTools ? toolsToOffer(options) : undefined, wantsReasoning: true } as const

  using harness = new GatewayHarness({ target, prompt, rewrites, showsText, silenceSeconds, conversationAt, signal })
  await using stack = await Stack.open(options, context, harness.switchboard.respond)
  const run = new GatewayRun(harness, { ask, showsText, signal })
  await stack.start({ url: target.url.href, whyNotReady: (limitMs) => run.greet(stack, limitMs) })
  await run.warmUp(concurrency)

  const analysis = new Analysis(resolveSettings({ includeText: showsText }))
  const { tally } = analysis
  let checked: Checked | undefined
  const take = async (part: LoadPlan): Promise<number> => {
    await run.take(part, analysis)
    if (!checked && tally.failed < tally.requests) {
      checked = await checkSituations(harness, { ...options, signal, takesAnyCall: run.takesAnyCall })
      tally.add(checked.metrics)
    }
    stack.assertAlive()
    return tally.requests
  }
  for await (const hasMore of growingRun(plan, maxRequests, take)) {
    const { diagnosis, ...result } = analysis.result({
      name: 'gateway',
      subject: { type: 'gateway', dialect: target.dialect.name },
      scenario: model.identity,
      checks: checked?.checks,
      notes: checked?.notes,
      // It says how fast the stand-in is, not the gateway.
      throughput: undefined,
    })
    yield {
      // A busy machine makes clumps, queues and stalls of its own.
      result: { ...result, ...(diagnosis !== undefined && run.noiseMs < BUSY_MS && { diagnosis }) },
      hasMore,
      isCountFixed: options.requests !== undefined && options.maxRequests === undefined,
    }
  }
}

function toolsToOffer({ steps }: GatewayOptions): Ask['tools'] {
  if (!steps) return CLIENT_TOOLS
  const names = new Set(steps.flatMap(toolsOfStep).map(({ name }) => name))
  return names.size > 0
    ? Array.from(names, (name) => ({ name, description: name, parameters: { type: 'object' } }))
    : undefined
}
