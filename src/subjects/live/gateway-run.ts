import { setTimeout as sleep } from 'node:timers/promises'
import type { Analysis, KnownTruth } from '../../analyze/analysis.ts'
import type { Ask, Message } from '../../dialects/dialect.ts'
import type { TimingRecord } from '../../generated/timing-record.ts'
import { realClock } from '../../model/real-clock.ts'
import type { StandIn } from '../../model/stand-in.ts'
import { exchange, type Observation } from '../../probe/exchange.ts'
import { applyLoad, type LoadPlan } from '../../probe/load.ts'
import { LoopWatch } from '../../probe/loop-watch.ts'
import type { Target } from '../../probe/target.ts'
import { recordOf } from '../../probe/to-record.ts'
import { hasFailed } from '../../record/failure.ts'
import { textOfKind } from '../../text/of-kind.ts'
import { mayBeStarting } from './readiness.ts'
import { checkRelay, type RelaySettings } from './relay-check.ts'
import type { Stack } from './stack.ts'
import { markerOf, type Purpose, type Upstream } from './upstream.ts'

/** One request: what the client saw, and the conversation that answered it. */
interface Answered {
  seen: Observation | undefined
  record: TimingRecord | undefined
  standIn: StandIn | undefined
}

/** A stream that is still open this long after its end signal counts as closing then. */
const CLOSE_WAIT_MS = 2000
/** The first requests start this far apart, so that they do not all meet the gateway in one instant. */
const STAGGER_MS = 15
/** How long a gateway has to pass on a death or a cancel. */
const REACTION_MS = 1500
/** By this time the stand-in has died, when it is told to. */
const DEATH_BY_MS = 300
/** The client leaves this long after the upstream call has begun. */
const LEAVE_AFTER_MS = 100

/** The requests of one run through a gateway. */
export class GatewayRun implements Disposable {
  private readonly target: Target
  private readonly upstream: Upstream
  private readonly settings: RelaySettings & { prompt: string; ask: Partial<Ask>; signal: AbortSignal }
  private readonly watch = new LoopWatch()

  constructor(target: Target, upstream: Upstream, settings: GatewayRun['settings']) {
    this.target = target
    this.upstream = upstream
    this.settings = settings
  }

  [Symbol.dispose](): void {
    this.watch.stop()
  }

  /** Undefined once a request reaches the stand-in through the gateway, or else what is still in the way. */
  async greet(stack: Stack, limitMs: number): Promise<string | undefined> {
    // A first request may compile the app or open its pools, so it has all the time that is left.
    const patient = { ...this.target, stallMs: limitMs, timeoutMs: limitMs }
    const { seen, record, standIn } = await this.send('greet', undefined, patient)
    if (standIn) return undefined
    const cause = record?.cause?.replace(/\.$/, '') ?? 'a reply of its own'
    if (seen?.status === undefined) return cause
    if (mayBeStarting(seen.status)) return `${cause}. It has not called the stand-in model. ${stack.whatToSet}`
    throw stack.failure(`the gateway did not call the stand-in model. It answered with ${cause}. ${stack.whatToSet}`)
  }

  /** A new process is slow at first, and so is each new connection of its pool. */
  async warmUp(concurrency: number): Promise<void> {
    await Promise.all(Array.from({ length: concurrency }, () => this.send('greet')))
  }

  /**
   * Requests during which this process was held up are taken again, up to a point, because their true times are
   * unknown.
   */
  async take(plan: LoadPlan, analysis: Analysis): Promise<void> {
    const { tally } = analysis
    const wanted = tally.requests + plan.requests
    let retakes = 2 * plan.requests
    while (tally.requests < wanted && !this.settings.signal.aborted) {
      let started = 0
      const user = async (): Promise<void> => {
        if (started < Number(plan.load.concurrency)) await sleep(STAGGER_MS * started++)
        const { record, truth } = await this.measureOne(plan)
        if (!record) return
        if (truth && record.untrusted !== undefined && retakes-- > 0) return
        analysis.add(record, tally.requests, truth)
      }
      await applyLoad({ ...plan, requests: wanted - tally.requests }, user, { signal: this.settings.signal })
    }
  }

  /** Whether the client can tell when the upstream dies midway. A stream that just hangs does not tell it. */
  async reportsFailure(): Promise<boolean> {
    const { record } = await this.sendAndLeave('die', DEATH_BY_MS + REACTION_MS)
    return record !== undefined && hasFailed(record)
  }

  /** Whether the upstream call ends when the client leaves. */
  async forwardsCancel(): Promise<boolean> {
    const { standIn } = await this.sendAndLeave('leave', LEAVE_AFTER_MS)
    const isCancelled = (): boolean => standIn?.calls.some((call) => call.isCancelled) ?? false
    for (let waitedMs = 0; !isCancelled() && waitedMs < REACTION_MS; waitedMs += 10) await sleep(10)
    return isCancelled()
  }

  /** The time to leave counts from the upstream call, since a gateway may work for long before it makes that. */
  private async sendAndLeave(purpose: Purpose, afterMs: number): Promise<Answered> {
    const leave = new AbortController()
    let timer: NodeJS.Timeout | undefined
    this.upstream.onCall = () => void (timer ??= setTimeout(() => leave.abort(), afterMs))
    try {
      return await this.send(purpose, leave.signal)
    } finally {
      this.upstream.onCall = undefined
      clearTimeout(timer)
    }
  }

  /** One timed request. A reply that came through whole has its `truth`, and a damaged one is a failure. */
  private async measureOne(plan: LoadPlan): Promise<{ record?: TimingRecord; truth?: KnownTruth }> {
    const { seen, record: observed, standIn } = await this.send('measure')
    if (!seen || !observed) return {}
    const record = { ...observed, load: { ...plan.load, ...(seen.protocol && { protocol: seen.protocol }) } }
    if (hasFailed(record)) return { record }
    const checked = checkRelay(seen, standIn, this.settings)
    if (!('failure' in checked)) return { record, truth: checked }
    // Damage is damage, however busy this process was.
    return {
      record: { ...record, outcome: 'error', error: checked.failure, cause: checked.failure, untrusted: undefined },
    }
  }

  private async send(purpose: Purpose, limit?: AbortSignal, target = this.target): Promise<Answered> {
    const { upstream, watch, settings } = this
    upstream.purpose = purpose
    const index = upstream.newIndex()
    const messages: Message[] = [{ role: 'user', content: `${settings.prompt} ${markerOf(index)}` }]
    const signal = AbortSignal.any([settings.signal, ...(limit ? [limit] : [])])
    const startNs = realClock.nowNs
    const closeWaitMs = purpose === 'measure' ? CLOSE_WAIT_MS : 0
    const seen = await exchange(target, target.payloadOf(messages, settings.ask), { watch, signal, closeWaitMs })
    settings.signal.throwIfAborted()
    const standIn = upstream.claim(index, textOfKind(seen?.reader.tokens ?? [], 'text'), startNs)
    return { seen, record: seen && recordOf(seen, target, messages, settings.showsText), standIn }
  }
}
