import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import { loadScenario } from '../io/scenario.ts'
import { type PolicyInput, resolvePolicy } from '../policy/presets.ts'
import { hasFailed } from '../record/failure.ts'
import { type Conditions, resolveScenario, type Scenario } from '../simulate/scenario.ts'
import { isReplayable } from '../simulate/trace.ts'
import { answer } from './answer.ts'
import { type Conversation, planConversation, recordedReply } from './conversation.ts'
import { listen, type ListenOptions, type ReplayServer } from './listen.ts'
import { realClock } from './real-clock.ts'
import { StandIn } from './stand-in.ts'
import { checkSteps, type Step } from './steps.ts'

/** What the stand-in model sends. The workload is `english` by default. */
export interface ModelOptions extends Pick<Scenario, 'workload' | 'engine' | 'trace' | 'seed'> {
  /** Its replies, one for each step of an agent's loop. Default: one reply of text. */
  steps?: readonly Step[]
}

/** Where `serve` listens, and what it sends. */
export interface ServeOptions extends ModelOptions, ListenOptions {
  /** Flushes the text, as a provider's own server might. Default: each token as it comes. */
  policy?: PolicyInput
}

const MAX_AWAITED_RETRIES = 1000

export const MODEL_KEYS = keysOf<ModelOptions>({ workload: true, engine: true, trace: true, seed: true, steps: true })

/**
 * A keyless model on loopback. Request n gets the reply that request n of the same simulation has, on time.
 *
 * @example await using model = await serve({ steps: [{ tool: { name: 'search' } }, { textTokens: 64 }] })
 */
export async function serve(options: ServeOptions = {}): Promise<ReplayServer> {
  const ownKeys = keysOf<Omit<ServeOptions, keyof ModelOptions>>({
    dialect: true,
    policy: true,
    port: true,
    host: true,
  })
  assertKnownKeys('serve option', options, [...ownKeys, ...MODEL_KEYS])
  const { dialect, port, host, policy: input, ...model } = options
  const policy = input === undefined ? undefined : resolvePolicy(input)
  const { conversationAt } = await planModel(model)
  let count = 0
  /** By its body, each request that has failed and is to succeed when it is sent again. */
  const toBeRetried = new Map<string, StandIn>()
  return listen({ dialect, port, host }, (speaker, httpCall, out) => {
    const { text } = httpCall
    const standIn = toBeRetried.get(text) ?? new StandIn(conversationAt(count++), realClock, model.steps !== undefined)
    const call = answer(standIn, speaker, httpCall, out, { policy })
    toBeRetried.delete(text)
    if (call.failure?.times !== undefined && call.failure.with !== 'silence') toBeRetried.set(text, standIn)
    if (toBeRetried.size > MAX_AWAITED_RETRIES) toBeRetried.delete(toBeRetried.keys().next().value ?? '')
    return call
  })
}

export interface ModelPlan {
  /** `steps` take the place of the options' own. */
  conversationAt(this: void, index: number, steps?: readonly Step[]): Conversation
  /** The options that change what is sent, without those at their default. */
  identity: Record<string, unknown>
  /** False when the text is a user's own, from a trace. */
  showsText: boolean
}

/** Checks the options, and reads the trace. A relative path starts from `root`. */
export async function planModel({ steps: ownSteps, ...given }: ModelOptions, root?: string): Promise<ModelPlan> {
  const scenario = await loadScenario({ ...given, workload: given.workload ?? 'english' }, root)
  const conditions = resolveScenario(scenario)
  checkSteps(ownSteps, conditions)
  return {
    conversationAt:
      typeof scenario.trace === 'object'
        ? recordedConversations(conditions, scenario.trace)
        : (index, steps = ownSteps) => planConversation(conditions, index, steps),
    identity: { ...conditions.identity, ...(ownSteps && { steps: ownSteps }) },
    showsText: conditions.showsText,
  }
}

/** A simulation leaves out requests that only reason or call a tool. A server replays those too, in their place. */
function recordedConversations(
  conditions: Conditions,
  trace: Exclude<Scenario['trace'], string> = [],
): (index: number) => Conversation {
  let withText = 0
  const requests = trace
    .filter((record) => !hasFailed(record))
    .map((record) => ({ record, place: isReplayable(record) ? withText++ : undefined }))
  return (index) => {
    const { record, place } = requests[index % requests.length]
    const conversation = planConversation(conditions, place ?? 0)
    if (place !== undefined) return { ...conversation, index }
    const mainReply: Conversation['mainReply'] = (request) =>
      request.step === 0 ? recordedReply(record, [], request) : conversation.mainReply(request)
    return { ...conversation, index, mainReply }
  }
}
