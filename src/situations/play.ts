// Plays one script through a subject, into a transcript.
import { NS_PER_MS, NS_PER_SECOND } from '../common/units.ts'
import type { Ask, Message } from '../dialects/dialect.ts'
import { answer } from '../model/answer.ts'
import type { Call } from '../model/call.ts'
import { forwardedCalls } from '../model/forwarded.ts'
import { StandIn } from '../model/stand-in.ts'
import { textOfKind } from '../text/of-kind.ts'
import { EARLIER_SCRIPT, PLAIN_SCRIPT } from './catalogue.ts'
import type { Harness, Patience, Pending, Reply, Send, Turn } from './harness.ts'
import { conversationOf } from './script.ts'
import type { ScriptedReply, Situation } from './situation.ts'
import type { Exchange, Transcript } from './transcript.ts'
import { onWire } from './wire.ts'

export interface Play {
  situation: Situation
  script: readonly ScriptedReply[]
  ask: Partial<Ask>
  patience: Patience
  canInterleave: boolean
  takesAnyCall: boolean
  /** Undefined for the plain reply itself. */
  usual: Reply | undefined
}

/** A message whose reply is on its way. */
interface Sent extends Pick<Exchange, 'stoppedNs'> {
  turn: Turn
  pending: Pending
  isDone: boolean
}

const POLL_NS = 20 * NS_PER_MS
const SLOW_POLL_NS = 250 * NS_PER_MS
const TOKENS_BEFORE_STOP = 6
const EARLIER_TURNS = 20
/** Far more than the calls of one turn, so that each turn's words have marks of their own. */
const MARKS_PER_TURN = 100
const EARLIER_MESSAGE = 'The tide turned again while we talked. '.repeat(25)

export async function play(harness: Harness, given: Play): Promise<Transcript> {
  const { value: sent, unhandled } = await harness.converse(
    (send) => new Scene(harness, given, send).run(),
    (all) => all.map(({ pending, endNs }) => [pending.progress(), endNs]).join(),
  )
  const exchanges = await Promise.all(
    sent.map(async ({ turn, pending, stoppedNs, isOpen }): Promise<Exchange> => {
      const reply = await pending.read()
      const { calls } = turn.standIn
      return {
        history: turn.history,
        ask: turn.ask,
        reply,
        calls,
        forwarded: forwardedCalls(calls, reply.text, harness.rewrites),
        stoppedNs,
        isOpen,
      }
    }),
  )
  const { situation, usual = exchanges[0].reply, patience } = given
  const { role, rewrites } = harness
  return { situation, role, rewrites, exchanges, stopSeconds: patience.stopSeconds, usual, unhandled }
}

type Ended = Sent & Pick<Exchange, 'isOpen'> & { endNs: number }

/** What the user does, and when the model goes on. */
class Scene {
  private readonly harness: Harness
  private readonly play: Play
  private readonly sendTurn: Send
  private turns = 0

  constructor(harness: Harness, given: Play, send: Send) {
    this.harness = harness
    this.play = given
    this.sendTurn = send
  }

  async run(): Promise<Ended[]> {
    const { situation, script } = this.play
    const first = this.send(this.turnOf(script, earlierMessages(situation.earlierMessages ?? 0)))
    switch (situation.user) {
      case 'stops early':
      case 'stops midway':
        return [await this.stop(first), await this.finish(this.send(this.turnOf(PLAIN_SCRIPT, [])))]
      case 'is one of two':
        await this.until(first, () => mainCallsOf(first).length > 0)
        return Promise.all([this.finish(first), this.finish(this.send({ ...first.turn, user: 1 }))])
      case 'follows up': {
        const ended = await this.finish(first)
        const said = textOfKind(
          first.turn.standIn.calls.flatMap(({ sent }) => sent),
          'text',
        )
        const history = [...earlierMessages(1), { role: 'assistant', content: said || EARLIER_MESSAGE } as const]
        return [ended, await this.finish(this.send(this.turnOf(script, history)))]
      }
      case 'chats on': {
        const ended = await this.finish(first)
        for (let i = 0; i < EARLIER_TURNS; i++) {
          const earlier = await this.finish(this.send({ ...this.turnOf(EARLIER_SCRIPT, []), habit: undefined }))
          if (earlier.isOpen) return [ended, earlier]
        }
        return [ended, await this.finish(this.send(this.turnOf(script, [])))]
      }
      default:
        return [await this.finish(first)]
    }
  }

  private turnOf(script: readonly ScriptedReply[], history: readonly Message[]): Turn {
    const { clock } = this.harness
    const { situation, ask, patience, canInterleave, takesAnyCall } = this.play
    const { wire, waitsFor, user, habit } = situation
    const pauseSeconds = waitsFor === 'habit' ? patience.workSeconds : patience.pauseSeconds
    const conversation = conversationOf(script, this.harness.newConversation(), {
      silenceSeconds: waitsFor ? pauseSeconds : patience.silenceSeconds,
      canInterleave,
      firstMark: user && !habit ? MARKS_PER_TURN * this.turns++ + 1 : undefined,
    })
    const standIn = new StandIn(conversation, clock, takesAnyCall)
    const options = { opensLate: true, hasEmptyEvents: wire === 'empty-events', endsWithLastWords: wire === 'one-read' }
    const respond: Turn['respond'] = (speaker, call, out) =>
      answer(standIn, speaker, call, onWire(wire, out, clock), options)
    return { standIn, respond, user: 0, history, ask, habit, patience }
  }

  private send(turn: Turn): Sent {
    const sent: Sent = { turn, pending: this.sendTurn(turn), isDone: false, stoppedNs: undefined }
    void Promise.allSettled([sent.pending.done]).then(() => (sent.isDone = true))
    return sent
  }

  private async finish(sent: Sent): Promise<Ended> {
    await this.until(sent, () => {
      for (const call of mainCallsOf(sent)) if (call.silence && this.mayGoOn(call, sent)) call.breakSilence()
      return false
    })
    const ended = { ...sent, isOpen: !sent.isDone, endNs: this.harness.clock.nowNs }
    if (!sent.isDone) sent.pending.stop()
    return ended
  }

  private async stop(sent: Sent): Promise<Ended> {
    const { clock } = this.harness
    const tokens = this.play.situation.user === 'stops early' ? 0 : TOKENS_BEFORE_STOP
    // On a page, the user stops only once there is something to see.
    const hasSeenText = (): boolean => tokens === 0 || this.harness.role !== 'page' || sent.pending.progress() > 0
    const isTime = (call: Call): boolean =>
      call.sent.length >= (hasSeenText() ? tokens : call.completion.parts.length >> 2)
    await this.until(sent, () => mainCallsOf(sent).some(isTime))
    if (sent.isDone) return this.finish(sent)
    const stoppedNs = clock.nowNs
    sent.pending.stop()
    const untilNs = stoppedNs + this.play.patience.stopSeconds * NS_PER_SECOND
    // A loop may answer a call that was cut off with a new one, so it is always watched for a second.
    const isOver = (): boolean =>
      clock.nowNs > stoppedNs + NS_PER_SECOND && mainCallsOf(sent).every(({ endNs }) => endNs !== undefined)
    while (clock.nowNs <= untilNs && !isOver()) await this.nextPoll()
    return { ...sent, stoppedNs, isOpen: false, endNs: clock.nowNs }
  }

  private mayGoOn(call: Call, sent: Sent): boolean {
    const { waitsFor } = this.play.situation
    if (waitsFor === 'second call') return mainCallsOf(sent).length > 1
    // The page's harness ends this pause itself.
    if (waitsFor === 'habit') return false
    const shown = sent.pending.textSoFar?.() ?? ''
    const words = textOfKind(call.sent, 'text').trim().split(/\s+/)
    const wanted = waitsFor === 'some text' ? words[1] : words.at(-1)
    return waitsFor !== undefined && wanted !== undefined && wanted !== '' && shown.includes(wanted)
  }

  /** Waits for the condition, or until the reply is over, or nothing has happened for too long. */
  private async until(sent: Sent, isReached: () => boolean): Promise<void> {
    const { clock } = this.harness
    const { idleSeconds, workSeconds } = this.play.patience
    const { calls } = sent.turn.standIn
    let last = { progress: 0, atNs: clock.nowNs }
    while (!sent.isDone && !isReached()) {
      const progress = sent.pending.progress()
      if (progress > last.progress || calls.some(({ endNs }) => endNs === undefined)) {
        last = { progress, atNs: clock.nowNs }
      }
      const lastCall = calls.findLast(({ isMain }) => isMain)
      const mayRetry = lastCall?.hasFailed && typeof lastCall.failure?.with === 'number'
      const mayBeAtWork = !lastCall || lastCall.completion.tools.length > 0 || mayRetry
      const quietNs = clock.nowNs - Math.max(last.atNs, calls.at(-1)?.startNs ?? 0)
      if (quietNs > (mayBeAtWork ? workSeconds : idleSeconds) * NS_PER_SECOND) return
      // A long wait needs no fine steps.
      const isSilent = !this.play.situation.waitsFor && calls.some(({ silence }) => (silence?.endNs ?? 0) > clock.nowNs)
      await Promise.race([
        this.nextPoll(isSilent || quietNs > NS_PER_SECOND ? SLOW_POLL_NS : POLL_NS),
        sent.pending.done,
      ])
    }
  }

  private nextPoll(afterNs = POLL_NS): Promise<void> {
    const { clock } = this.harness
    return new Promise((resolve) => clock.at(clock.nowNs + afterNs, resolve))
  }
}

function mainCallsOf({ turn }: Sent): Call[] {
  return turn.standIn.calls.filter(({ isMain }) => isMain)
}

function earlierMessages(count: number): Message[] {
  return Array.from({ length: count }, (_, i) => ({
    role: i % 2 === 0 ? 'user' : 'assistant',
    content: `Message ${i + 1} of ours. ${EARLIER_MESSAGE.trim()}`,
  }))
}
