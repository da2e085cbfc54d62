// What a subject provides, so that conversations can be played through it. Subjects differ in nothing else.
import type { Ask, Dialect, Finish, Message } from '../dialects/dialect.ts'
import type { ToolCall } from '../dialects/reply-reader.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { answer, type AnswerOptions } from '../model/answer.ts'
import type { Clock } from '../model/clock.ts'
import type { Conversation } from '../model/conversation.ts'
import type { Rewrites } from '../model/delivered.ts'
import type { Respond } from '../model/listen.ts'
import type { StandIn } from '../model/stand-in.ts'
import type { Habit, Role } from './situation.ts'

/** One message of a user, and the model that answers for it. */
export interface Turn {
  standIn: StandIn
  respond: Respond
  /** From 0. */
  user: number
  history: readonly Message[]
  ask: Partial<Ask>
  /** What its user does on a page while the reply comes. */
  habit?: Habit
  /** For a page, which cannot tell when nothing more will come. */
  patience?: Patience
}

/** A first message, which the model answers with no tricks. */
export function turnOf(standIn: StandIn, options?: AnswerOptions): Turn {
  return { standIn, respond: (...call) => answer(standIn, ...call, options), user: 0, history: [], ask: {} }
}

/** What only a browser can tell of a reply. */
export interface Seen {
  /** For a while its text was in the page, and could not be seen. */
  wasHidden: boolean
  isEndInView: boolean
  /** How far the page moved the text after the user had scrolled up. */
  pulledDownPx?: number
  typing?: { typed: string; kept: string; hasFocus: boolean; delayMs: number }
  /** The main thread's CPU time for each update. */
  costsMs?: number[]
  /** The script that took most of the long frames' time. */
  slowScript: string | undefined
  longestFrameMs: number
  /** The furthest that layout moved text which was already shown. */
  jumpPx: number
  /** The path of a picture of the page, for a fault's evidence. */
  screenshot?: string
}

/** What a user got for one message. */
export interface Reply {
  /** Its times count from `sentNs`. It has failed if its client can tell of a failure. */
  record: TimingRecord
  sentNs: number
  /** The answer as a client shows it. */
  text: string
  /** Undefined when an error came in place of a reply. */
  dialect: Dialect | undefined
  body: string
  headers: Record<string, string | string[] | undefined>
  toolCalls: readonly ToolCall[]
  finish?: Finish
  hasEndSignal: boolean
  /** For a component or a page: what it shows beside the reply. */
  aside?: string
  /** For a route: the words of the message that it answers. */
  question?: string
  /** The longest that its text ever was. */
  mostShown?: string
  seen?: Seen
}

/** A reply on its way. */
export interface Pending {
  /** Settles when it is over, or its user has stopped it. */
  done: Promise<unknown>
  /** Grows while anything comes. */
  progress(): number
  /** On a real clock: the answer so far, so that the model need not wait longer than it must. */
  textSoFar?(): string
  stop(): void
  /** What has come. */
  read(): Promise<Reply>
}

export type Send = (turn: Turn) => Pending

/** How long to wait for what should happen. */
export interface Patience {
  /** For text to be shown, or a second call to start, while the model pauses. */
  pauseSeconds: number
  /** For a call to end after Stop. */
  stopSeconds: number
  /** For a reply to end once nothing happens. */
  idleSeconds: number
  /** The same while the app may be at work: before its first call, on a tool, or between retries. */
  workSeconds: number
  /** The length of the model's long silence. */
  silenceSeconds: number
}

export interface Harness {
  role: Role
  clock: Clock
  patience: Patience
  /** Situations can run side by side. */
  canOverlap?: boolean
  /** On a real clock, a suspected fault is played again, alone, with this. */
  secondPatience?: Patience
  rewrites: Rewrites | undefined
  /** Why its user cannot do these. */
  cannot: { stop?: string; bringHistory?: string; type?: string; haveTwoUsers?: string }
  /** A conversation that no other request has had. Situations take their side replies from it. */
  newConversation(): Conversation
  /**
   * Opens a chat, and runs the scene in it. `timesOf` tells whether two runs of it took the same course. The result has the
   * first error that the subject left unhandled.
   */
  converse<T>(
    scene: (send: Send) => Promise<T>,
    timesOf: (value: T) => string,
  ): Promise<{ value: T; unhandled?: string }>
}
