import { randomUUID } from 'node:crypto'
import { Analysis } from '../analyze/analysis.ts'
import { ANALYZE_KEYS, type AnalyzeOptions, resolveSettings, type Settings } from '../analyze/options.ts'
import { loadName } from '../analyze/run-facts.ts'
import { pickKeys } from '../common/objects.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import type { Message } from '../dialects/dialect.ts'
import type { Result } from '../generated/results.ts'
import type { Load, TimingRecord } from '../generated/timing-record.ts'
import { hasFailed } from '../record/failure.ts'
import { textOfKind } from '../text/of-kind.ts'
import { exchange } from './exchange.ts'
import { applyLoad, LOAD_KEYS, type LoadControl, type LoadHooks, type LoadOptions, type LoadPlan } from './load.ts'
import { LoopWatch } from './loop-watch.ts'
import { type DrawnPrompt, PROMPT_KEYS, type PromptOptions, PromptSource } from './prompt-source.ts'
import { retryAfterMs } from './refusal.ts'
import { resolveTarget, type Target, TARGET_KEYS, type TargetOptions } from './target.ts'
import { recordOf } from './to-record.ts'

/** How to follow and stop a run. */
export interface RunHooks {
  /** Gets each record as its request finishes. */
  onRecord?: (record: TimingRecord) => void
  /** Hears what share of the requests is done, from 0 to 1. */
  onProgress?: (fraction: number) => void
  /** Stops the run. Requests in flight are dropped, because their end would not be the server's doing. */
  signal?: AbortSignal
}

/** Where the probe sends its requests, what they ask, under what load, and how they are scored. */
export interface ProbeOptions extends TargetOptions, PromptOptions, LoadOptions, AnalyzeOptions, RunHooks {}

const HOOK_KEYS = keysOf<RunHooks>({ onRecord: true, onProgress: true, signal: true })
const PROBE_KEYS = [...TARGET_KEYS, ...PROMPT_KEYS, ...LOAD_KEYS, ...ANALYZE_KEYS, ...HOOK_KEYS]
/** Past this many, `itl_ms` comes from a random sample, so that memory stays flat. */
const MAX_POOLED_GAPS = 2 ** 20

/** The requests to one target under one load. More can be added after a look at the result. */
export class Series {
  readonly target: Target
  readonly load: Load
  /** What sets it apart from another series at the same load. */
  readonly labels: Record<string, string>
  readonly analysis: Analysis
  repeats = 0

  constructor(target: Target, load: Load, settings: Settings, labels: Record<string, string>) {
    this.target = target
    this.load = load
    this.labels = labels
    this.analysis = new Analysis(settings, MAX_POOLED_GAPS)
  }
}

/** One use of the probe. Its prompts and its record ids go on from each load to the next. */
export class ProbeSession {
  readonly target: Target
  private readonly options: ProbeOptions
  private readonly settings: Settings
  private readonly prompts: PromptSource
  /** Keeps ids apart when files from several machines are joined. */
  private readonly id = randomUUID().slice(0, 8)
  private recorded = 0
  private drawn = 0

  private constructor(options: ProbeOptions, target: Target) {
    this.options = options
    this.target = target
    this.settings = resolveSettings(pickKeys(options, ANALYZE_KEYS))
    this.prompts = new PromptSource(options, options.seed)
  }

  /** Checks the options. Close the session afterwards. */
  static async open(options: ProbeOptions): Promise<ProbeSession> {
    assertKnownKeys('probe option', options, PROBE_KEYS)
    const session = new ProbeSession(options, await resolveTarget(options))
    await session.prompts.check()
    return session
  }

  close(): Promise<void> {
    return this.prompts.close()
  }

  get isStopped(): boolean {
    return this.options.signal?.aborted ?? false
  }

  newSeries(load: Load, target = this.target, labels: Record<string, string> = {}): Series {
    return new Series(target, load, this.settings, labels)
  }

  /**
   * Sends the plan's requests. With several series, each prompt goes to each in turn, and the one that goes first
   * alternates.
   */
  async take(plan: LoadPlan, ...series: Series[]): Promise<void> {
    const watch = new LoopWatch()
    const { signal, onProgress } = this.options
    const run = (part: LoadPlan, isKept: boolean, hooks: LoadHooks): Promise<void> =>
      applyLoad(
        part,
        async (control) => {
          const prompt = await this.prompts.next()
          const number = this.drawn++
          // Sent side by side, a prompt pairs with its own twin. Both are tagged, since they may share one cache.
          const own = series.length > 1 ? { ...prompt, id: `${prompt.id}-${number}`, isRepeat: true } : prompt
          for (const one of number % 2 === 0 ? series : series.toReversed()) {
            await this.converse(one, own, { control, watch, isKept })
          }
        },
        hooks,
      )
    try {
      await run({ ...plan, requests: plan.warmup, durationSeconds: Infinity }, false, { signal })
      await run(plan, true, { signal, onProgress })
    } finally {
      watch.stop()
    }
  }

  resultOf({ analysis, load, labels, repeats }: Series): Result {
    const { model } = this.options
    const repeated = `${repeats} of ${analysis.tally.requests} requests repeated a prompt`
    const note = this.prompts.avoidsCache
      ? `${repeated}, so each began with a unique tag that no prefix cache can serve (--prefix-cache allow turns that off).`
      : `${repeated}, which a prefix cache may have served.`
    return analysis.result({
      name: [...Object.values(labels), loadName(load)].join(' '),
      subject: {
        type: 'endpoint',
        dialect: this.target.dialect.name,
        ...(model && { model }),
      },
      scenario: this.prompts.identity,
      notes: repeats > 0 ? [note] : [],
    })
  }

  /**
   * One user's visit: the whole prompt at once or, with `turns`, each of its questions after the model's last reply.
   */
  private async converse(series: Series, prompt: DrawnPrompt, visit: Visit): Promise<void> {
    const { turns, thinkMs = 0 } = this.options
    const script = this.prompts.messagesOf(prompt)
    if (!turns) {
      await this.ask(series, prompt, script, visit)
      return
    }
    const messages: Message[] = []
    let turn = 0
    for (const message of script.filter(({ role }) => role !== 'assistant')) {
      messages.push(message)
      if (message.role !== 'user') continue
      if (turn > 0 && !(await visit.control.nextRequest(thinkMs))) return
      const record = await this.ask(series, { ...prompt, id: `${prompt.id}-${turn++}` }, messages, visit)
      const content = record && !hasFailed(record) && textOfKind(record.tokens, 'text')
      if (!content) return
      messages.push({ role: 'assistant', content })
    }
  }

  private async ask(
    series: Series,
    prompt: DrawnPrompt,
    messages: readonly Message[],
    visit: Visit,
  ): Promise<TimingRecord | undefined> {
    const { target, analysis } = series
    const { control, watch, isKept } = visit
    const seen = await exchange(target, target.payloadOf(messages, { maxTokens: prompt.maxTokens }), {
      watch,
      signal: control.signal,
    })
    if (!seen) return undefined
    control.pause(Math.min(target.timeoutMs, retryAfterMs(seen.status, seen.headers)))
    const { dialect, model } = this.options
    const { concurrency, rate } = series.load
    const labels = {
      dialect: typeof dialect === 'string' ? dialect : undefined,
      model,
      concurrency,
      rate,
      ...series.labels,
    }
    const record: TimingRecord = {
      id: `${this.id}-${this.recorded}`,
      labels: Object.fromEntries(
        Object.entries(labels).flatMap(([key, value]) => (value ? [[key, String(value)]] : [])),
      ),
      load: { ...series.load, ...(seen.protocol && { protocol: seen.protocol }) },
      prompt_id: prompt.id,
      ...recordOf(seen, target, messages, this.settings.includeText),
    }
    if (!isKept) return record
    this.options.onRecord?.(record)
    series.repeats += Number(prompt.isRepeat)
    analysis.add(record, this.recorded++)
    return record
  }
}

interface Visit {
  control: LoadControl
  watch: LoopWatch
  /** False during the warm-up. */
  isKept: boolean
}

/** Runs `work` on a session, and closes it afterwards. */
export async function withSession<T>(options: ProbeOptions, work: (session: ProbeSession) => Promise<T>): Promise<T> {
  const session = await ProbeSession.open(options)
  try {
    return await work(session)
  } finally {
    await session.close()
  }
}
