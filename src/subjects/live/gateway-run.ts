import { setTimeout as sleep } from 'node:timers/promises'
import type { Analysis, KnownTruth } from '../../analyze/analysis.ts'
import { msToNs } from '../../common/units.ts'
import type { Ask } from '../../dialects/dialect.ts'
import type { TimingRecord } from '../../generated/timing-record.ts'
import { measureModelUse } from '../../metrics/measure.ts'
import { modelCallsOf } from '../../model/asked.ts'
import type { Conversation } from '../../model/conversation.ts'
import { modelUseOf, storedCalls, textFault } from '../../model/delivered.ts'
import { forwardedCalls, plannedText } from '../../model/forwarded.ts'
import { StandIn } from '../../model/stand-in.ts'
import type { Observation } from '../../probe/exchange.ts'
import { applyLoad, type LoadPlan } from '../../probe/load.ts'
import { hasFailed } from '../../record/failure.ts'
import { type Reply, turnOf } from '../../situations/harness.ts'
import type { GatewayHarness } from './gateway-harness.ts'
import { openerOf, withOpener } from './gateway-replies.ts'
import { mayBeStarting } from './readiness.ts'
import type { Stack } from './stack.ts'

export interface RunSettings {
  ask: Partial<Ask>
  showsText: boolean
  signal: AbortSignal
}

/** One request: what the client saw, and the model that was set to answer it. */
interface Answered {
  seen: Observation | undefined
  reply: Reply
  standIn: StandIn
}

/** A stream that is still open this long after its end signal counts as closing then. */
const CLOSE_WAIT_MS = 2000
/** The first requests start this far apart, so that they do not all meet the gateway in one instant. */
const STAGGER_MS = 15
const GREETING = ['Hello', ' there'].map((text) => ({ kind: 'text', text, atNs: msToNs(10) }) as const)

/** The timed requests of one run through a gateway. */
export class GatewayRun {
  /** The gateway makes no call that would get the script's reply otherwise. */
  takesAnyCall = false
  /** The longest that this process was held up while it timed requests. */
  noiseMs = 0
  private readonly harness: GatewayHarness
  private readonly settings: RunSettings

  constructor(harness: GatewayHarness, settings: RunSettings) {
    this.harness = harness
    this.settings = settings
  }

  /** Undefined once a request reaches the stand-in through the gateway, or else what is still in the way. */
  async greet(stack: Stack, limitMs: number): Promise<string | undefined> {
    // A first request may compile the app or open its pools, so it has all the time that is left.
    const { seen, reply, standIn } = await this.send(this.greeting(), {
      stallMs: limitMs,
      timeoutMs: limitMs,
      closeWaitMs: 0,
    })
    this.takesAnyCall = standIn.calls.every(({ isMain }) => !isMain)
    if (standIn.calls.length > 0) return undefined
    const cause = reply.record.cause?.replace(/\.$/, '') ?? 'a reply of its own'
    if (seen?.status === undefined) return cause
    if (mayBeStarting(seen.status)) return `${cause}. It has not called the stand-in model. ${stack.whatToSet}`
    throw stack.failure(`the gateway did not call the stand-in model. It answered with ${cause}. ${stack.whatToSet}`)
  }

  /** A new process is slow at first, and so is each new connection of its pool. */
  async warmUp(concurrency: number): Promise<void> {
    await Promise.all(Array.from({ length: concurrency }, () => this.send(this.greeting(), { closeWaitMs: 0 })))
  }

  async take(plan: LoadPlan, analysis: Analysis): Promise<void> {
    const { harness, settings } = this
    const all: Answered[] = []
    let started = 0
    harness.watch.worstLateMs = 0
    const user = async (): Promise<void> => {
      if (started < Number(plan.load.concurrency)) await sleep(STAGGER_MS * started++)
      all.push(await this.send(withOpener(harness.newConversation()), { closeWaitMs: CLOSE_WAIT_MS }))
    }
    await applyLoad(plan, user, { signal: settings.signal })
    this.noiseMs = Math.max(this.noiseMs, harness.watch.worstLateMs)

    for (const { seen, reply, standIn } of all) {
      // Where the gateway drops the prompt's marker, two requests' calls may have changed places.
      const swapped = harness.canOverlap
        ? undefined
        : all.find((one) => reply.text.includes(openerOf(one.standIn.conversation)))
      const record = { ...reply.record, load: { ...plan.load, ...(seen?.protocol && { protocol: seen.protocol }) } }
      const checked = hasFailed(record) ? undefined : this.check(reply, swapped?.standIn ?? standIn)
      const failed = (error: string): TimingRecord => ({ ...record, outcome: 'error', error, cause: error })
      if (typeof checked === 'string') analysis.add(failed(checked), analysis.tally.requests)
      else analysis.add(record, analysis.tally.requests, checked)
    }
    analysis.tally.add({ calls_in_flight: mostAtOnce(all.map(({ standIn }) => standIn)) })
  }

  /** What the gateway added, or why the reply is damaged. */
  private check({ record, text, sentNs }: Reply, standIn: StandIn): KnownTruth | string {
    const { calls } = standIn
    if (calls.length === 0) {
      return 'a reply that the model never sent. Is it cached, or does the gateway call another upstream?'
    }
    const forwarded = forwardedCalls(calls, text, this.harness.rewrites)
    if (forwarded.length === 0) return 'a reply that came before the model had sent anything'
    const fault = textFault(plannedText(forwarded), text, this.harness.rewrites, this.settings.showsText)
    if (fault) return fault
    const use = modelUseOf(calls, forwarded, record.tokens, Number(record.total_ns), sentNs)
    return {
      metrics: measureModelUse({ ...use, noiseNs: msToNs(this.noiseMs) }),
      calls: storedCalls(calls, sentNs),
      modelCalls: modelCallsOf(standIn, forwarded),
    }
  }

  private greeting(): Conversation {
    return { ...this.harness.newConversation(), mainReply: () => ({ parts: GREETING }) }
  }

  private async send(conversation: Conversation, limits: Parameters<GatewayHarness['send']>[2]): Promise<Answered> {
    const standIn = new StandIn(conversation, this.harness.clock, this.takesAnyCall)
    using lines = new DisposableStack()
    const pending = this.harness.send(
      { ...turnOf(standIn, { opensLate: true }), ask: this.settings.ask },
      lines,
      limits,
    )
    const seen = await pending.done
    this.settings.signal.throwIfAborted()
    return { seen, reply: await pending.read(), standIn }
  }
}

/** How many requests had the model at work at one time. */
function mostAtOnce(standIns: readonly StandIn[]): number {
  const changes = standIns
    .filter(({ calls }) => calls.length > 0)
    .flatMap(({ calls }) => [
      { atNs: calls[0].startNs, change: 1 },
      { atNs: calls.at(-1)?.endNs ?? Infinity, change: -1 },
    ])
    .toSorted((a, b) => a.atNs - b.atNs)
  let open = 0
  return changes.reduce((most, { change }) => Math.max(most, (open += change)), 0)
}
