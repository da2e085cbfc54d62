import type { Ask, Message } from '../dialects/dialect.ts'
import type { Call } from '../model/call.ts'
import type { Rewrites } from '../model/delivered.ts'
import type { Reply } from './harness.ts'
import type { Role, Situation } from './situation.ts'

/** One message of a user, and all that came of it. */
export interface Exchange {
  history: readonly Message[]
  ask: Partial<Ask>
  reply: Reply
  /** The calls of the model that were made for it, or for a user who asked at the same time. */
  calls: readonly Call[]
  /** Those whose replies were meant for this user. */
  forwarded: readonly Call[]
  /** When the user pressed Stop. */
  stoppedNs: number | undefined
  /** It was still open when the user gave up waiting. */
  isOpen: boolean
}

/** All that a fault is judged from. */
export interface Transcript {
  situation: Situation
  role: Role
  rewrites: Rewrites | undefined
  exchanges: Exchange[]
  /** How long after Stop the model may still be sending. */
  stopSeconds: number
  /** What the user got for a plain reply. */
  usual: Reply
  /** The first error that the subject left unhandled. */
  unhandled: string | undefined
}

/** Whether its user waited for it, and it ended. */
export function hasEnded({ stoppedNs, isOpen }: Exchange): boolean {
  return stoppedNs === undefined && !isOpen
}

export function hasFailed({ reply }: Exchange): boolean {
  return (reply.record.outcome ?? 'ok') !== 'ok'
}

/** Whether no attempt at the model's last step succeeded. */
export function hasModelFailed({ calls }: Exchange): boolean {
  return calls.findLast(({ role }) => role === 'scripted')?.hasFailed ?? false
}

/** The model did its part, and the reply ended as if all were well. */
export function looksHealthy(exchange: Exchange): boolean {
  return hasEnded(exchange) && !hasFailed(exchange) && !hasModelFailed(exchange)
}

/** The text that had come by this time, on the subject's clock. */
export function textBy({ reply: { record, sentNs } }: Exchange, atNs: number): string {
  const early = record.tokens.filter(
    ({ kind, elapsed_ns }) => kind === undefined && sentNs + Number(elapsed_ns) <= atNs,
  )
  return early.map(({ text }) => text).join('')
}
