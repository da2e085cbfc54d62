import type { Ask } from '../dialects/dialect.ts'
import type { Speaker } from '../dialects/speaker.ts'
import type { SituationMetric } from '../metrics/definitions/situations.ts'
import type { ModelFailure, ToolStep } from '../model/steps.ts'

/** One reply of the model, token by token. */
export interface ScriptedReply {
  reasoning?: readonly string[]
  text?: readonly string[]
  tools?: readonly ToolStep[]
  /** The deltas of parallel calls take turns, where the provider's format allows it. */
  interleaves?: true
  /** Between tokens. Default 10. */
  gapMs?: number
  /** A silence without `seconds` lasts until what the situation `waitsFor` has happened. */
  fail?: ModelFailure
  ending?: 'length' | 'refusal'
}

/** How the model's bytes travel. */
export type Wire = 'one-read' | 'split-lines' | 'split-characters' | 'empty-events' | 'linger'

/** Beside text, what a gateway must pass on. */
export type Relayed = 'reasoning' | 'tool call' | 'usage' | 'finish reason' | 'end signal'

/**
 * - `app`: a route, or a gateway in an app's own format. It runs its own tools.
 * - `relay`: a gateway in a provider's format. Its client runs the tools.
 */
export type Role = 'app' | 'relay' | 'component' | 'page'

/**
 * What a page's user does while a reply comes. One who `reads on` does nothing, and one who `counts the cost` gets each
 * update only when the last is painted.
 */
export type Habit = 'reads on' | 'scrolls up' | 'types' | 'counts the cost'

/** A tool that a situation may call. */
export interface AllowedTool extends ToolStep {
  needsInput: boolean
}

/** What the model does, and what its user does. Each has one trigger, so that an accepted fault hides no other. */
export interface Situation {
  /** In words, as the start of a sentence about a fault. */
  when: string
  /** Default all. */
  roles?: readonly Role[]
  /** `prose` is a model that is asked for text, and `json` one that is asked for JSON. */
  needs?: readonly (keyof Speaker['can'] | 'prose' | 'json')[]
  /** Each is played by itself, and has a reply for each step of an agent's loop. */
  scripts: ScriptedReply[][] | ((tools: readonly AllowedTool[]) => ScriptedReply[][])
  wire?: Wire
  waitsFor?: 'some text' | 'all text' | 'second call' | 'stop' | 'habit'
  user?: 'stops early' | 'stops midway' | 'is one of two' | 'follows up' | 'chats on'
  habit?: Habit
  earlierMessages?: number
  /** What a relay's client asks beside its message. */
  ask?: Partial<Ask>
  relayed?: readonly Relayed[]
  /** Its metrics, which are gated against the baseline. */
  gives?: readonly SituationMetric[]
}
