import type { Timeline } from '../metrics/timeline.ts'
import { holdInProxy, throttle } from '../pipeline/backpressure.ts'
import { Events } from '../pipeline/events.ts'
import { flush } from '../pipeline/flush.ts'
import { transport, wireBytes } from '../pipeline/network.ts'
import { randomInteger } from '../pipeline/random.ts'
import { delayPaints, render } from '../pipeline/render.ts'
import type { Script } from '../pipeline/script.ts'
import type { Policy } from '../policy/policy.ts'
import { msToNs } from '../common/units.ts'
import type { SimulatedRequest } from './request.ts'
import type { Conditions } from './scenario.ts'

export interface SimulatedTimeline extends Timeline {
  sent: Events
  arrivals: Events
}

/** Takes requests from flush to paint. It reuses its columns, so a timeline is valid only until the next call. */
export class Delivery {
  private readonly sent = new Events()
  private readonly arrivals = new Events()
  private readonly releases = new Events()
  private readonly paints = new Events()

  flush(policy: Policy, request: SimulatedRequest): Events {
    return flush(policy, request.script.pieces, request.tokens, this.sent)
  }

  deliver(request: SimulatedRequest, sent: Events, conditions: Conditions): SimulatedTimeline {
    const written = throttle(request.script, sent, conditions)
    const arrivals = transport(request, holdInProxy(request.script, written, conditions), conditions, this.arrivals)
    const released = this.release(request.script, arrivals, conditions)
    return {
      reply: request,
      sent,
      arrivals,
      releases: released ?? written,
      paints: this.paint(request, released ?? arrivals, conditions),
      flushes: written.count,
      wireBytes: wireBytes(request.script, written, conditions.envelopeBytes),
    }
  }

  paint(request: SimulatedRequest, arrivals: Events, conditions: Conditions): Events {
    const { screen } = conditions
    const paints = render(arrivals, screen, request.framePhase, this.paints)
    return screen.dropProbability + screen.renderMsPerKb > 0
      ? delayPaints(paints, screen, request.script, request.random('drop'))
      : paints
  }

  /** Stops the model after a random token, leaves the stream open, and counts the tokens still held a while later. */
  stuckTokens(policy: Policy, request: SimulatedRequest, conditions: Conditions): number {
    const { script } = request
    const { count, untilNs } = stallOf(request, conditions)
    const sent = flush(policy, script.pieces, request.tokens.prefix(count), this.sent, untilNs)
    const released =
      conditions.clientPolicy &&
      this.release(script, transport(request, sent, conditions, this.arrivals), conditions, untilNs)
    return tokensHeld(script, count, released ?? sent)
  }

  private release(
    script: Script,
    arrivals: Events,
    { clientPolicy }: Conditions,
    openUntilNs?: number,
  ): Events | undefined {
    return clientPolicy && flush(clientPolicy, arrivals.pieces(script.text), arrivals, this.releases, openUntilNs)
  }
}

/** After how many tokens the model stops for `stuck_tokens`, and when those still held are counted. */
function stallOf(request: SimulatedRequest, { stuckAfterMs }: Conditions): { count: number; untilNs: number } {
  const count = randomInteger(request.random('stop'), 1, request.tokens.count)
  return { count, untilNs: request.tokens.atNs[count - 1] + msToNs(stuckAfterMs) }
}

/** How many of the first `count` tokens have not wholly left. */
export function tokensHeld({ tokensBefore, piecesDone }: Script, count: number, released: Events): number {
  return Math.max(0, tokensBefore[count] - tokensBefore[piecesDone[released.length]])
}
