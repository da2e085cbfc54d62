import { createHash, randomUUID } from 'node:crypto'
import { checkNumber } from '../common/check-number.ts'
import { badOption, StreamfeelError } from '../common/error.ts'
import { assertKnown, keysOf } from '../common/unknown-name.ts'
import type { Message } from '../dialects/dialect.ts'
import { english } from '../generated/passages.ts'
import { type Prompt, readPrompts } from '../io/prompts.ts'
import { type Random, randomStream } from '../pipeline/random.ts'

const CACHE_USES = ['avoid', 'allow'] as const

/** What the probe asks. Give one of `prompt`, `promptFile` and `promptTokens`. */
export interface PromptOptions {
  /** One prompt, or several that take turns. */
  prompt?: string | readonly string[]
  /** Lines of text, JSON or JSON Lines of prompts or conversations, or a CSV with a header. */
  promptFile?: string
  /** Generates prompts of about this many tokens, up to a million. */
  promptTokens?: number
  /** `avoid`, the default, starts a prompt that must repeat with a unique tag, so that no prefix cache can serve it. */
  prefixCache?: (typeof CACHE_USES)[number]
  /** Starts every prompt with the same system message of about this many tokens, which a prefix cache can serve. */
  sharedPrefixTokens?: number
  /**
   * Sends a conversation's turns one after another, with the model's own replies. By default it is sent once, whole.
   */
  turns?: boolean
  /** The time between a reply's end and the next turn. Default 0. */
  thinkMs?: number
}

export const PROMPT_KEYS = keysOf<PromptOptions>({
  prompt: true,
  promptFile: true,
  promptTokens: true,
  prefixCache: true,
  sharedPrefixTokens: true,
  turns: true,
  thinkMs: true,
})

export interface DrawnPrompt extends Prompt {
  /** The same for the same prompt, in any run. */
  id: string
  isRepeat: boolean
}

/** A fault among the first prompts of a file is found before any request. */
const CHECKED_PROMPTS = 1000
/**
 * Files have duplicates too. Past this many prompts, only a new pass over the file counts as a repeat, so memory stays
 * flat.
 */
const MAX_REMEMBERED = 100_000
const MAX_TOKENS = { min: 1, max: 1e6, isWhole: true }
/** Common words, which every tokenizer keeps whole. */
const WORDS = [...new Set(english.flat().filter((token) => /^ [a-z]{2,6}$/.test(token)))]

/** Hands out prompts in order, across all the levels of a sweep, and starts again only when they run out. */
export class PromptSource {
  /** The options that change what the server has to do, without those at their default. */
  readonly identity: Record<string, unknown>
  private readonly options: PromptOptions
  private readonly seed: number
  private readonly prefix: Message[]
  private readonly seen = new Set<string>()
  private readonly prompts = this.cycle()

  constructor(options: PromptOptions, seed = 1) {
    const { prompt, promptFile, promptTokens, prefixCache = 'avoid', sharedPrefixTokens, turns, thinkMs } = options
    if ([prompt, promptFile, promptTokens].filter((given) => given !== undefined).length !== 1) {
      throw badOption('give one of --prompt, --prompt-file and --prompt-tokens (prompt, promptFile, promptTokens)')
    }
    const texts = prompt === undefined ? ['none'] : [prompt].flat()
    if (texts.length === 0 || !texts.every((text) => typeof text === 'string' && text !== '')) {
      throw badOption('a prompt is needed')
    }
    if (thinkMs !== undefined && !turns) throw badOption('a time to think needs --turns')
    assertKnown('prefixCache', prefixCache, CACHE_USES)
    checkNumber('promptTokens', promptTokens, MAX_TOKENS)
    checkNumber('sharedPrefixTokens', sharedPrefixTokens, MAX_TOKENS)
    checkNumber('thinkMs', thinkMs, { min: 0, max: 3_600_000 })
    this.options = options
    this.seed = seed
    this.prefix = sharedPrefixTokens
      ? [{ role: 'system', content: filler(sharedPrefixTokens, randomStream(seed, 0, 'prefix')) }]
      : []
    const identity = {
      promptTokens,
      prefixCache: prefixCache === 'allow' && prefixCache,
      sharedPrefixTokens,
      turns,
      thinkMs,
    }
    this.identity = Object.fromEntries(Object.entries(identity).filter(([, value]) => value))
  }

  async check(): Promise<void> {
    const { promptFile } = this.options
    // Standard input can be read only once.
    if (promptFile === '-') throw badOption('the prompts must be in a file, since they may be read again')
    let count = 0
    if (promptFile !== undefined) for await (const _ of readPrompts(promptFile)) if (++count === CHECKED_PROMPTS) break
  }

  async next(): Promise<DrawnPrompt> {
    const { value } = await this.prompts.next()
    if (!value) throw new StreamfeelError('bad_document', 'the prompt file could not be read to its end')
    return value
  }

  /** Whether a prompt that repeats gets a tag. */
  get avoidsCache(): boolean {
    return this.options.prefixCache !== 'allow'
  }

  /** The messages to send. A generated prompt always gets a tag, since the last run sent the same ones. */
  messagesOf({ messages, isRepeat }: DrawnPrompt): Message[] {
    const [first, ...rest] = messages
    const isTagged = this.avoidsCache && (isRepeat || this.options.promptTokens !== undefined)
    const tag = isTagged ? `[${randomUUID().slice(0, 8)}] ` : ''
    return [...this.prefix, { ...first, content: tag + first.content }, ...rest]
  }

  async close(): Promise<void> {
    await this.prompts.return(undefined)
  }

  private async *cycle(): AsyncGenerator<DrawnPrompt, undefined> {
    for (let pass = 0; ; pass++) {
      for await (const prompt of this.onePass()) {
        const id = createHash('sha256').update(JSON.stringify(prompt.messages)).digest('hex').slice(0, 12)
        const isRepeat = pass > 0 || this.seen.has(id)
        if (this.seen.size < MAX_REMEMBERED) this.seen.add(id)
        yield { ...prompt, id, isRepeat }
      }
    }
  }

  private async *onePass(): AsyncGenerator<Prompt> {
    const { prompt = [], promptFile, promptTokens } = this.options
    const ask = (content: string): Prompt => ({ messages: [{ role: 'user', content }] })
    if (promptFile !== undefined) yield* readPrompts(promptFile)
    else if (promptTokens === undefined) yield* [prompt].flat().map(ask)
    else for (let index = 0; ; index++) yield ask(filler(promptTokens, randomStream(this.seed, index, 'prompt')))
  }
}

function filler(tokens: number, random: Random): string {
  return Array.from({ length: tokens }, () => WORDS[Math.floor(random() * WORDS.length)])
    .join('')
    .trimStart()
}
