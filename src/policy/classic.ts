import { SentenceScanner } from '../text/sentence-scanner.ts'
import { WordScanner } from '../text/word-scanner.ts'
import { NS_PER_MS, NS_PER_SECOND } from '../common/units.ts'
import { definePolicy } from './define.ts'
import type { Policy, PolicyMachine, Waiting } from './policy.ts'

interface Triggers {
  /** Flush when this many tokens wait. */
  tokens?: number
  /** Flush when the oldest has waited this long. */
  maxWaitMs?: number
  /** Flush on a grid of this period, from the request's start. */
  gridNs?: number
  /** Release the complete words that this finds. It is passed in, so that a bundle with only a timer leaves it out. */
  scanner?: WordScanner
  /** Do so only when a sentence ends. */
  sentences?: SentenceScanner
}

/** The six classic families are this one machine with different triggers. */
class TriggeredMachine implements PolicyMachine {
  readonly #tokens: number
  readonly #maxWaitNs: number
  readonly #gridNs: number
  readonly #scanner: WordScanner | undefined
  readonly #sentences: SentenceScanner | undefined

  constructor({ tokens = Infinity, maxWaitMs = Infinity, gridNs = 0, scanner, sentences }: Triggers) {
    this.#tokens = tokens
    this.#maxWaitNs = maxWaitMs * NS_PER_MS
    this.#gridNs = gridNs
    this.#scanner = scanner
    this.#sentences = sentences
  }

  onToken(text: string, waiting: Waiting): number {
    const scanner = this.#scanner
    if (scanner === undefined) return waiting.tokens >= this.#tokens ? waiting.length : 0
    scanner.push(text)
    if (this.#sentences?.push(text) === false) return 0
    return Math.max(0, waiting.length - scanner.openLength)
  }

  deadlineNs({ oldestNs }: Waiting): number {
    const gridNs = this.#gridNs
    if (gridNs === 0) return oldestNs + this.#maxWaitNs
    return gridNs === Infinity ? Infinity : Math.ceil(oldestNs / gridNs) * gridNs
  }

  onDeadline(waiting: Waiting): number {
    this.#scanner?.released()
    return waiting.length
  }
}

/** Flushes when `tokens` tokens wait (default 1). */
export function tokenCount(options?: { tokens?: number }): Policy {
  return definePolicy('tokenCount', { tokens: 1 }, options, (triggers) => new TriggeredMachine(triggers))
}

/** Flushes every `intervalMs` (default 50), on a fixed grid from the request's start. */
export function timer(options?: { intervalMs?: number }): Policy {
  return definePolicy(
    'timer',
    { intervalMs: 50 },
    options,
    ({ intervalMs }) => new TriggeredMachine({ gridNs: intervalMs * NS_PER_MS }),
  )
}

/** Flushes when `tokens` wait (default 4), or the oldest has waited `maxWaitMs` (default 100). */
export function hybrid(options?: { tokens?: number; maxWaitMs?: number }): Policy {
  return definePolicy('hybrid', { tokens: 4, maxWaitMs: 100 }, options, (triggers) => new TriggeredMachine(triggers))
}

/**
 * Releases each word once it is complete, and everything when the oldest token has waited `maxWaitMs` (default 200).
 */
export function wordBoundary(options?: { maxWaitMs?: number }): Policy {
  return definePolicy(
    'wordBoundary',
    { maxWaitMs: 200 },
    options,
    ({ maxWaitMs }) => new TriggeredMachine({ maxWaitMs, scanner: new WordScanner() }),
  )
}

/** Releases the complete words when a sentence ends, and everything after `maxWaitMs` (default 200). */
export function punctuation(options?: { maxWaitMs?: number }): Policy {
  return definePolicy(
    'punctuation',
    { maxWaitMs: 200 },
    options,
    ({ maxWaitMs }) =>
      new TriggeredMachine({ maxWaitMs, scanner: new WordScanner(), sentences: new SentenceScanner() }),
  )
}

/** Flushes on a grid of `fps` frames a second (default 60). It cannot know the client's phase. */
export function renderFrameAware(options?: { fps?: number }): Policy {
  return definePolicy(
    'renderFrameAware',
    { fps: 60 },
    options,
    ({ fps }) => new TriggeredMachine({ gridNs: NS_PER_SECOND / fps }),
  )
}
